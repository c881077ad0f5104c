/**
 * `mode=sgd`: moves one pair of nodes at a time, in the plane. Zheng, Pawar and Goodman, "Graph
 * Drawing by Stochastic Gradient Descent", IEEE TVCG 25(9), 2019. Matches Graphviz's `sgd`.
 */

import { hypot } from "../../core/math/hypot.ts";
import { exp, log } from "../../core/math/pow.ts";
import { MersenneTwister } from "../../core/math/random/mersenne_twister.ts";
import { withSubsetLengths } from "./distances/network.ts";
import { dijkstra } from "./distances/paths.ts";
import type { Problem } from "./problem.ts";

/** Each term takes three numbers: an unpinned node, another node, and their ideal distance. */
const TERM = 3;

/** Always runs every iteration; `epsilon` only sets the last step size. Pinned nodes stay. */
export function descendStochastically(problem: Problem): void {
  const { iterations, epsilon, context: { meter } } = problem;
  const terms = termsOf(problem);
  let lightest = Infinity;
  let heaviest = 0;
  for (let at = 0; at < terms.length; at += TERM) {
    const weight = terms[at + 2] && weightOf(terms[at + 2]);
    lightest = Math.min(lightest, weight);
    heaviest = Math.max(heaviest, weight);
  }
  const firstRate = 1 / lightest;
  const decay = log(firstRate / (epsilon / heaviest)) / (iterations - 1);
  const random = new MersenneTwister(0);
  for (let iteration = 0; iteration < iterations; iteration++) {
    meter.report("placing", iteration / iterations);
    meter.spend(terms.length);
    shuffle(terms, random);
    sweep(terms, firstRate * exp(-decay * iteration), problem);
  }
}

/** Unconnected pairs leave zeroed terms at the end. As in Graphviz, those are shuffled too. */
function termsOf({ network, pinned, settings, context: { meter } }: Problem): Float32Array {
  meter.report("measuring distances");
  const free = pinned.filter((isPinned) => !isPinned).length;
  const terms = new Float32Array(TERM * (free * network.size - free * (free + 1) / 2));
  let at = 0;
  const lengths = settings.model === "subset" ? withSubsetLengths(network, meter) : network;
  const visit = (source: number, node: number, distance: number): void => {
    if (node > source && !pinned[node]) return;
    terms[at++] = source;
    terms[at++] = node;
    terms[at++] = distance;
  };
  const search = dijkstra(lengths, meter, { visit });
  for (let node = 0; node < pinned.length; node++) if (!pinned[node]) search(node);
  return terms;
}

function shuffle(terms: Float32Array, random: MersenneTwister): void {
  for (let last = terms.length / TERM - 1; last > 0; last--) {
    const other = random.upTo(last);
    for (let part = 0; part < TERM; part++) {
      const value = terms[TERM * last + part];
      terms[TERM * last + part] = terms[TERM * other + part];
      terms[TERM * other + part] = value;
    }
  }
}

function sweep(terms: Float32Array, rate: number, { axes: [x, y], pinned }: Problem): void {
  for (let at = 0; at < terms.length; at += TERM) {
    const a = terms[at] | 0;
    const b = terms[at + 1] | 0;
    const ideal = terms[at + 2];
    const dx = x[a] - x[b];
    const dy = y[a] - y[b];
    const distance = hypot(dx, dy);
    if (distance === 0) continue;
    // Unlike `Math.min`, the comparison below also takes a full step if the rate is NaN.
    const share = rate * weightOf(ideal);
    const shift = (share < 1 ? share : 1) * (distance - ideal) / (2 * distance);
    x[a] -= shift * dx;
    y[a] -= shift * dy;
    if (pinned[b]) continue;
    x[b] += shift * dx;
    y[b] += shift * dy;
  }
}

function weightOf(distance: number): number {
  return Math.fround(1 / Math.fround(distance * distance));
}
