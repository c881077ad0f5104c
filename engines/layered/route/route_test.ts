import { assert, assertEquals, assertThrows } from "@std/assert";
import { boxAround, contains, padded } from "../../../core/math/geometry.ts";
import { layout } from "../../../mod.ts";
import { nodeSize } from "../../shared/drawing/placement.ts";
import {
  arrange,
  draw,
  orderByCluster,
  positionVertices,
  rankGlobally,
  routeEdges,
  splitLongEdges,
} from "../mod.ts";
import { isUnchanged, problemOf, samples, snapshot } from "../testing.ts";

function* breaches({ graph }, bounds) {
  const touches = (point, node) =>
    contains(padded(boxAround(node.center, nodeSize(node, graph.sideways)), 10), point);
  for (const { edge: { drawn }, tail: from, head: to } of graph.edgesIn(graph.root)) {
    const { splines, tail, head, label } = drawn;
    if (splines.length !== 1) {
      yield `an edge has ${splines.length} splines`;
      continue;
    }
    const [{ points, startArrow, endArrow }] = splines;
    if (points.length % 3 !== 1) yield "a spline is not made of cubics";
    if (!touches(startArrow?.tip ?? points[0], tail)) yield "an edge starts away from its tail";
    if (!touches(endArrow?.tip ?? points.at(-1), head)) yield "an edge ends away from its head";
    if (!contains(padded(bounds, 0.01), points[0])) yield "an edge starts outside the bounds";
    if (label?.placed && !contains(bounds, label.center)) yield "a label is outside the bounds";
    if (label && !label.placed && Math.abs(from.rank - to.rank) !== 1) yield "a label has no place";
  }
}

function phasesWith(accidents) {
  return {
    rank: rankGlobally,
    order: (ranking) => orderByCluster(ranking, accidents),
    position: (graph) => positionVertices(graph, "loose", accidents),
    route: (coordinates) => routeEdges(coordinates, undefined, accidents),
  };
}

Deno.test("every edge runs from its tail to its head, and routing changes no input", () => {
  for (const { source, problem, accidents } of samples(8)) {
    const phases = phasesWith(accidents);
    const coordinates = arrange({ ...problem, edgeStyle: "spline", concentrate: false }, phases);
    const inputs = () => snapshot(coordinates, coordinates.graph.layers());
    const before = inputs();
    assertEquals([...breaches(coordinates, draw(coordinates, phases).box)], [], source);
    assert(isUnchanged(before, inputs()), source);
  }
});

Deno.test("an engine can bring its own orderer", () => {
  const nameOf = ({ node }) => node.source.name;
  const order = (ranking) => {
    const graph = splitLongEdges(ranking);
    graph.setLayer(1, graph.layer(1).toSorted((a, b) => nameOf(a) < nameOf(b) ? -1 : 1));
    return graph;
  };
  const phases = { rank: rankGlobally, order, position: positionVertices, route: routeEdges };
  const coordinates = arrange(problemOf("digraph { top -> { c; a; b } }"), phases);
  const { nodes, box } = draw(coordinates, phases);
  const row = nodes.slice(1).sort((a, b) => a.center.x - b.center.x);
  assertEquals(row.map(({ source }) => source.name), ["a", "b", "c"]);
  assertEquals([...breaches(coordinates, box)], []);
});

Deno.test("dot's layout of a flat pair counts against the limits, but is not reported", () => {
  const source = `digraph { { rank=same; ${"a:e -> b:w; a:n -> b:n; ".repeat(150)} } }`;
  const phases = [];
  layout(source, { onProgress: ({ phase }) => phases.push(phase) });
  assertEquals(phases.filter((phase) => phase === "ranking").length, 1);
  const cause = "reached during routing";
  assertThrows(() => layout(source, { limits: { work: 500_000 } }), Error, cause);
});
