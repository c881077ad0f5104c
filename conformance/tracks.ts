/** A track is an engine with a format. Each graph gets one verdict on each track. */

// deno-fmt-ignore
export const ENGINES = [
  "dot", "circo", "twopi", "osage", "patchwork", "neato", "fdp", "sfdp", "nop", "nop2",
];

export function keepsPositions(engine: string): boolean {
  return engine.startsWith("nop");
}

// deno-fmt-ignore
export const FORMATS = [
  "svg", "svg_inline", "xdot", "xdot1.2", "xdot1.4", "dot", "gv", "canon",
  "json", "json0", "dot_json", "xdot_json", "plain", "plain-ext",
  "cmapx", "cmapx_np", "cmap", "imap", "imap_np", "ismap",
];

/** The two formats that between them show all of a layout. */
export const PICTURE_FORMATS = ["svg", "xdot"];

/** Formats do not depend on the engine, so one engine is enough to try them all. */
export function surveyedFormats(engine: string): readonly string[] {
  return engine === "dot" ? FORMATS : PICTURE_FORMATS;
}

/** For the deterministic engines, in points. */
export const FINE_TOLERANCE = 0.01;

/** How far a coordinate may be from the oracle's, in points. */
export function toleranceOf(engine: string): number {
  return ["neato", "fdp", "sfdp"].includes(engine) ? 0.5 : FINE_TOLERANCE;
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
