/** `overlap=vpsc`: moves nodes as little as it can, first sideways and then up and down. */

import { type Box, box } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { horizontalProblem, SeparationSolver, verticalProblem } from "../vpsc/mod.ts";
import { readPadding } from "./margins.ts";
import { centersOf, moveTo, type OverlapProblem } from "./problem.ts";

/**
 * Nodes count as a little larger at first, so that the second pass does not take those set side by
 * side to overlap.
 */
const FIRST_PASS_SCALE = Math.fround(1.0001);

/** Positions are kept in single precision, as in Graphviz. */
export function separateByProjection(problem: OverlapProblem, meter: Meter): void {
  const padding = readPadding(problem.attributes);
  const centers = centersOf(problem);
  const x = Float32Array.from(centers, ({ x }) => x);
  const y = Float32Array.from(centers, ({ y }) => y);
  const boxes = (scale: number): Box[] =>
    problem.bodies.map(({ inches: { width, height } }, i) =>
      box(
        x[i] - scale * width / 2 - padding.x,
        y[i] - scale * height / 2 - padding.y,
        x[i] + scale * width / 2 + padding.x,
        y[i] + scale * height / 2 + padding.y,
      )
    );
  const sideways = horizontalProblem(boxes(FIRST_PASS_SCALE), true, meter);
  x.set(new SeparationSolver(sideways, meter).solve());
  y.set(new SeparationSolver(verticalProblem(boxes(1), meter, sideways), meter).solve());
  moveTo(problem, centers.map((_, i) => ({ x: x[i], y: y[i] })));
}
