/**
 * Finds the point that an edge bows away from under `splines=curved`. Matches Graphviz's
 * `get_cycle_centroid`.
 */

import { add, type Box, boxCenter, ORIGIN, type Point } from "../../../core/math/geometry.ts";
import type { Drawing } from "../../../core/model/drawn/drawing.ts";
import type { SourceEdge, SourceNode } from "../../../core/model/source/source_graph.ts";

/** Limits the search for one edge. Graphviz lists every cycle, so could not finish such a graph. */
const MOST_STEPS = 50_000;

type Cycle = readonly SourceNode[];

/** The centroid of the edge's shortest cycle, or else the centre of `frame`. */
export function pivotOf(edge: SourceEdge, { nodes }: Drawing, frame: Box): Point {
  const cycle = shortestCycleThrough(edge);
  if (!cycle) return boxCenter(frame);
  const sum = cycle.map(({ index }) => nodes[index].center).reduce(add, ORIGIN);
  return { x: sum.x / cycle.length, y: sum.y / cycle.length };
}

/**
 * The shortest directed cycle of three or more nodes through an edge, listed from its earliest
 * node.
 *
 * Graphviz lists cycles in lexicographic order and keeps only the first on each set of nodes, so a
 * cycle does not count if another on the same nodes comes before it.
 */
function shortestCycleThrough({ tail, head }: SourceEdge): Cycle | undefined {
  if (tail === head) return undefined;
  const stepsBack = distancesTo(tail, head);
  const budget = { steps: MOST_STEPS };
  const shortest = (stepsBack.get(head) ?? Infinity) + 1;
  for (let size = shortest; size <= stepsBack.size && budget.steps > 0; size++) {
    const fits = (node: SourceNode, taken: number): boolean =>
      taken + (stepsBack.get(node) ?? Infinity) <= size;
    const cycles = [...cyclesFrom([tail, head], size, fits, budget)].map(fromEarliest);
    const found = cycles.sort(compare).find((cycle) => {
      const [first] = cyclesFrom([cycle[0]], size, (node) => cycle.includes(node), budget);
      return !first || compare(first, cycle) === 0;
    });
    if (found) return found;
  }
  return undefined;
}

/** By node: the fewest edges on a path to `target`, not using an edge from `far` to `target`. */
function distancesTo(target: SourceNode, far: SourceNode): Map<SourceNode, number> {
  const distances = new Map([[target, 0]]);
  for (const [node, steps] of distances) {
    for (const { tail } of node.inEdges) {
      if (!distances.has(tail) && (node !== target || tail !== far)) distances.set(tail, steps + 1);
    }
  }
  return distances;
}

/** The cycles of `size` nodes that begin with `start`, in lexicographic order. */
function* cyclesFrom(
  start: Cycle,
  size: number,
  fits: (node: SourceNode, taken: number) => boolean,
  budget: { steps: number },
): Generator<Cycle> {
  const path = [...start];
  const onPath = new Set(start);
  const tried = path.map(() => 0);
  while (path.length >= start.length && budget.steps-- > 0) {
    const { outEdges } = path[path.length - 1];
    const index = tried[path.length - 1]++;
    const next = outEdges.at(index)?.head;
    if (!next) onPath.delete(path.pop()!);
    else if (index > 0 && next === outEdges[index - 1].head) continue;
    else if (path.length === size) {
      if (next === path[0]) yield [...path];
    } else if (!onPath.has(next) && fits(next, path.length)) {
      tried[path.length] = 0;
      path.push(next);
      onPath.add(next);
    }
  }
}

function fromEarliest(cycle: Cycle): Cycle {
  const earliest = cycle.reduce((best, { index }, i) => index < cycle[best].index ? i : best, 0);
  return cycle.slice(earliest).concat(cycle.slice(0, earliest));
}

function compare(a: Cycle, b: Cycle): number {
  const differs = a.findIndex((node, i) => node !== b[i]);
  return differs < 0 ? 0 : a[differs].index - b[differs].index;
}
