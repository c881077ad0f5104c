import { assert, assertEquals } from "@std/assert";
import { Dice } from "../../../conformance/generate/dice.ts";
import { createNetwork, Simplex } from "./mod.ts";

/** Edges are `[tail, head, length, weight]`. */
function solve(nodeCount, edges) {
  const [tail, head, length, weight] = [0, 1, 2, 3].map((column) =>
    edges.map((edge) => edge[column])
  );
  const rank = new Int32Array(nodeCount);
  const simplex = Simplex.start(createNetwork(nodeCount, { tail, head, length, weight }), rank);
  simplex?.optimize({ pivots: Infinity, searchSize: 30 });
  return simplex && [...rank].map((value) => value - Math.min(...rank));
}

function costOf(edges, rank) {
  if (edges.some(([tail, head, length]) => rank[head] - rank[tail] < length)) return Infinity;
  return edges.reduce((sum, [tail, head, , weight]) => sum + weight * (rank[head] - rank[tail]), 0);
}

Deno.test("the example of Gansner et al. gets the ranks of their figure 2-3", () => {
  const index = (letter) => "abcdefgh".indexOf(letter);
  const edges = "ab bc cd dh ae af eg fg gh".split(" ").map(([t, h]) => [index(t), index(h), 1, 1]);
  assertEquals(solve(8, edges), [0, 1, 2, 3, 1, 1, 2, 4]);
});

Deno.test("no ranking of a small network is cheaper than the one found", () => {
  for (let seed = 0; seed < 60; seed++) {
    const dice = new Dice(seed);
    const edgeTo = (
      head,
    ) => [dice.between(0, head - 1), head, dice.between(0, 1), dice.between(0, 5)];
    const edges = [1, 2, 3, 4].map(edgeTo).concat(
      dice.several(1, 4, () => edgeTo(dice.between(1, 4))),
    );
    let least = Infinity;
    for (let code = 0; code < 5 ** 5; code++) {
      least = Math.min(least, costOf(edges, [...code.toString(5).padStart(5, "0")].map(Number)));
    }
    assertEquals(costOf(edges, solve(5, edges)), least, `seed ${seed}`);
  }
});

Deno.test("a network in two parts is refused, and a cycle is relaxed", () => {
  assertEquals(solve(3, [[0, 1, 1, 1]]), undefined);
  const rank = solve(2, [[0, 1, 1, 1], [1, 0, 1, 1]]);
  assert(Math.abs(rank[0] - rank[1]) === 1);
});
