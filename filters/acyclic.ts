/** Breaks cycles by turning edges round. Matches Graphviz's `graphviz_acyclic`. */

import type { Graph } from "../api/graph.ts";
import { type EdgeView, edgeView } from "../api/graph_views.ts";
import type { Input } from "../api/input.ts";
import { plainValue, UNSET, type Value } from "../core/model/source/attributes.ts";
import type { Assignments } from "../core/model/source/graph_builder.ts";
import {
  describeEdge,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
} from "../core/model/source/source_graph.ts";
import { depthFirst } from "../core/model/traversal.ts";
import { type Draft, draftOf, type FilterOptions, requireDirected } from "./input.ts";

/** Options for {@link acyclic}. */
export interface AcyclicOptions extends FilterOptions {
  /**
   * Hears of each edge that closed a cycle, as it was. `isMerged` says that it is gone, because a
   * strict graph has its reverse already.
   */
  readonly onReverse?: (edge: EdgeView, isMerged: boolean) => void;
}

/**
 * Reverses enough edges to leave no cycle but loops. A reversed edge keeps its attributes and the
 * ports at its nodes, and leaves its subgraphs.
 *
 * ```ts
 * import { acyclic } from "@dotloom/dotloom/filters";
 *
 * console.log(acyclic("digraph { a -> b; b -> a }").toString()); // digraph { a -> b; a -> b; }
 * ```
 *
 * @throws {DotError} If the graph is not directed.
 */
export function acyclic(input: Input, { onReverse, ...options }: AcyclicOptions = {}): Graph {
  const draft = draftOf(input, options);
  requireDirected(draft.source, "acyclic");
  const closing = backEdges(draft.source);
  for (const edge of closing) {
    const isMerged = !addReverse(edge, draft);
    onReverse?.(edgeView(edge), isMerged);
  }
  draft.editor.remove(closing);
  return draft.graph;
}

function backEdges({ nodes }: SourceGraph): SourceEdge[] {
  const found: SourceEdge[] = [];
  const reached = new Set<SourceNode>();
  const reach = (node: SourceNode): SourceNode | undefined =>
    reached.has(node) ? undefined : (reached.add(node), node);
  for (const start of nodes) {
    if (!reach(start)) continue;
    depthFirst(start, ({ outEdges }) => outEdges, (edge, isOnPath) => {
      if (edge.head !== edge.tail && isOnPath(edge.head)) found.push(edge);
      return reach(edge.head);
    });
  }
  return found;
}

/** Returns false if the graph cannot tell the reverse from an edge that it has. */
function addReverse(edge: SourceEdge, draft: Draft): boolean {
  const { editor, source, context: { corrections } } = draft;
  const [tail, head] = [edge.head.givenName, edge.tail.givenName];
  const parallel = editor.edgesBetween(tail, head);
  if (source.strict && parallel.length > 0) return false;
  const isKeyTaken = edge.key !== undefined && parallel.some(({ key }) => key === edge.key);
  if (isKeyTaken) {
    if (!corrections.allows("lost-member")) return false;
    const message = `the output keeps ${describeEdge(edge, source)}, without its key`;
    corrections.report("lost-member", message, edge.place);
  }
  const { builder, builder: { root } } = editor;
  const [from, to] = [builder.node(root, tail), builder.node(root, head)];
  const reverse = builder.edge(root, from, to, isKeyTaken ? undefined : edge.key, edge.place)!;
  const strayPort = strayHeadPort(edge, draft);
  builder.setEdgeAttributes(reverse, [...differences(edge, reverse), ...strayPort]);
  return true;
}

/** Until some edge has a `tailport`, Graphviz copies a head's port to the tail and leaves it too. */
function strayHeadPort({ attributes, place }: SourceEdge, { editor, context }: Draft): Assignments {
  const port = attributes.value("headport");
  if (!port || attributes.declared.has("tailport")) return [];
  editor.builder.declareUnattached("edge", ["tailport"]);
  if (!port.text) return [];
  if (!context.corrections.allows("lost-member")) return [["headport", port]];
  context.corrections.report("lost-member", "the output keeps a port at its own node", place);
  return [];
}

const AT_OTHER_END = new Map([["tailport", "headport"], ["headport", "tailport"]]);

/** What the reverse needs beyond its defaults, which may not be those that reached the edge. */
function differences(edge: SourceEdge, reverse: SourceEdge): Assignments {
  const names = new Set([...edge.attributes.declared.keys(), ...AT_OTHER_END.keys()]);
  return [...names].flatMap((name): [string, Value][] => {
    const wanted = edge.attributes.value(AT_OTHER_END.get(name) ?? name) ?? UNSET;
    const present = reverse.attributes.value(name) ?? UNSET;
    if (wanted.text === present.text && wanted.html === present.html) return [];
    return [[name, wanted === UNSET ? plainValue("") : wanted]];
  });
}
