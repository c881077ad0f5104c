/** The formats that are DOT again, with more or less of the layout in attributes. */

import type { Write } from "../../../core/model/pipeline.ts";
import { withFigures } from "../annotations/figures.ts";
import { withPositions } from "../annotations/positions.ts";
import { repeatSource } from "../annotations/repeat.ts";
import { toSource } from "./source.ts";

/** `canon`: the graph pretty-printed, without positions. */
export const writeCanon: Write = (graph, drawing, context) =>
  repeatSource(graph, drawing, context, (bare) => toSource(bare, context));

/** `dot` and `gv`: with positions and sizes. */
export const writeDot: Write = (_graph, drawing, context) =>
  toSource(withPositions(drawing(), context), context);

/** `xdot`: with drawing operations too, in the graph's `xdotversion`. */
export const writeXdot: Write = (_graph, drawing, context) =>
  toSource(withFigures(drawing(), context), context);

/** `xdot1.2`: without gradients or text styles. */
export const writeXdot12: Write = (_graph, drawing, context) =>
  toSource(withFigures(drawing(), context, "1.2"), context);

/** `xdot1.4`: without text styles. */
export const writeXdot14: Write = (_graph, drawing, context) =>
  toSource(withFigures(drawing(), context, "1.4"), context);
