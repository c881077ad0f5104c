import { assertEquals, assertThrows } from "@std/assert";
import { DotError, parse, render } from "../mod.ts";
import { graphAround } from "./graph.ts";
import { GraphState, stateOf } from "./graph_state.ts";
import { addRandomStatements, heard, randomStart } from "./testing.ts";

Deno.test("a graph that is unpacked takes further statements as its original does", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const original = addRandomStatements(randomStart(seed), seed);
    const packed = stateOf(original).packFor({ onWarning() {} });
    addRandomStatements(original, -seed);
    const copy = addRandomStatements(graphAround(GraphState.unpack(packed)), -seed);
    const options = { format: "dot_json" };
    assertEquals(heard(copy, options), heard(original, options), `seed ${seed}`);
  }
});

Deno.test("changes to a corrected graph reach an exact render, in their subgraphs", () => {
  const source = 'graph { subgraph s { a [label="x\r\ny"] } }';
  const [corrected, exact] = [parse(source), parse(source, { exact: true })].map((graph) =>
    render(addRandomStatements(graph, 1), { format: "canon", exact: true })
  );
  assertEquals(corrected, exact);
});

Deno.test("a source that only corrections can read fails an exact render, and no change", () => {
  const graph = parse("graph\u3000G { a }").node("b");
  assertEquals(graph.nodes.length, 2);
  assertEquals(assertThrows(() => render(graph, { exact: true }), DotError).code, "syntax");
});
