import type { Box } from "../math/geometry.ts";
import type { Drawing, DrawnEdge, DrawnNode } from "./drawn/drawing.ts";
import type { Font, TextStyle } from "./drawn/label.ts";
import type { RankDirection } from "./drawn/rank_direction.ts";

/** Where an option takes over from Graphviz's way. Only `enhance/` fills these in. */
export interface Hooks {
  /** The width of one line of text, in points. */
  readonly textWidth?: (text: string, font: Font, style: TextStyle | undefined) => number;
  /** Whether a colour that Graphviz does not know is safe to hand to a browser as it is. */
  readonly isCssColor?: (text: string) => boolean;
  /** Gives each edge a spline, in the rank frame, or returns false and leaves them all alone. */
  readonly routeOrthogonally?: (
    nodes: readonly DrawnNode[],
    edges: readonly DrawnEdge[],
    direction: RankDirection,
    bounds: Box,
  ) => boolean;
  /** Writes the `svg` element and the comments before it. */
  readonly svgPicture?: (drawing: Drawing, namespaces: string) => string;
}
