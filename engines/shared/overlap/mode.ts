/** The `overlap` attribute. */

import type { Warn } from "../../../core/model/diagnostics.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import { leadingInteger, truthValue } from "../../../core/model/values/scan.ts";

const NAMED_METHODS = [
  "voronoi",
  "scale",
  "scalexy",
  "oscale",
  "compress",
  "vpsc",
  "ipsep",
  "ortho",
  "ortho_yx",
  "orthoxy",
  "orthoyx",
  "portho",
  "portho_yx",
  "porthoxy",
  "porthoyx",
] as const;

export type OverlapMode =
  | { readonly method: "none" | typeof NAMED_METHODS[number] }
  | { readonly method: "prism"; readonly attempts: number };

const USUAL_ATTEMPTS = 1000;

/** @param text Replaces the attribute's value, for an engine with its own syntax or default. */
export function readOverlapMode(
  attributes: Attributes,
  warn: Warn,
  text: string = attributes.text("overlap"),
): OverlapMode {
  const word = text.toLowerCase();
  const method = NAMED_METHODS.find((name) => name === word);
  if (method) return { method };
  if (word.startsWith("prism")) {
    const attempts = leadingInteger(word.slice("prism".length)) ?? -1;
    return { method: "prism", attempts: attempts < 0 ? USUAL_ATTEMPTS : attempts };
  }
  const allowed = text === "" || truthValue(text);
  if (allowed === undefined) {
    const choices = `true, false, prism, ${NAMED_METHODS.join(", ")}`;
    const cause = `unknown overlap value "${text}" counts as false; use one of ${choices}`;
    warn("attribute", cause, attributes.place("overlap"));
  }
  return allowed ? { method: "none" } : { method: "prism", attempts: USUAL_ATTEMPTS };
}
