/** A track is an engine with a format. Each graph gets one verdict on each track. */

// deno-fmt-ignore
export const ENGINES = [
  "dot", "circo", "twopi", "osage", "patchwork", "neato", "fdp", "sfdp", "nop", "nop2",
];

/** The engines that dotloom has, which a survey runs unless told otherwise. */
export const SURVEYED_ENGINES = ["dot"];

// deno-fmt-ignore
export const FORMATS = [
  "svg", "svg_inline", "xdot", "xdot1.2", "xdot1.4", "dot", "gv", "canon",
  "json", "json0", "dot_json", "xdot_json", "plain", "plain-ext",
  "cmapx", "cmapx_np", "cmap", "imap", "imap_np", "ismap",
];

/** Formats do not depend on the engine, so the other engines need only the two that show all. */
export function surveyedFormats(engine: string): readonly string[] {
  return engine === "dot" ? FORMATS : ["svg", "xdot"];
}

/** How far a coordinate may be from the oracle's, in points. */
export function toleranceOf(engine: string): number {
  return ["neato", "fdp", "sfdp"].includes(engine) ? 0.5 : 0.01;
}

export const VERDICTS = [
  "conformant",
  "structural-match",
  "diverged",
  "errored",
  "timeout",
  "oracle-error",
] as const;

export type Verdict = typeof VERDICTS[number];
