/// <reference lib="dom" />

/** The footer: how the drawing is going, and what is wrong with the text. */

import type { Diagnostic, Progress } from "../../mod.ts";
import { button, element, make } from "../dom.ts";

/** After `failed` the text must change. After `halted` the same text can be tried again. */
export type Phase = "blank" | "working" | "drawn" | "failed" | "halted";

const SEVERITIES = ["error", "warning", "correction"] as const;

export function showStatus(phase: Phase, message: string): void {
  document.body.dataset.phase = phase;
  element("status").textContent = message;
  element("progress").textContent = "";
  element("stop").hidden = phase !== "working";
  element("retry").hidden = phase !== "halted";
}

/** It is apart from the status, which a screen reader would read out at every change. */
export function showProgress({ phase, fraction }: Progress): void {
  element("progress").textContent = `${phase}, ${Math.round(100 * fraction)}%`;
}

export function listProblems(
  diagnostics: readonly Diagnostic[],
  goTo: (diagnostic: Diagnostic) => void,
): void {
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = diagnostics.filter((each) => each.severity === severity);
    const text = `${length} ${severity}${length === 1 ? "" : "s"}`;
    return length > 0 ? make("span", { className: severity }, text) : [];
  });
  element("count").replaceChildren(...counts.flatMap((count) => [", ", count]).slice(1));
  element("count").hidden = counts.length === 0;
  if (counts.length === 0) element("problems").togglePopover(false);
  element("problem-list").replaceChildren(...diagnostics.map((diagnostic) => {
    const { severity, code, line, message } = diagnostic;
    const heading = severity === "correction" ? `corrected ${code}` : severity;
    const words = [make("b", { className: severity }, heading), " ", message];
    if (line === undefined) return make("li", {}, make("p", {}, ...words));
    const visit = (): void => {
      element("problems").hidePopover();
      goTo(diagnostic);
    };
    return make("li", {}, button(visit, ...words, " ", make("small", {}, `line ${line}`)));
  }));
}
