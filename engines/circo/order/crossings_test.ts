import { assert, assertEquals } from "@std/assert";
import { Drand48 } from "../../../core/math/random/drand48.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { simpleGraph } from "../simple_graph.ts";
import { crossingCounter, improveByRecounting, improveBySliding } from "./crossings.ts";

function randomCase(seed, repeats) {
  const random = new Drand48(seed);
  const below = (limit) => Math.floor(random.next() * limit);
  const nodes = [...Array(4 + below(12)).keys()];
  const { neighbors } = simpleGraph(nodes.map((a) => nodes.filter((b) => a < b && below(3) === 0)));
  const order = [];
  for (const node of [...nodes, ...nodes.slice(0, repeats)]) {
    order.splice(below(order.length + 1), 0, node);
  }
  return { neighbors, order: Int32Array.from(order) };
}

/** Keeps a list of started edges, and compares each edge that ends with all of them. */
function countPlainly(order, neighbors) {
  let open = [];
  let count = 0;
  order.forEach((node, place) => {
    const first = order.indexOf(node);
    for (const other of neighbors[node]) {
      const start = Math.min(first, order.indexOf(other));
      if (start === place) open.push({ start, ends: [node, other] });
      else count += open.filter((edge) => edge.start > start && !edge.ends.includes(node)).length;
    }
    if (first < place) open = open.filter(({ start }) => start !== first);
  });
  return count;
}

Deno.test("the linear count equals the plain one, also where nodes have two places", () => {
  for (let seed = 0; seed < 400; seed++) {
    const { order, neighbors } = randomCase(seed, seed % 4);
    assertEquals(crossingCounter(order, neighbors)(), countPlainly(order, neighbors), `${seed}`);
  }
});

Deno.test("sliding makes the moves that recounting makes", () => {
  const meter = new Meter(DEFAULT_LIMITS);
  let moves = 0;
  for (let seed = 0; seed < 200; seed++) {
    const { order, neighbors } = randomCase(seed, 0);
    const slid = order.slice();
    const recount = improveByRecounting(order, neighbors, meter);
    const slide = improveBySliding(slid, neighbors, meter);
    for (const node of [...neighbors.keys(), ...neighbors.keys()]) {
      const moved = recount(node);
      assertEquals([slide(node), slid], [moved, order], `${seed}`);
      if (moved) moves++;
    }
  }
  assert(moves > 200);
});
