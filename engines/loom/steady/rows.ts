/** Holds nodes to the rows that they were in, while ranking and then in height. */

import { addConstraint, solve, Variable } from "../../layered/rank/constraints.ts";
import type { Settings } from "../../layered/settings.ts";
import type { Effort } from "../../shared/simplex/mod.ts";
import { median } from "../../shared/structures/averages.ts";
import type { Node } from "../graph.ts";
import type { Row } from "../grid/grid.ts";
import type { Past } from "./past.ts";

/** What it costs for a node to leave its row by a rank, beyond all that its edges could gain. */
const HOLD = 40;
/** In gaps between ranks. */
const MOST_SPARE = 2;

/**
 * Gives each row a variable below that of the one before, and pulls its nodes to it. So a new rank
 * can open between two rows, if that moves fewer nodes than pushing some down does.
 */
export function solveInRows(
  variables: readonly Variable[],
  variableOf: readonly Variable[],
  past: Past,
  effort: Effort,
): void {
  const degrees = variables.map(({ incoming }) => incoming.length);
  const rows = past.rows.map(() => new Variable("slack"));
  const counts = past.rows.map(() => 0);
  const strengths = new Map(variableOf.map((variable) => {
    const constraints = [...variable.incoming, ...variable.outgoing];
    return [variable, constraints.reduce((sum, { weight }) => sum + weight, HOLD)];
  }));
  const links = variableOf.flatMap((variable, node) => {
    const before = past.nodes[node];
    if (!before) return [];
    counts[before.row]++;
    const link = new Variable("slack");
    const weight = before.isOnRow ? strengths.get(variable)! : HOLD / 2;
    addConstraint(link, variable, 0, weight);
    addConstraint(link, rows[before.row], 0, weight);
    return [link];
  });
  let above = 0;
  for (let row = 1; row < rows.length; row++) {
    above += counts[row - 1];
    addConstraint(rows[row - 1], rows[row], 1, HOLD * Math.min(above, links.length - above));
  }
  solve([...variables, ...rows, ...links], effort, "none");
  // Later phases see only the graph's own constraints.
  variables.forEach(({ incoming }, at) => incoming.length = degrees[at]);
}

/** The y that most of the nodes had, if any of them was on a row. */
export function formerHeight(past: Past, nodes: readonly Node[]): number | undefined {
  const rows = nodes.flatMap(({ index }) =>
    past.nodes[index]?.isOnRow ? past.nodes[index].row : []
  );
  return rows.length > 0 ? past.rows[median(rows)] : undefined;
}

/**
 * By row index: the distance to the next. Two rows stay as far apart as they were, unless that is
 * less than is needed, or much more than is wanted.
 */
export function heldSteps(
  past: Past,
  { ratio, separation }: Settings,
  rows: readonly Row[],
  needed: readonly number[],
  wanted: readonly number[],
): number[] {
  const steps = [...wanted];
  // The rows of a picture that `ratio` has stretched are meant to be far apart.
  const mostSpare = ratio ? Infinity : MOST_SPARE * separation.ranks;
  const known = rows.flatMap(({ index, slots }) => {
    const y = formerHeight(past, slots.flatMap(({ node }) => node ?? []));
    return y === undefined ? [] : [{ index, y }];
  });
  for (let at = 1; at < known.length; at++) {
    const [{ index: first, y: top }, { index: end, y: bottom }] = [known[at - 1], known[at]];
    const [least, usual] = [needed, wanted]
      .map((lengths) => lengths.slice(first, end).reduce((sum, length) => sum + length));
    if (top - bottom <= 0 || top - bottom > usual + mostSpare) continue;
    const spare = Math.max(top - bottom - least, 0);
    for (let row = first; row < end; row++) steps[row] = needed[row] + spare / (end - first);
  }
  return steps;
}
