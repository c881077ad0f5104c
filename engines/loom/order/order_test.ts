import { assertEquals } from "@std/assert";
import { generateGraph } from "../../../conformance/generate/graph.ts";
import { toDot } from "../../../conformance/generate/statement.ts";
import { tangle } from "../../../conformance/generate/tangle.ts";
import { problemOf } from "../../layered/testing.ts";
import { rankNodes } from "../rank.ts";
import { readCompoundGraph } from "../read.ts";
import { Blocks } from "./blocks.ts";
import { bundleEdges } from "./bundles.ts";
import { costOf } from "./cost.ts";
import { findPrecedence } from "./precedence.ts";
import { sortedBy } from "./sequence.ts";
import { Sifter } from "./sift.ts";
import { sweep } from "./sweep.ts";

Deno.test("the cost that sifting keeps track of is the one that counting gives", () => {
  for (let index = 0; index < 100; index++) {
    for (const source of [tangle(9, index), toDot(generateGraph("dot", 9, index))]) {
      const problem = problemOf(source);
      const { meter } = problem.sizing.context;
      const ranks = rankNodes(readCompoundGraph(problem));
      const bundles = bundleEdges(ranks);
      const blocks = new Blocks(ranks, bundles, false);
      const precedence = findPrecedence(ranks, blocks, bundles);
      const sequence = sweep(
        blocks,
        precedence,
        sortedBy(blocks, precedence, blocks.written),
        "up",
        meter,
      );
      const sifter = new Sifter({ blocks, precedence, meter }, {
        sequence,
        cost: costOf(blocks, sequence, meter),
      });
      let draws = index;
      for (let unit = 0; unit < blocks.count; unit++) {
        if (blocks.side[unit] > 0 || unit === blocks.root || blocks.isEmpty(unit)) continue;
        sifter.sift(unit, { noise: () => (draws += 37) % 101, followsWriting: false });
      }
      assertEquals(sifter.cost, costOf(blocks, sifter.sequence, meter), source);
      assertEquals([...sifter.sequence.toSorted()], [...blocks.side.keys()], source);
    }
  }
});
