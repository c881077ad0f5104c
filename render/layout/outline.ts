/** The strokes of a node, without its label. */

import { add, shiftedBox } from "../../core/math/geometry.ts";
import { appearanceOf, type DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Figure } from "../../core/model/drawn/shape.ts";
import { cornersOf } from "../../core/shapes/outlines/boxes.ts";
import { outlineOf } from "../../core/shapes/outlines/mod.ts";
import { parseStyle } from "../../core/shapes/style.ts";

/** The outermost ring, as it is painted. A shape that paints none has one all the same. */
export function outermostFigure(node: DrawnNode): Pick<Figure, "kind" | "points"> {
  const { shape } = appearanceOf(node);
  const ring = shape.kind === "record"
    ? cornersOf(shiftedBox(shape.root.box, node.center))
    : shape.rings[shape.rings.length - 1].map((corner) => add(corner, node.center));
  if (ring.length === 2) return { kind: "ellipse", points: ring };
  const style = parseStyle(node.source.attributes.text("style"), () => {});
  const rounded = shape.name === "Mrecord" || style.some(({ name }) => name === "rounded");
  return outlineOf(shape.name, ring, { rounded, diagonals: false })[0];
}
