/** A graph that is given as a plain object. */

import { walkTree } from "../../core/model/traversal.ts";
import * as dotloom from "../../mod.ts";
import type { Defaults, Graph, Subgraph } from "./types.ts";

export function fromObject(root: Graph, given: Defaults): dotloom.Graph {
  const { name, directed, strict } = root;
  const graph = new dotloom.Graph({ name: name?.toString(), directed, strict });
  setDefaults(graph, given);
  const { entered, left } = build(root, graph);

  // Unlike DOT's defaults, `nodeAttributes` reach a member wherever it was first named. An inner
  // subgraph's beat an outer's, an earlier one's beat its sibling's, and the node's own beat all.
  setOnMembers(graph, given);
  for (const { built, object } of left.reverse()) setOnMembers(built, object);
  for (const { name, attributes } of entered.flatMap(({ object }) => object.nodes ?? [])) {
    graph.node(String(name), attributes ?? {});
  }
  return graph;
}

/** The graph or one of its subgraphs, as it is given and as it is built. */
interface Part {
  readonly object: Subgraph;
  readonly built: dotloom.Subgraph;
}

/** Builds all but the nodes' attributes, depth first. Lists the parts on the way down and up. */
function build(root: Graph, graph: dotloom.Graph): { entered: Part[]; left: Part[] } {
  const entered: Part[] = [];
  const left: Part[] = [];
  const open: Part[] = [];
  const enter = (object: Subgraph): boolean => {
    const part = { object, built: open.at(-1)?.built.subgraph(object.name?.toString()) ?? graph };
    addMembers(part);
    entered.push(part);
    open.push(part);
    return true;
  };
  walkTree<Subgraph>(root, ({ subgraphs }) => subgraphs ?? [], enter, () => left.push(open.pop()!));
  return { entered, left };
}

function addMembers({ object, built }: Part): void {
  setDefaults(built, object);
  for (const { name } of object.nodes ?? []) built.node(required(name, "nodes must have a name"));
  for (const { tail, head, attributes } of object.edges ?? []) {
    const from = required(tail, "edges must have a tail");
    built.edge(from, required(head, "edges must have a head"), attributes ?? {});
  }
}

function setDefaults(part: dotloom.Subgraph, { graphAttributes, edgeAttributes }: Defaults): void {
  part.set(graphAttributes ?? {}).edgeDefaults(edgeAttributes ?? {});
}

function setOnMembers(part: dotloom.Subgraph, { nodeAttributes }: Defaults): void {
  if (!nodeAttributes) return;
  for (const { name } of part.nodes) part.node(name, nodeAttributes);
}

/** A malformed object is the program's fault, not the graph's, so this is no `DotError`. */
function required(name: unknown, complaint: string): string {
  if (name === undefined) throw new Error(complaint);
  return String(name);
}
