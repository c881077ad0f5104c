/// <reference lib="dom" />

/** The playground's page: it draws whatever the editor and the pickers hold. */

import { DotError, engines, formats, type RenderOptions } from "../mod.ts";
import { createWorker } from "../entries/worker/mod.ts";
import { createEditor } from "./editor.ts";
import { EXAMPLES } from "./examples.ts";
import { fromFragment, type State, toFragment } from "./link.ts";
import { element, Viewer } from "./viewer.ts";

const TYPING_PAUSE_MS = 120;
const CHOICES = ["engine", "format", "theme", "idPrefix"] as const;
const SWITCHES = ["enhance", "exact"] as const;

const spawn = (): Worker => new Worker("thread.js", { type: "module", name: "dotloom" });
/** Diagnostics have a thread of their own, so that they never wait for a layout. */
const [drawer, checker] = [createWorker({ spawn }), createWorker({ spawn })];
const viewer = new Viewer();
const editor = createEditor(
  element("editor"),
  (text) => {
    const { engine, enhance, exact } = readState();
    return checker.check(text, { engine, enhance, exact });
  },
  drawSoon,
);

let timer = 0;
let running = new AbortController();
let shown: { readonly output: string; readonly format: string } | undefined;

function input(id: string): HTMLInputElement {
  return element(id);
}

function readState(): State {
  const [engine, format, theme, idPrefix] = CHOICES.map((id) => input(id).value);
  const [enhance, exact] = SWITCHES.map((id) => input(id).checked);
  return { source: editor.text, engine, format, theme, idPrefix, enhance, exact };
}

function say(message: string, isFailure = false): void {
  element("status").textContent = message;
  element("status").classList.toggle("failed", isFailure);
}

function drawSoon(): void {
  clearTimeout(timer);
  timer = globalThis.window.setTimeout(draw, TYPING_PAUSE_MS);
}

/** Cancels the layout before it. If it fails, the last good picture stays, dimmed. */
async function draw(): Promise<void> {
  running.abort();
  const { signal } = running = new AbortController();
  const state = readState();
  const { source, theme, idPrefix, ...options } = state;
  const corrected = new Set<string>();
  const start = performance.now();
  try {
    history.replaceState(null, "", await toFragment(state));
    const output = await drawer.render(source, {
      ...options,
      idPrefix: idPrefix || undefined,
      theme: theme as RenderOptions["theme"] || undefined,
      signal,
      onWarning: ({ severity, code }) => severity === "correction" && corrected.add(code),
      onProgress: ({ phase, fraction }) => say(`Working: ${phase}, ${Math.round(100 * fraction)}%`),
    });
    shown = { output, format: state.format };
    viewer.show(output, state.format);
    const isDark = theme === "dark" ||
      (theme === "auto" && matchMedia("(prefers-color-scheme: dark)").matches);
    element("output").className = isDark ? "dark" : "";
    const corrections = corrected.size > 0 ? `. Corrected: ${[...corrected].join(", ")}` : "";
    say(`Drawn in ${Math.round(performance.now() - start)} ms${corrections}`);
  } catch (error) {
    if (signal.aborted) return;
    element("output").classList.add("stale");
    say(error instanceof DotError ? error.message : String(error), true);
  }
}

function open(state: Partial<State>): void {
  for (const id of CHOICES) input(id).value = state[id] ?? input(id).value;
  for (const id of SWITCHES) input(id).checked = state[id] ?? input(id).checked;
  editor.text = state.source ?? "";
  viewer.fit();
}

async function openLink(): Promise<void> {
  try {
    open(await fromFragment(location.hash) ?? Object.values(EXAMPLES)[0]);
  } catch {
    say("The graph in this link is damaged or too long. Was the link cut short?", true);
  }
}

function download(): void {
  if (!shown) return;
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([shown.output]));
  anchor.download = `graph.${shown.format}`;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}

function offer(id: string, names: readonly string[]): void {
  element(id).append(...names.map((name) => new Option(name)));
}

offer("example", Object.keys(EXAMPLES));
offer("engine", engines.map(({ names }) => names[0]));
offer("format", formats.map(({ names }) => names[0]));
for (const id of [...CHOICES, ...SWITCHES]) {
  element(id).oninput = () => {
    editor.recheck();
    drawSoon();
  };
}
element("example").oninput = () => {
  open(EXAMPLES[input("example").value]);
  input("example").value = "";
};
element("download").onclick = download;
element("share").onclick = () =>
  navigator.clipboard.writeText(location.href).then(
    () => say("The link is copied. It holds the whole graph."),
    () => say("Copy the link from the address bar. It holds the whole graph."),
  );
globalThis.addEventListener("hashchange", openLink);
await openLink();
