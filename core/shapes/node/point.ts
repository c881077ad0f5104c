import { POINTS_PER_INCH } from "../../math/geometry.ts";
import type { PointShape } from "../../model/drawn/shape.ts";
import type { SourceNode } from "../../model/source/source_graph.ts";
import type { Sizing } from "../sizing.ts";
import { readPenWidth, readPeripheries, requestedInches, square, toInches } from "./dimensions.ts";
import { ellipseRings, scaledTo } from "./rings.ts";

const DEFAULT_INCHES = 0.05;

/** A dot as wide as the smaller of the dimensions that are given. Its label takes no room. */
export function sizePoint(node: SourceNode, sizing: Sizing): PointShape {
  const { attributes } = node;
  const given = requestedInches(attributes, square(Infinity));
  const smaller = Math.min(given.width, given.height);
  const diameter = (smaller === Infinity ? DEFAULT_INCHES : smaller) * POINTS_PER_INCH;
  const peripheries = readPeripheries(node, 1, 1, sizing);
  const penWidth = peripheries > 0 ? readPenWidth(attributes) : 0;
  const wanted = sizing.context.sizes?.get(node.givenName);
  const dot = ellipseRings(wanted ?? square(diameter), peripheries, penWidth);
  const { rings, outline, size, outlineSize } = wanted ? scaledTo(dot, wanted) : dot;
  return {
    kind: "point",
    name: "point",
    inches: toInches(size),
    outlineInches: toInches(outlineSize),
    peripheries,
    rings,
    outline,
  };
}
