import type { Drawing } from "./drawn/drawing.ts";
import type { Font, TextStyle } from "./drawn/text.ts";

/** Where an option takes over from Graphviz's way. Only `api/extras/` fills these in. */
export interface Hooks {
  /** The width of one line of text, in points. */
  readonly textWidth?: (text: string, font: Font, style: TextStyle | undefined) => number;
  /** Writes the `svg` element and the comments before it. */
  readonly svgPicture?: (drawing: Drawing, namespaces: string) => string;
}
