/** A graph under construction as plain data, which can cross to another thread or become a copy. */

import type { Place, Warn } from "../diagnostics.ts";
import type { Limits } from "../limits.ts";
import { Attributes, type ObjectKind, UNSET, type Value, type Values } from "./attributes.ts";
import { GraphBuilder, type GraphHeader } from "./graph_builder.ts";
import type { Scope } from "./scope.ts";
import type { SourceEdge, SourceNode, SourceSubgraph } from "./source_graph.ts";

/** Objects refer to one another by their indices. Later changes to the graph do not reach it. */
export interface Snapshot {
  readonly header: GraphHeader;
  readonly rootDefaults: SavedDefaults;
  /** The sets of defaults that objects were created under, each of which many objects share. */
  readonly inherited: readonly SavedValues[];
  /** In creation order, as are nodes and edges. */
  readonly subgraphs: readonly SavedSubgraph[];
  readonly nodes: readonly SavedNode[];
  readonly edges: readonly SavedEdge[];
  readonly anonymousObjects: number;
}

/** `null` stands for {@link UNSET}, which is told by its identity and so cannot be copied. */
type SavedValues = readonly (readonly [name: string, value: Value | null])[];

type SavedDefaults = Readonly<Record<ObjectKind, SavedValues>>;

interface SavedObject {
  /** A position in the snapshot's `inherited`. */
  readonly inherited: number;
  readonly own: SavedValues | undefined;
  readonly place: Place | undefined;
}

interface SavedNode extends SavedObject, Pick<SourceNode, "name" | "givenName"> {}

interface SavedEdge extends SavedObject, Pick<SourceEdge, "key"> {
  readonly tail: number;
  readonly head: number;
}

interface SavedSubgraph extends SavedObject, Pick<SourceSubgraph, "name" | "givenName"> {
  readonly parent: number;
  readonly defaults: SavedDefaults;
  readonly nodes: readonly number[];
  readonly edges: readonly number[];
}

export function snapshotOf({ root, scopes, anonymousObjects }: GraphBuilder): Snapshot {
  const positions = new Map<Values, number>();
  const save = ({ attributes, place }: SourceNode | SourceEdge | Scope): SavedObject => {
    const { inherited, own } = attributes;
    if (!positions.has(inherited)) positions.set(inherited, positions.size);
    return { inherited: positions.get(inherited)!, own: own && saveValues(own), place };
  };
  return {
    header: {
      name: root.givenName,
      directed: root.directed,
      strict: root.strict,
      place: root.place,
    },
    rootDefaults: saveDefaults(root),
    subgraphs: scopes.slice(1).map((scope) => ({
      name: scope.name,
      givenName: scope.givenName,
      parent: scope.parent!.index,
      defaults: saveDefaults(scope),
      nodes: scope.nodes.map(({ index }) => index),
      edges: scope.edges.map(({ index }) => index),
      ...save(scope),
    })),
    nodes: root.nodes.map((node) => ({
      name: node.name,
      givenName: node.givenName,
      ...save(node),
    })),
    edges: root.edges.map((edge) => (
      { tail: edge.tail.index, head: edge.head.index, key: edge.key, ...save(edge) }
    )),
    inherited: [...positions.keys()].map(saveValues),
    anonymousObjects,
  };
}

/** A builder that holds what the first one held, and that takes further statements as it would. */
export function restore(snapshot: Snapshot, limits: Limits, warn: Warn): GraphBuilder {
  const builder = new GraphBuilder(snapshot.header, limits, warn);
  const { root } = builder;
  const inherited = snapshot.inherited.map(restoreValues);
  const attributesOf = (kind: ObjectKind, { inherited: at, own }: SavedObject): Attributes =>
    new Attributes(root.defaults[kind], inherited[at], own && restoreValues(own));

  builder.anonymousObjects = snapshot.anonymousObjects;
  restoreDefaults(root, snapshot.rootDefaults);
  for (const saved of snapshot.nodes) {
    builder.addNode(saved.name, saved.givenName, attributesOf("node", saved), saved.place);
  }
  for (const saved of snapshot.edges) {
    const [tail, head] = [root.nodes[saved.tail], root.nodes[saved.head]];
    builder.addEdge(tail, head, saved.key, attributesOf("edge", saved), saved.place);
  }
  for (const saved of snapshot.subgraphs) {
    const { name, givenName, place } = saved;
    const parent = builder.scopes[saved.parent];
    const scope = builder.addScope(parent, name, givenName, attributesOf("graph", saved), place);
    restoreDefaults(scope, saved.defaults);
    for (const index of saved.nodes) scope.admitNode(root.nodes[index]);
    for (const index of saved.edges) scope.admitEdge(root.edges[index]);
  }
  return builder;
}

function saveValues(values: Values): SavedValues {
  return Array.from(values, ([name, value]) => [name, value === UNSET ? null : value]);
}

function restoreValues(saved: SavedValues): Values {
  return new Map(saved.map(([name, value]) => [name, value ?? UNSET]));
}

function saveDefaults({ defaults: { graph, node, edge } }: Scope): SavedDefaults {
  return { graph: saveValues(graph), node: saveValues(node), edge: saveValues(edge) };
}

function restoreDefaults({ defaults }: Scope, saved: SavedDefaults): void {
  for (const kind of ["graph", "node", "edge"] as const) {
    for (const [name, value] of restoreValues(saved[kind])) defaults[kind].set(name, value);
  }
}
