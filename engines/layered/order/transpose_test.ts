import { assertEquals } from "@std/assert";
import { Drand48 } from "../../../core/math/random/drand48.ts";
import { orderByCluster, rankGlobally } from "../mod.ts";
import { rankNodes } from "../rank/mod.ts";
import { samples } from "../testing.ts";
import { Grid } from "./grid.ts";
import { transpose } from "./transpose.ts";

function crossings(left, right) {
  let total = 0;
  for (const [side, end] of [["incoming", "tail"], ["outgoing", "head"]]) {
    for (const a of left[side]) {
      for (const b of right[side]) {
        const lead = a[end].order - b[end].order ||
          a[`${end}Port`].offset.x - b[`${end}Port`].offset.x;
        if (lead > 0) total += a.penalty * b.penalty;
      }
    }
  }
  return total;
}

/** Judges every pair of every unsettled rank afresh. */
function transposePlainly(layers, swapsTies) {
  const unsettled = new Set(layers.keys());
  for (let gained = true; gained;) {
    gained = false;
    layers.forEach((layer, rank) => {
      if (!unsettled.delete(rank)) return;
      for (let at = 0; at + 1 < layer.length; at++) {
        const [left, right] = layer.slice(at);
        const [now, swapped] = [crossings(left, right), crossings(right, left)];
        if (!(swapped < now || (swapsTies && swapped === now && now > 0))) continue;
        layer.splice(at, 2, right, left);
        [left.order, right.order] = [at + 1, at];
        gained ||= swapped < now;
        unsettled.add(rank - 1).add(rank).add(rank + 1);
      }
    });
  }
}

Deno.test("skipping pairs that were judged before changes no swap", () => {
  const random = new Drand48(1);
  for (const { source, problem } of samples(8, 40)) {
    const graph = orderByCluster(rankNodes(problem, rankGlobally));
    const { minRank, maxRank } = graph.root;
    const swapsTies = random.next() < 0.5;
    const shuffled = graph.layers().map((layer) =>
      layer.map((vertex) => [random.next(), vertex]).sort(([a], [b]) => a - b).map(([, v]) => v)
    );
    shuffled.forEach((layer, index) => graph.setLayer(minRank + index, layer));
    const grid = new Grid(graph, minRank, maxRank);
    const lanes = shuffled.map((_, index) => {
      const rank = minRank + index;
      return { rank, start: grid.firstSlot(rank), end: grid.firstSlot(rank + 1) };
    });
    transpose(grid, lanes, { swapsTies, ignoresRankBelow: false }, () => {});
    transposePlainly(shuffled, swapsTies);
    assertEquals([...grid.position], grid.vertices.map(({ order }) => order), source);
  }
});
