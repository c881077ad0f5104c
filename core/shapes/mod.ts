/** What things look like and how big they are: all that engines need of labels, shapes and arrows. */

export { fitArrows } from "./arrows/fit.ts";
export { arrowBounds, arrowOutline, readArrowPen } from "./arrows/geometry.ts";
export { overlayArrows } from "./arrows/overlay.ts";
export { sizeEdge } from "./edge.ts";
export { fitFixedNode, fitNode } from "./fit/node.ts";
export { insideTest } from "./inside.ts";
export { sizeNode } from "./node/mod.ts";
export { widen } from "./node/widen.ts";
export { recordExit, settlePort } from "./ports/mod.ts";
export { namedPorts } from "./ports/named.ts";
export type { Sizing } from "./sizing.ts";
export { sizeTitle } from "./title.ts";
