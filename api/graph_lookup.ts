/** Finds the parts of a graph that a caller names, or says that they are missing. */

import { DotError } from "../core/model/diagnostics.ts";
import type { GraphEditor, Handle } from "../core/model/source/editor.ts";
import type { Scope } from "../core/model/source/scope.ts";
import type { SourceEdge, SourceNode } from "../core/model/source/source_graph.ts";
import { suggestion } from "../core/model/suggest.ts";
import { type EdgeView, edgeView } from "./graph_views.ts";

/** Finds edges by names alone, so that it finds them in a graph's exact twin too. */
export type EdgeChoice = (editor: GraphEditor) => SourceEdge[];

const VIEWED = new WeakMap<EdgeView, Handle<SourceEdge>>();

export function checkedName(name: string): string {
  if (typeof name === "string") return name;
  throw new DotError("option", `a name must be a string, not ${typeof name}`);
}

export function nodeIn(editor: GraphEditor, scope: Scope, name: string): SourceNode {
  const node = editor.builder.nodeNamed(checkedName(name));
  if (node && scope.holds(node)) return node;
  const hint = suggestion(name, editor.nodesOf(scope).map(({ givenName }) => givenName));
  const where = scope.parent ? " in this subgraph" : "";
  throw new DotError("option", `there is no node "${name}"${where}${hint}`);
}

/** Searches level by level. */
export function subgraphIn(scope: Scope, name: string): Scope | undefined {
  for (let level = [scope]; level.length > 0; level = level.flatMap(({ subgraphs }) => subgraphs)) {
    const parent = level.find(({ subgraphsByName }) => subgraphsByName.has(name));
    if (parent) return parent.subgraphsByName.get(name);
  }
}

export function edgesNamed(tail: string, head: string, key: string | undefined): EdgeChoice {
  return (editor) => {
    const edges = editor.edgesBetween(checkedName(tail), checkedName(head))
      .filter((edge) => key === undefined || edge.key === checkedName(key));
    if (edges.length > 0) return edges;
    const keyed = key === undefined ? "" : ` with the key "${key}"`;
    throw new DotError("option", `there is no edge from ${fromTo(tail, head)}${keyed}`);
  };
}

/** A view that {@link edgeViewed} knows again. */
export function viewToChoose(editor: GraphEditor, edge: SourceEdge): EdgeView {
  const view = edgeView(edge);
  VIEWED.set(view, editor.handleOfEdge(edge));
  return view;
}

/** The very edge that a view shows, by its position among those between its nodes. */
export function edgeViewed(owner: GraphEditor, view: EdgeView): EdgeChoice {
  const handle = VIEWED.get(view);
  if (!handle) {
    const cause = "an edge is given by its two nodes, or as the graph's edges or findEdges show it";
    throw new DotError("option", cause);
  }
  const { tail, head } = view;
  const position = owner.edgesBetween(tail, head).findIndex((edge) => edge === handle.target);
  return (editor) => {
    const edge = editor.edgesBetween(tail, head)[position];
    if (edge) return [edge];
    throw new DotError("option", `this edge from ${fromTo(tail, head)} is not in the graph`);
  };
}

function fromTo(tail: string, head: string): string {
  return `"${tail}" to "${head}"`;
}
