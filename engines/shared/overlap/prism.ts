/**
 * PRISM: stretches the edges of a proximity graph until their ends no longer overlap. Gansner and
 * Hu, "Efficient, Proximity-Preserving Node Overlap Removal", JGAA 14(1), 2010. Matches Graphviz's
 * `remove_overlap`.
 */

import { type Box, box } from "../../../core/math/geometry.ts";
import { hypot } from "../../../core/math/hypot.ts";
import type { Rand } from "../../../core/math/random/rand.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Meter } from "../../../core/model/meter.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import { forEachDelaunayEdge } from "../delaunay/mod.ts";
import { forEachEntry, MatrixBuilder, type SparseMatrix } from "../sparse/matrix.ts";
import {
  copyPlane,
  distanceBetween,
  nominalEdgeLength,
  type Points,
  scalePoints,
  withDimensions,
} from "../sparse/points.ts";
import { majorizeSparse, type Penalty, type SparseStress } from "../sparse/stress.ts";
import { readPadding } from "./margins.ts";
import type { Body } from "./problem.ts";
import { hasRunAway, overflows, spanOf, sprawls } from "./runaway.ts";
import { someLevelPair } from "./sweep.ts";

export interface PrismProblem {
  readonly attributes: Attributes;
  readonly bodies: readonly Body[];
  /** The graph's own edges, which only set the initial scale. */
  readonly graph: SparseMatrix;
  readonly points: Points;
  readonly attempts: number;
  readonly random: Rand;
  /** Extra stress terms that keep sfdp's label nodes near their edges, in a first run. */
  readonly penalty?: () => Penalty;
}

/** Half of each node's width and height, with its margin. */
interface HalfSizes {
  readonly x: readonly number[];
  readonly y: readonly number[];
}

interface Settings {
  readonly halfSize: HalfSizes;
  /** `overlap_scaling`: the mean edge length to start from. If negative, it counts node sizes. */
  readonly scaling: number;
  /** `overlap_shrink`: whether a layout without overlaps is scaled down until two nodes touch. */
  readonly shrinks: boolean;
}

interface Run extends PrismProblem, Settings {}

const NEGLIGIBLE = 1e-16;
/** The least and the most that one attempt stretches an edge by. */
const LEAST_STRETCH = 1.001;
const MOST_STRETCH = 1.5;
const OVERLAP_WEIGHT = 100;
/** With a penalty some overlap stays, so a run ends when the nodes move less than this. */
const SETTLED = 0.005;

/** Scales the layout to the node sizes, and removes overlaps. With 0 attempts it only scales. */
export function removeOverlapsByPrism(
  problem: PrismProblem,
  { meter, corrections }: Context,
): void {
  const { attributes, bodies, points, penalty } = problem;
  const run = { ...problem, ...readSettings(problem) };
  const { halfSize } = run;
  const given = { ...points, coordinates: points.coordinates.slice() };
  const startAgain = (prepare: (flat: Run) => void): void => {
    points.coordinates.set(given.coordinates);
    const flat = { ...run, points: withDimensions(points, 2), penalty: undefined };
    prepare(flat);
    stretchUntilClear(flat, meter);
    copyPlane(flat.points, points);
  };

  scaleToSuit(run);
  const room = spanOf(points) + 2 * totalOf(halfSize);
  if (penalty) stretchUntilClear(run, meter);
  stretchUntilClear({ ...run, penalty: undefined }, meter);

  // The method diverges along a third axis, on collinear nodes, or if all edges have length 0.
  if (hasRunAway(points, room)) {
    startAgain((flat) => {
      jitter(flat);
      scaleToSuit(flat);
    });
  }

  // If the edges are very short for the layout's extent, the first scaling makes the page huge.
  const row = 2 * totalOf(halfSize) + (bodies.length * edgeLength(run) || spanOf(given));
  if (!corrections.allows("runaway-overlap") || !sprawls(points, row)) return;
  startAgain((flat) => {
    scalePoints(flat.points, row / Math.sqrt(bodies.length) / Math.max(spanOf(given), NEGLIGIBLE));
    jitter(flat);
  });
  const message =
    "prism scatters the nodes over a vast page, so it starts again from a smaller one";
  corrections.report("runaway-overlap", message, attributes.place("overlap"));
}

function readSettings({ attributes, bodies }: PrismProblem): Settings {
  const padding = readPadding(attributes);
  return {
    halfSize: {
      x: bodies.map(({ inches }) => inches.width / 2 + padding.x),
      y: bodies.map(({ inches }) => inches.height / 2 + padding.y),
    },
    scaling: attributes.number("overlap_scaling", -4, -1e10),
    shrinks: attributes.flag("overlap_shrink", true),
  };
}

/** The mean length that the graph's edges are scaled to, or 0 if they are left as they are. */
function edgeLength({ scaling, halfSize, bodies }: Run): number {
  return scaling < 0 ? -scaling * (totalOf(halfSize) / bodies.length) : scaling;
}

function scaleToSuit(run: Run): void {
  const { scaling, graph, points } = run;
  if (scaling === 0) return;

  const nominal = Math.max(nominalEdgeLength(graph, points), NEGLIGIBLE);
  scalePoints(points, edgeLength(run) / nominal);
}

function totalOf(halfSize: HalfSizes): number {
  return halfSize.x.reduce((total, x, i) => total + (x + halfSize.y[i]), 0);
}

/** Moves each point of a two-dimensional layout at random, within its node's box. */
function jitter({ points: { coordinates }, halfSize, random }: Run): void {
  halfSize.x.forEach((x, i) => {
    coordinates[2 * i] += (2 * random.fraction() - 1) * x;
    coordinates[2 * i + 1] += (2 * random.fraction() - 1) * halfSize.y[i];
  });
}

/** Clears the overlaps between Delaunay neighbours, and then all others. */
function stretchUntilClear(run: Run, meter: Meter): void {
  const { points, halfSize, shrinks, attempts, random, penalty } = run;
  let thorough = false;
  let change = Infinity;
  for (let attempt = 0; attempt < attempts && !overflows(points); attempt++) {
    const pairs = proximityGraph(points, halfSize, thorough, meter);
    const { stress, worst } = stretchEdges(pairs, points, halfSize);
    if (thorough && worst < 1 && shrinks) {
      return shrink(points, halfSize, Math.min(1, worst * 1.0001), meter);
    }
    if (penalty ? change >= SETTLED : worst > 1) {
      change = majorizeSparse({ ...stress, penalty: penalty?.() }, points, 1, random, meter);
    } else if (thorough) return;
    else [thorough, change] = [true, Infinity];
  }
}

function proximityGraph(
  points: Points,
  halfSize: HalfSizes,
  thorough: boolean,
  meter: Meter,
): SparseMatrix {
  const count = halfSize.x.length;
  const pairs = new MatrixBuilder(count);
  const ends: number[] = [];
  // By accident, Graphviz reads the array as pairs of x and y whatever the number of dimensions.
  forEachDelaunayEdge(points.coordinates.subarray(0, 2 * count), meter, (a, b) => ends.push(a, b));
  // Rounding decides the order of collinear nodes, so each row lists its entries as Graphviz does.
  for (let i = 0; i < ends.length; i += 2) pairs.add(ends[i], ends[i + 1]);
  for (let node = 0; node < count; node++) pairs.add(node, node);
  for (let i = 0; i < ends.length; i += 2) pairs.add(ends[i + 1], ends[i]);
  if (thorough) {
    someClash(points, halfSize, meter, (a, b) => {
      pairs.add(a, b);
      pairs.add(b, a);
    });
  }
  return pairs.build();
}

/**
 * Visits the pairs that Graphviz takes to overlap. Its sweep never removes a node, so that is every
 * pair whose ranges of y overlap, whatever their x.
 */
function someClash(
  { dimensions, coordinates }: Points,
  halfSize: HalfSizes,
  meter: Meter,
  visit: (a: number, b: number) => boolean | void,
): boolean {
  const bands = halfSize.y.map((half, i) => {
    const y = coordinates[i * dimensions + 1];
    return box(-Infinity, y - half, Infinity, y + half);
  });
  const clash = (a: Box, b: Box): boolean =>
    Math.abs((a.bottom + a.top) - (b.bottom + b.top)) < (a.top - a.bottom) + (b.top - b.bottom);
  return someLevelPair(bands, meter, (a, b) => clash(bands[a], bands[b]) && visit(a, b));
}

/** Turns `pairs` into a stress model. `worst` is the greatest factor that any edge needs. */
function stretchEdges(
  pairs: SparseMatrix,
  points: Points,
  halfSize: HalfSizes,
): { stress: SparseStress; worst: number } {
  const { dimensions, coordinates } = points;
  const pulls = new Float64Array(pairs.value.length);
  let worst = 0;
  forEachEntry(pairs, (a, b, entry) => {
    if (a === b) return;
    const dx = Math.abs(coordinates[a * dimensions] - coordinates[b * dimensions]);
    const dy = Math.abs(coordinates[a * dimensions + 1] - coordinates[b * dimensions + 1]);
    const width = halfSize.x[a] + halfSize.x[b];
    const height = halfSize.y[a] + halfSize.y[b];
    const coincident = dx < NEGLIGIBLE * width && dy < NEGLIGIBLE * height;
    const needed = coincident ? 2 : Math.min(width / dx, height / dy) || 0;
    const overlaps = needed > 1;
    const stretch = overlaps ? Math.max(needed, LEAST_STRETCH) : 1;
    const ideal = coincident
      ? hypot(width, height)
      : Math.min(stretch, MOST_STRETCH) * distanceBetween(points, a, b);
    worst = Math.max(worst, overlaps ? stretch : needed);
    pairs.value[entry] = ideal > 0 ? (overlaps ? -OVERLAP_WEIGHT : -1) / ideal / ideal : 0;
    pulls[entry] = pairs.value[entry] * ideal;
  });
  return { stress: { laplacian: pairs, pulls }, worst };
}

/** Scales by the least factor from `low` to 1 at which nothing clashes, found by bisection. */
function shrink(points: Points, halfSize: HalfSizes, low: number, meter: Meter): void {
  const clashesAt = (factor: number): boolean => {
    const coordinates = points.coordinates.map((coordinate) => coordinate * factor);
    return someClash({ ...points, coordinates }, halfSize, meter, () => true);
  };
  let high = low > 0 && !clashesAt(low) ? low : 1;
  while (high - low > 0.0001) {
    const middle = (low + high) / 2;
    if (clashesAt(middle)) low = middle;
    else high = middle;
  }
  scalePoints(points, high);
}
