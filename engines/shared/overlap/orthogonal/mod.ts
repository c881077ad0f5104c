/**
 * Removes overlaps one axis at a time, by network simplex. After Marriott, Stuckey, Tam and He (see
 * ../scaling.ts), with absolute values in place of squares. Matches Graphviz's `cAdjust`.
 */

import { box, POINTS_PER_INCH } from "../../../../core/math/geometry.ts";
import { wholePoints } from "../../../../core/math/rounding.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { createNetwork, Simplex } from "../../simplex/mod.ts";
import { bagOrder } from "../../structures/splay_tree.ts";
import { type Margin, readNodeMargin } from "../margins.ts";
import { centersOf, moveTo, type OverlapProblem } from "../problem.ts";
import { someOverlap } from "../sweep.ts";

/** Lengths here are whole tenths of a point. */
const UNITS_PER_POINT = 10;
/** The weight of a constraint between adjacent nodes. Other constraints weigh 1. */
const EDGE_WEIGHT = 100;

/** Each node's centre and half its extent, along x or along y. */
interface Axis {
  center: number[];
  readonly halfSize: readonly number[];
}

/** Whether a node must be kept clear of one that comes after it. */
type Blocks = (first: number, second: number) => boolean;

interface Constraints {
  /** By node: the variable that stands for its centre. */
  readonly variable: Int32Array;
  readonly edges: Record<"tail" | "head" | "length" | "weight", number[]>;
}

/** What the name of an `ortho` or `portho` method asks for. */
interface Variant {
  /** Whether all centres keep their order on each axis, or only those that could collide. */
  readonly keepsOrder: boolean;
  readonly startsWithY: boolean;
  /** Whether the first pass leaves the overlaps that the second can remove by a shorter move. */
  readonly leavesShorterMoves: boolean;
}

function variantOf(method: string): Variant {
  return {
    keepsOrder: method.startsWith("ortho"),
    startsWithY: method.endsWith("yx"),
    leavesShorterMoves: method.endsWith("ortho") || method.endsWith("_yx"),
  };
}

/** Moves nothing if nothing overlaps. */
export function separateOrthogonally(problem: OverlapProblem, method: string, meter: Meter): void {
  const { keepsOrder, startsWithY, leavesShorterMoves } = variantOf(method);
  const margin = readNodeMargin(problem.attributes);
  const x = measure(problem, margin, "x", "width");
  const y = measure(problem, margin, "y", "height");
  const boxes = x.center.map((_, i) => box(low(x, i), low(y, i), high(x, i), high(y, i)));
  if (!someOverlap(boxes, meter, () => true)) return;

  const pass = (along: Axis, blocks: Blocks): void => {
    const constraints = keepsOrder
      ? keepOrder(along, blocks, meter)
      : keepClear(along, blocks, adjacencyTest(problem), meter);
    along.center = solve(constraints, meter);
  };
  const [first, second] = startsWithY ? [y, x] : [x, y];
  const isForFirst: Blocks = (a, b) =>
    !leavesShorterMoves || depth(first, a, b) < 0 || depth(first, a, b) <= depth(second, a, b);
  pass(first, (a, b) => meet(second, a, b) && isForFirst(a, b));
  pass(second, (a, b) => meet(first, a, b));

  const inches = (units: number): number => units / POINTS_PER_INCH / UNITS_PER_POINT;
  moveTo(problem, x.center.map((units, i) => ({ x: inches(units), y: inches(y.center[i]) })));
}

function measure(
  problem: OverlapProblem,
  margin: Margin,
  axis: "x" | "y",
  extent: "width" | "height",
): Axis {
  return {
    center: centersOf(problem).map((center) => wholePoints(UNITS_PER_POINT * center[axis])),
    halfSize: problem.bodies.map(({ inches }) =>
      margin.additive
        ? Math.trunc(UNITS_PER_POINT * (wholePoints(inches[extent] / 2) + margin[axis]))
        : wholePoints(margin[axis] * (UNITS_PER_POINT / 2) * inches[extent])
    ),
  };
}

function low({ center, halfSize }: Axis, node: number): number {
  return center[node] - halfSize[node];
}

function high({ center, halfSize }: Axis, node: number): number {
  return center[node] + halfSize[node];
}

function meet(axis: Axis, a: number, b: number): boolean {
  return low(axis, a) <= high(axis, b) && low(axis, b) <= high(axis, a);
}

/** How far two nodes overlap along an axis; negative if there is a gap. */
function depth({ center, halfSize }: Axis, a: number, b: number): number {
  return halfSize[a] + halfSize[b] - Math.abs(center[a] - center[b]);
}

function adjacencyTest(
  { ties, bodies: { length }, directed }: OverlapProblem,
): (a: number, b: number) => boolean {
  const pairs = new Set(ties.map(({ tail, head }) => tail * length + head));
  return (a, b) => pairs.has(a * length + b) || (!directed && pairs.has(b * length + a));
}

function forEachBlocking(
  order: readonly number[],
  blocks: Blocks,
  meter: Meter,
  visit: (first: number, second: number) => void,
): void {
  order.forEach((first, rank) => {
    meter.spend(order.length - rank);
    for (let later = rank + 1; later < order.length; later++) {
      if (blocks(first, order[later])) visit(first, order[later]);
    }
  });
}

function noConstraints(nodeCount: number): Constraints {
  const edges = { tail: [], head: [], length: [], weight: [] };
  return { variable: new Int32Array(nodeCount), edges };
}

function constrain(
  { edges }: Constraints,
  tail: number,
  head: number,
  length: number,
  weight = 1,
): number {
  edges.head.push(head);
  edges.length.push(length);
  edges.weight.push(weight);
  return edges.tail.push(tail) - 1;
}

function keepClear(
  { center, halfSize }: Axis,
  blocks: Blocks,
  areAdjacent: Blocks,
  meter: Meter,
): Constraints {
  const constraints = noConstraints(center.length);
  const { variable } = constraints;
  const order = bagOrder(center);
  order.forEach((node, rank) => variable[node] = rank);
  forEachBlocking(order, blocks, meter, (a, b) => {
    const weight = areAdjacent(a, b) ? EDGE_WEIGHT : 1;
    constrain(constraints, variable[a], variable[b], halfSize[a] + halfSize[b], weight);
  });
  return constraints;
}

/** Nodes with the same centre share a variable, and a chain keeps the variables in order. */
function keepOrder({ center, halfSize }: Axis, blocks: Blocks, meter: Meter): Constraints {
  const constraints = noConstraints(center.length);
  const { variable, edges: { length } } = constraints;
  const edgeOf = new Map<number, number>();
  const keepApart = (tail: number, head: number, gap: number): void => {
    const key = tail * center.length + head;
    const edge = edgeOf.get(key);
    if (edge !== undefined) length[edge] = Math.max(length[edge], gap);
    else if (gap > 0 && tail !== head) edgeOf.set(key, constrain(constraints, tail, head, gap));
  };
  const order = bagOrder(center);
  for (let rank = 1; rank < order.length; rank++) {
    const [before, node] = [order[rank - 1], order[rank]];
    variable[node] = variable[before] + (center[node] === center[before] ? 0 : 1);
    keepApart(variable[before], variable[node], UNITS_PER_POINT);
  }
  forEachBlocking(order, blocks, meter, (a, b) => {
    keepApart(variable[a], variable[b], halfSize[a] + halfSize[b]);
  });
  return constraints;
}

/** As in Graphviz, a disconnected constraint graph is made feasible but not optimized. */
function solve({ variable, edges }: Constraints, meter: Meter): number[] {
  const rank = new Int32Array(1 + variable.reduce((most, next) => Math.max(most, next)));
  const simplex = Simplex.start(createNetwork(rank.length, edges), rank);
  meter.spend(edges.tail.length);
  simplex?.optimize({ pivots: Infinity, searchSize: 30 });
  simplex?.centerFreeParts();
  return Array.from(variable, (index) => rank[index]);
}
