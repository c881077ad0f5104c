/** The DOT formats as JSON: subgraphs and nodes in `objects`, then `edges`, linked by `_gvid`. */

import type { Context } from "../../../core/model/context.ts";
import type { Write } from "../../../core/model/pipeline.ts";
import type { ObjectKind } from "../../../core/model/source/attributes.ts";
import {
  endsOf,
  type SourceEnd,
  type SourceGraph,
  type SourceSubgraph,
} from "../../../core/model/source/source_graph.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { parseOperations } from "../../../core/model/values/xdot_operations.ts";
import { type AnnotatedGraph, type GraphObject, valueIn } from "../annotations/annotated_graph.ts";
import { FIGURE_ATTRIBUTES, withFigures } from "../annotations/figures.ts";
import { Losses } from "../annotations/losses.ts";
import { withPositions } from "../annotations/positions.ts";
import { repeatSource } from "../annotations/repeat.ts";
import { latin1Conversion } from "./latin1.ts";
import { operationList } from "./operations.ts";
import { array, indentation, object, string } from "./syntax.ts";

/** `json`: what `xdot` holds, with the drawing operations as objects. */
export const writeJson: Write = (_graph, drawing, context) =>
  toJson(withFigures(drawing(), context), true, context);

/** `json0`: what `dot` holds. */
export const writeJson0: Write = (_graph, drawing, context) =>
  toJson(withPositions(drawing(), context), false, context);

/** `dot_json`: what the source holds. */
export const writeDotJson: Write = (graph, drawing, context) =>
  repeatSource(graph, drawing, context, (bare) => toJson(bare, false, context));

/** `xdot_json`: what the source holds, with any drawing operations in it as objects. */
export const writeXdotJson: Write = (graph, drawing, context) =>
  repeatSource(graph, drawing, context, (bare) => toJson(bare, true, context));

/** The `_gvid` of each object, by its index. Nodes follow the subgraphs in one numbering. */
interface Ids {
  readonly subgraphs: readonly number[];
  readonly firstNode: number;
  readonly edges: readonly number[];
}

function toJson(drawn: AnnotatedGraph, expandsFigures: boolean, context: Context): string {
  const annotated = drawn.withOneEndPerName();
  const { graph } = annotated;
  const subgraphs = preorder(graph.subgraphs, (subgraph) => subgraph.subgraphs);
  const ids = numberObjects(graph, subgraphs);
  const conversion = latin1Conversion(graph, context.corrections);
  const text = conversion ? (raw: string) => string(conversion.ofSource(raw)) : string;
  const [ofGraph, ofNode, ofEdge] = (["graph", "node", "edge"] as const).map((kind) =>
    attributeWriter(annotated, kind, text, expandsFigures, context)
  );

  const losses = new Losses(graph, context.corrections);
  const idOfEnd = ({ index, cluster }: SourceEnd): number =>
    cluster ? ids.subgraphs[cluster.index] : ids.firstNode + index;
  const objects = [
    ...subgraphs.map((subgraph) => [
      `"name": ${text(losses.nameOf(subgraph))}`,
      ...ofGraph(subgraph, 3),
      ...subgraphLinks(annotated, subgraph, ids),
    ]),
    ...graph.nodes.map((node) => [
      `"_gvid": ${ids.firstNode + node.index}`,
      `"name": ${text(losses.nameOf(node))}`,
      ...ofNode(node, 3),
    ]),
  ];
  const edges = graph.edges.map((edge) => [
    `"_gvid": ${ids.edges[edge.index]}`,
    `"tail": ${idOfEnd(edge.tail)}`,
    `"head": ${idOfEnd(edge.head)}`,
    ...ofEdge(edge, 3),
  ]);
  return object([
    `"name": ${text(losses.nameOf(graph))}`,
    `"directed": ${graph.directed}`,
    `"strict": ${graph.strict}`,
    ...ofGraph(graph, 1),
    `"_subgraph_cnt": ${subgraphs.length}`,
    ...objectList("objects", objects, context),
    ...objectList("edges", edges, context),
  ], 0) + "\n";
}

function numberObjects(graph: SourceGraph, subgraphs: readonly SourceSubgraph[]): Ids {
  const positionsByIndex = (objects: readonly GraphObject[]) => {
    const positions = new Array<number>(objects.length + 1);
    objects.forEach(({ index }, position) => positions[index] = position);
    return positions;
  };
  return {
    subgraphs: positionsByIndex(subgraphs),
    firstNode: subgraphs.length,
    edges: positionsByIndex(endsOf(graph).flatMap(({ outEdges }) => outEdges)),
  };
}

/** Makes the function that lists an object's attributes: all that are not empty, and `label`. */
function attributeWriter(
  annotated: AnnotatedGraph,
  kind: ObjectKind,
  text: (raw: string) => string,
  expandsFigures: boolean,
  { warn, corrections, meter }: Context,
): (object: GraphObject, depth: number) => string[] {
  const columns = annotated.columns(kind).map((column) => ({
    ...column,
    key: text(column.name) + ": ",
    holdsFigures: expandsFigures && Object.values(FIGURE_ATTRIBUTES).includes(column.name),
  }));
  const conversion = latin1Conversion(annotated.graph, corrections);
  return (object, depth) => {
    const members: string[] = [];
    meter.spend(100);
    for (const column of columns) {
      const value = valueIn(column, object);
      if (!value.text && column.name !== "label") continue;
      meter.spend(10 * value.text.length);
      if (!column.holdsFigures) {
        members.push(column.key + text(value.text));
        continue;
      }
      const { operations, complete } = parseOperations(value.text);
      if (!complete) {
        warn("attribute", `${column.name} is cut short where it is malformed`, object.place);
      }
      const listed = conversion && column.added[object.index] !== undefined
        ? operations.map(conversion.ofDrawn)
        : operations;
      members.push(column.key + operationList(listed, depth));
    }
    return members;
  };
}

function subgraphLinks(annotated: AnnotatedGraph, subgraph: SourceSubgraph, ids: Ids): string[] {
  const { nodes, edges } = annotated.membersOf(subgraph);
  const list = (name: string, numbers: readonly number[], separator: string) =>
    numbers.length === 0
      ? []
      : [`"${name}": [\n${indentation(4)}${numbers.join(separator)}\n${indentation(3)}]`];
  const inCreationOrder = edges.toSorted((a, b) => a.index - b.index);
  return [
    `"_gvid": ${ids.subgraphs[subgraph.index]}`,
    ...list("subgraphs", subgraph.subgraphs.map(({ index }) => ids.subgraphs[index]), ",\n"),
    ...list("nodes", nodes.map(({ index }) => ids.firstNode + index), ","),
    ...list("edges", inCreationOrder.map(({ index }) => ids.edges[index]), ","),
  ];
}

function objectList(name: string, objects: readonly string[][], { meter }: Context): string[] {
  if (objects.length === 0) return [];
  const items = objects.map((members) => {
    const item = object(members, 2);
    meter.spend(item.length);
    return item;
  });
  return [`"${name}": ${array(items, 1)}`];
}
