/** The bounding box of a graph's `_background`. Matches Graphviz's `xdotBB`. */

import { boundsOf, type Box } from "../../core/math/geometry.ts";
import type { Warn } from "../../core/model/diagnostics.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import {
  type Operation,
  parseOperations,
  textStyleOf,
} from "../../core/model/values/xdot_operations.ts";
import { DEFAULT_FONT, measureSpan } from "../../core/shapes/text/measure.ts";

/** The operations that draw the graph's background, if it has one. */
export function readBackground({ attributes }: SourceGraph): Operation[] | undefined {
  const { operations } = parseOperations(
    attributes.text("_background") || attributes.text("_draw_"),
  );
  return operations.length > 0 ? operations : undefined;
}

/** A box that holds the background, and `bounds` too unless that is a single point. */
export function withBackground(bounds: Box, operations: readonly Operation[], warn: Warn): Box {
  const corners = operations.flatMap((operation) => "points" in operation ? operation.points : []);
  let font = { ...DEFAULT_FONT, size: 0 };
  let flags = 0;
  for (const operation of operations) {
    if (operation.code === "F") font = { ...font, name: operation.name, size: operation.size };
    else if (operation.code === "t") flags = operation.flags;
    else if ("radii" in operation) {
      const { width, height } = operation.radii;
      const { x, y } = operation.center;
      corners.push({ x: x - width, y: y - height }, { x: x + width, y: y + height });
    } else if (operation.code === "T") {
      const { text, justification, baseline: { x, y } } = operation;
      const { width, height } =
        measureSpan(text, font, textStyleOf(flags), justification, { warn }).size;
      const before = { left: 0, center: width / 2, right: width }[justification];
      corners.push({ x: x - before, y: y - height }, { x: x + (width - before), y });
    }
  }
  if (corners.length === 0) return bounds;
  const { left, bottom, right, top } = bounds;
  if (left !== right || bottom !== top) corners.push({ x: left, y: bottom }, { x: right, y: top });
  return boundsOf(corners);
}
