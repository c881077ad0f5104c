/** A position in DOT source. Lines and columns count from 1. */
export interface Place {
  /** The line. */
  readonly line: number;
  /** The column, in UTF-16 code units. */
  readonly column: number;
}

/**
 * What kind of thing went wrong: DOT that does not parse (`syntax`), a record or HTML-like label
 * that does not parse (`label`), a bad option (`option`), or a graph beyond a limit (`limit`).
 */
export type ErrorCode = "syntax" | "label" | "option" | "limit" | "timeout" | "aborted";

/**
 * What a warning is about: doubtful DOT (`syntax`), a label (`label`), an attribute value that was
 * ignored (`attribute`), an image that could not be read (`image`), something that a layout could
 * not honour (`layout`), or a link that was dropped because it could run script (`unsafe`).
 */
export type WarningCode = "syntax" | "label" | "attribute" | "image" | "layout" | "unsafe";

/** What a correction mended. docs/reference/corrections.md shows each. */
export type CorrectionCode =
  // Reading
  | "line-ends"
  | "encoding"
  | "stray-character"
  | "decimal-comma"
  // Text
  | "text-width"
  | "text-off-page"
  // Layout
  | "ranking"
  | "positioning"
  | "packing"
  | "label-overlap"
  | "lost-label"
  | "edge-through-node"
  | "ortho-route"
  | "arrow-at-fork"
  | "runaway-overlap"
  | "unused-record"
  // Writing
  | "color-list"
  | "css-color"
  | "data-image"
  | "image-path"
  | "duplicate-id"
  | "json-encoding"
  | "lost-member"
  | "postscript";

/** A problem with a graph, and where the source causes it. */
export interface Diagnostic {
  /** An error stops a render; a warning does not. A correction is a fault that was mended. */
  readonly severity: "error" | "warning" | "correction";
  /** The kind of problem. */
  readonly code: ErrorCode | WarningCode | CorrectionCode;
  /** One sentence for a person to read. */
  readonly message: string;
  /** The line, counted from 1, where the source is the cause. */
  readonly line?: number;
  /** The column, counted from 1 in UTF-16 code units. */
  readonly column?: number;
}

/** Reports something that was ignored or changed, so that nothing is dropped silently. */
export type Warn = (code: WarningCode, message: string, place?: Place) => void;

/**
 * The one error that dotloom throws. Its message begins with the place, when it has one.
 *
 * ```ts
 * import { DotError, render } from "@dotloom/dotloom";
 *
 * try {
 *   render("digraph { a -> }");
 * } catch (error) {
 *   if (!(error instanceof DotError)) throw error;
 *   console.log(error.code, error.line, error.column); // syntax 1 16
 * }
 * ```
 */
export class DotError extends Error {
  /** Always `"DotError"`, which also holds across workers and bundles. */
  override readonly name = "DotError";
  /** The kind of failure. */
  readonly code: ErrorCode;
  /** The line, counted from 1, where the source is the cause. */
  readonly line: number | undefined;
  /** The column, counted from 1 in UTF-16 code units. */
  readonly column: number | undefined;

  /** Describes a failure, at a place in the source if it has one. */
  constructor(code: ErrorCode, cause: string, place?: Place) {
    super(place ? `line ${place.line}, column ${place.column}: ${cause}` : cause);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
  }
}

export function diagnosticOf({ code, message, line, column }: DotError): Diagnostic {
  if (line === undefined) return { severity: "error", code, message };
  return {
    severity: "error",
    code,
    message: message.slice(message.indexOf(": ") + 2),
    line,
    column,
  };
}
