/** The attributes `sep` and `esep`: the room that is kept free around a node. */

import { POINTS_PER_INCH } from "../../../core/math/geometry.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import { scanNumbers } from "../../../core/model/values/scan.ts";

export interface Margin {
  /** Whether `x` and `y` are points to add on each side, rather than factors for the size. */
  readonly additive: boolean;
  readonly x: number;
  readonly y: number;
}

const USUAL_NODE_MARGIN = 4;
/** Edges need less room than nodes are given, or they would find no way between two. */
const EDGE_SHARE = 0.8;

/** The margin between nodes: `sep`, or failing that a little more than `esep`. */
export function readNodeMargin(attributes: Attributes): Margin {
  return readMargin(attributes, "sep") ??
    readMargin(attributes, "esep", EDGE_SHARE, (points) => Math.max(points, USUAL_NODE_MARGIN)) ??
    { additive: true, x: USUAL_NODE_MARGIN, y: USUAL_NODE_MARGIN };
}

/** The margin between edges and nodes: `esep`, or failing that a little less than `sep`. */
export function readEdgeMargin(attributes: Attributes): Margin {
  const usual = EDGE_SHARE * USUAL_NODE_MARGIN;
  return readMargin(attributes, "esep") ??
    readMargin(attributes, "sep", 1 / EDGE_SHARE, (points) => Math.min(points, usual)) ??
    { additive: true, x: usual, y: usual };
}

/** The node margin, with any points turned into inches. */
export function readNodeMarginInInches(attributes: Attributes): Margin {
  const { additive, x, y } = readNodeMargin(attributes);
  const unit = additive ? POINTS_PER_INCH : 1;
  return { additive, x: x / unit, y: y / unit };
}

/** The node margin in inches, for methods that can only add. A factor gives the default. */
export function readPadding(attributes: Attributes): Margin {
  const margin = readNodeMarginInInches(attributes);
  const usual = USUAL_NODE_MARGIN / POINTS_PER_INCH;
  return margin.additive ? margin : { additive: true, x: usual, y: usual };
}

function readMargin(
  attributes: Attributes,
  name: string,
  divisor = 1,
  limit = (points: number): number => points,
): Margin | undefined {
  const text = attributes.text(name).trimStart();
  const additive = text.startsWith("+");
  const { values } = scanNumbers(additive ? text.slice(1) : text, 2);
  if (values.length === 0) return undefined;
  const [x, y = x] = values.map((value) => additive ? limit(value / divisor) : 1 + value / divisor);
  return { additive, x, y };
}
