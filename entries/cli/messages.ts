/** Diagnostics as a person reads them: the place, the cause, and perhaps the line with a caret. */

import type { Diagnostic } from "../../mod.ts";
import { likelyText } from "../../core/parse/mod.ts";
import { type Piece, placeInInput } from "../../core/parse/pieces.ts";

/** How much of a long line is shown on each side of the caret. */
const CONTEXT = 60;

const HEADINGS = { error: "Error", warning: "Warning", correction: "Correction" };

export class Messages {
  readonly #name: string;
  readonly #piece: Piece;
  readonly #showsSource: boolean;
  #lines: string[] | undefined;

  /** @param showsSource For people only. PlantUML would take a quoted line for part of the SVG. */
  constructor(name: string, piece: Piece, showsSource: boolean) {
    this.#name = name;
    this.#piece = piece;
    this.#showsSource = showsSource;
  }

  describe({ severity, message, line, column = 1 }: Diagnostic): string {
    const at = line === undefined ? undefined : placeInInput({ line, column }, this.#piece.start);
    const place = at ? `${this.#name}:${at.line}:${at.column}` : this.#name;
    const heading = `${HEADINGS[severity]}: ${place}: ${message}`;
    const text = line === undefined || !this.#showsSource ? undefined : this.#line(line);
    if (!text) return `${printable(heading)}\n`;
    const start = Math.max(column - 1 - CONTEXT, 0);
    const indent = text.slice(start, column - 1).replace(/[^\t]/gu, " ");
    const shown = text.slice(start, column + CONTEXT);
    return `${printable(heading)}\n  ${printable(shown)}\n  ${indent}^\n`;
  }

  #line(number: number): string | undefined {
    const { source } = this.#piece;
    this.#lines ??= likelyText(source).split(/\r\n?|\n/);
    return this.#lines[number - 1];
  }
}

/** A graph must not be able to send escape sequences to the terminal. */
function printable(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, "\ufffd");
}
