/** The names of engines and formats, apart from their code. A test holds them to the values. */

/** What the option `engine` can be. */
// deno-fmt-ignore
export type EngineName =
  | "dot" | "neato" | "fdp" | "sfdp" | "circo" | "twopi" | "osage" | "patchwork"
  | "nop" | "nop1" | "nop2" | "loom";

// deno-fmt-ignore
export const ENGINE_NAMES: readonly EngineName[] = [
  "dot", "neato", "fdp", "sfdp", "circo", "twopi", "osage", "patchwork", "nop", "nop1", "nop2", "loom",
];

/** What the option `format` can be. */
// deno-fmt-ignore
export type FormatName =
  | "svg" | "svg_inline"
  | "canon" | "dot" | "gv" | "xdot" | "xdot1.2" | "xdot1.4"
  | "json" | "json0" | "dot_json" | "xdot_json" | "plain" | "plain-ext"
  | "ps" | "ps2" | "eps" | "layout"
  | "cmapx" | "cmapx_np" | "cmap" | "imap" | "imap_np" | "ismap";

/** Any string. An editor offers `Words`, which a union with plain `string` would swallow. */
export type Suggested<Words extends string> = Words | (string & Record<never, never>);

/** A literal must be one of `Names`. A `string` is let through, to be checked at run time. */
export type Known<Given extends string, Names extends string> = Given extends Names ? Given
  : Record<never, never> extends Record<Given, unknown> ? Suggested<Names>
  : Names;
