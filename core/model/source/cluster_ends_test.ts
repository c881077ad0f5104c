import { assert, assertEquals } from "@std/assert";
import { contextOf } from "../../../api/options.ts";
import { AnnotatedGraph } from "../../../render/formats/annotations/annotated_graph.ts";
import { toSource } from "../../../render/formats/dot/source.ts";
import { parseGraphs } from "../../parse/mod.ts";
import { DEFAULT_LIMITS } from "../limits.ts";
import { withClusterEnds } from "./cluster_ends.ts";
import { endsOf } from "./source_graph.ts";

function resolve(body) {
  const warnings = [];
  const warn = (_code, message) => warnings.push(message);
  const [source] = parseGraphs(`digraph { ${body} }`, DEFAULT_LIMITS, warn);
  return { source, graph: withClusterEnds(source, warn), warnings };
}

const names = (objects) => objects.map(({ name }) => name);

Deno.test("a cluster's name is no node, and its edges share one end", () => {
  const { graph } = resolve("b -> cluster_x -> c; subgraph s { subgraph cluster_x { a } }");
  const [outer] = graph.subgraphs;
  assertEquals(names(graph.nodes), ["b", "c", "a"]);
  assertEquals(endsOf(graph).map(({ index }) => index), [0, 1, 2, 3]);
  assertEquals(endsOf(graph).map(({ serial }) => serial), [0, 2, 3, 1]);
  assert(graph.edges[0].head === graph.edges[1].tail);
  assert(graph.edges[0].head.cluster === outer.subgraphs[0]);
  assertEquals(names(outer.clusterEnds), ["cluster_x"]);
});

Deno.test("an edge cannot end at a cluster that holds its other end", () => {
  const { source, graph, warnings } = resolve(
    "subgraph cluster_x { a subgraph cluster_y {} } a -> cluster_x -> cluster_y",
  );
  assert(graph === source);
  assertEquals(warnings.length, 2);
});

Deno.test("edges at clusters are written as the source stated them", () => {
  const { graph } = resolve("subgraph cluster_x { a } subgraph s { cluster_x -> b [key=k] }");
  const text = toSource(new AnnotatedGraph(graph, undefined), contextOf({}));
  assertEquals(
    text.slice(text.indexOf("subgraph s")).replace(/\s+/g, " "),
    "subgraph s { cluster_x -> b [key=k]; } } ",
  );
});
