/** Paints what core/shapes/ sized: nodes, labels and arrowheads. */

export { paintArrow, paintRoundedOutline } from "./figures.ts";
export { paintLabel } from "./label.ts";
export { paintNode } from "./node.ts";
