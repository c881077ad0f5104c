/** Builds a hierarchy of ever smaller graphs by merging nodes. Matches Graphviz's Multilevel.c. */

import type { Rand } from "../../core/math/random/rand.ts";
import type { Meter } from "../../core/model/meter.ts";
import {
  forEachEntry,
  groupIndices,
  type Groups,
  MatrixBuilder,
  neighbors,
  type SparseMatrix,
} from "../shared/sparse/matrix.ts";

export interface Coarsening {
  readonly fine: SparseMatrix;
  readonly coarse: SparseMatrix;
  /** By fine node: the coarse node that it is part of. */
  readonly parent: Int32Array;
  /** The fine nodes, with the parts of each coarse node next to each other. */
  readonly parts: Int32Array;
}

const FEWEST_NODES = 4;
/** Twins are nodes with the same neighbours. At most this many merge into one. */
const MOST_TWINS = 4;
/** A level is merged again until it has no more than this share of the nodes. */
const WANTED_SHARE = 0.75;
const UNMATCHED = -1;

/** The steps from the graph to its coarsest version: one fewer than there are levels. */
export function coarsen(
  graph: SparseMatrix,
  levels: number,
  random: Rand,
  meter: Meter,
): Coarsening[] {
  const steps: Coarsening[] = [];
  while (steps.length < levels - 1) {
    let step = mergeOnce(steps.at(-1)?.coarse ?? graph, random, meter);
    if (!step) break;
    while (step.coarse.size > WANTED_SHARE * step.fine.size) {
      const further = mergeOnce(step.coarse, random, meter);
      if (!further) break;
      step = compose(step, further);
    }
    steps.push(step);
  }
  return steps;
}

function compose(first: Coarsening, second: Coarsening): Coarsening {
  const parent = first.parent.map((middle) => second.parent[middle]);
  const { members } = groupIndices(first.parts.map((node) => parent[node]), second.coarse.size);
  const parts = members.map((place) => first.parts[place]);
  return { fine: first.fine, coarse: second.coarse, parent, parts };
}

/** Merges twins, and then matches the other nodes in random order by their heaviest edges. */
function mergeOnce(fine: SparseMatrix, random: Rand, meter: Meter): Coarsening | undefined {
  meter.check();
  const { size, start, column, value } = fine;
  const parent = new Int32Array(size).fill(UNMATCHED);
  let count = 0;
  const classes = twinClasses(fine);
  for (let group = 0; group < size; group++) {
    const first = classes.start[group];
    const length = classes.start[group + 1] - first;
    if (length < 2) continue;
    for (let i = 0; i < length; i++) {
      parent[classes.members[first + i]] = count + Math.floor(i / MOST_TWINS);
    }
    count += Math.ceil(length / MOST_TWINS);
  }
  for (const node of random.permutation(size)) {
    if (parent[node] !== UNMATCHED) continue;
    let heaviest = UNMATCHED;
    for (let entry = start[node]; entry < start[node + 1]; entry++) {
      if (parent[column[entry]] !== UNMATCHED) continue;
      if (heaviest === UNMATCHED || value[entry] > value[heaviest]) heaviest = entry;
    }
    if (heaviest !== UNMATCHED) parent[node] = parent[column[heaviest]] = count++;
  }
  for (let node = 0; node < size; node++) if (parent[node] === UNMATCHED) parent[node] = count++;
  if (count === size || count < FEWEST_NODES) return undefined;

  meter.check();
  const coarse = new MatrixBuilder(count);
  forEachEntry(fine, (a, b, entry) => {
    if (parent[a] !== parent[b]) coarse.add(parent[a], parent[b], value[entry]);
  });
  return { fine, coarse: coarse.build(), parent, parts: groupIndices(parent, count).members };
}

/** Groups the nodes that have the same neighbours, by partition refinement. */
function twinClasses(graph: SparseMatrix): Groups {
  const { size } = graph;
  const classOf = new Int32Array(size);
  const population = new Int32Array(size);
  const successor = new Int32Array(size);
  const splitBy = new Int32Array(size).fill(-1);
  population[0] = size;
  for (let splitter = 0, count = 1; splitter < size; splitter++) {
    const leaving = neighbors(graph, splitter);
    for (const node of leaving) population[classOf[node]]--;
    for (const node of leaving) {
      const old = classOf[node];
      if (splitBy[old] !== splitter) successor[old] = population[old] === 0 ? old : count++;
      splitBy[old] = splitter;
      classOf[node] = successor[old];
      population[successor[old]]++;
    }
  }
  return groupIndices(classOf, size);
}
