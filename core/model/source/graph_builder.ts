/** Builds a source graph statement by statement, with the meaning that cgraph gives each. */

import type { Place, Warn } from "../diagnostics.ts";
import { enforceLimit, type Limits } from "../limits.ts";
import { appended, sortIfNeeded } from "../lists.ts";
import { Attributes, type ObjectKind, UNSET, type Value, type Values } from "./attributes.ts";
import { type OpenNode, Scope } from "./scope.ts";
import type { SourceEdge, SourceGraph, SourceNode } from "./source_graph.ts";

export interface GraphHeader {
  readonly name: string | undefined;
  readonly directed: boolean;
  readonly strict: boolean;
  readonly place?: Place;
}

export type Assignments = readonly (readonly [name: string, value: Value])[];

export interface EdgeEnd {
  readonly node: OpenNode;
  readonly port: Value | undefined;
}

/** One thing that a statement did: it opened a subgraph, set defaults, or gave a scope a member. */
export type Step =
  | { readonly kind: "subgraph"; readonly scope: Scope }
  | { readonly kind: "node"; readonly scope: Scope; readonly member: OpenNode }
  | { readonly kind: "edge"; readonly scope: Scope; readonly member: SourceEdge }
  | {
    readonly kind: "defaults";
    readonly scope: Scope;
    readonly of: ObjectKind;
    readonly assignments: Assignments;
  };

/** The label of a node that nothing has given one. */
export const NAME_AS_LABEL: Value = { ...UNSET, text: "\\N" };

const NO_VALUES: Values = new Map();

export class GraphBuilder {
  readonly root: Scope & SourceGraph;
  /** By index, so the root is first. */
  readonly scopes: Scope[];
  /** How the graph came about. With its members' own attributes, it is enough to build it again. */
  readonly history: Step[] = [];
  /** Attributes whose statements had nothing to set them on. They are declared all the same. */
  readonly unattached: Record<"node" | "edge", Set<string>> = { node: new Set(), edge: new Set() };
  /** Whoever goes on building may take over the warnings. */
  warn: Warn;
  readonly #limits: Limits;
  readonly #nodesByName = new Map<string, OpenNode>();
  /** Edges that a later statement can name again: keyed ones, and all of a strict graph's. */
  readonly #edgesByEnds = new Map<string, SourceEdge[]>();
  /** The defaults that each scope sees, shared by its objects until a default changes. */
  readonly #visible: Record<ObjectKind, Map<Scope, Values>> = {
    graph: new Map(),
    node: new Map(),
    edge: new Map(),
  };
  #copiedDefaults = 0;
  /** How many objects have been given a serial number in place of a name. */
  #anonymousObjects = 0;

  constructor({ name, directed, strict, place }: GraphHeader, limits: Limits, warn: Warn) {
    this.#limits = limits;
    this.warn = warn;
    const root = new Scope(0, this.#printedName(name), name, undefined, place);
    this.root = Object.assign(root, { directed, strict });
    this.scopes = [root];
    root.defaults.node.set("label", NAME_AS_LABEL);
  }

  /** Puts every list in the order that {@link SourceGraph} promises. Building may go on after. */
  finish(): SourceGraph {
    for (const { nodes, edges } of this.scopes.slice(1)) {
      sortIfNeeded(nodes, byIndex);
      sortIfNeeded(edges, byIndex);
    }
    for (const { outEdges, inEdges } of this.root.nodes) {
      sortIfNeeded(outEdges, (a, b) => a.head.index - b.head.index);
      sortIfNeeded(inEdges, (a, b) => a.tail.index - b.tail.index);
    }
    return this.root;
  }

  /** Opens a new subgraph of `parent`, or the one that already has this name there. */
  subgraph(parent: Scope, name: string | undefined, place?: Place): Scope {
    const known = name === undefined ? undefined : parent.subgraphsByName.get(name);
    if (known) return known;
    enforceLimit(this.#limits, "nesting", parent.depth + 1, "nested subgraphs", place);
    const attributes = this.#newAttributes(parent, "graph");
    const index = this.scopes.length;
    const scope = new Scope(index, this.#printedName(name), name, parent, place, attributes);
    this.scopes.push(scope);
    parent.subgraphs.push(scope);
    if (name !== undefined) parent.subgraphsByName.set(name, scope);
    this.history.push({ kind: "subgraph", scope });
    return scope;
  }

  /** Finds or creates a node, and makes it a member of `scope`. */
  node(scope: Scope, name: string, place?: Place): OpenNode {
    const known = this.#nodesByName.get(name);
    if (known && scope.holds(known)) return known;
    const node = known ?? this.#addNode(scope, name, place);
    scope.admitNode(node);
    this.history.push({ kind: "node", scope, member: node });
    return node;
  }

  nodeNamed(name: string): OpenNode | undefined {
    return this.#nodesByName.get(name);
  }

  setNodeAttributes(nodes: readonly SourceNode[], assignments: Assignments): void {
    this.#declare("node", assignments);
    if (nodes.length === 0) this.declareUnattached("node", assignments.map(([name]) => name));
    for (const node of nodes) assign(node.attributes, assignments);
  }

  setEdgeAttributes(edge: SourceEdge, assignments: Assignments): void {
    this.#declare("edge", assignments);
    assign(edge.attributes, assignments);
  }

  /** Joins every end in each group to every end in the next, as an edge statement does. */
  connect(
    scope: Scope,
    groups: readonly (readonly EdgeEnd[])[],
    assignments: Assignments,
    place?: Place,
    onEdge?: (edge: SourceEdge) => void,
  ): void {
    const key = assignments.findLast(([name]) => name === "key")?.[1].text;
    const settings = key === undefined ? assignments : assignments.filter(isNotKey);
    this.#declare("edge", settings);
    let isAttached = false;
    for (let i = 1; i < groups.length; i++) {
      enforceLimit(this.#limits, "edges", groups[i - 1].length * groups[i].length, "edges", place);
      for (const from of groups[i - 1]) {
        for (const to of groups[i]) {
          const edge = this.edge(scope, from.node, to.node, key, place);
          if (!edge) continue;
          // An undirected edge may have been found again from its other end.
          const reversed = edge.tail !== from.node;
          this.#setPort(edge, "tailport", reversed ? to.port : from.port);
          this.#setPort(edge, "headport", reversed ? from.port : to.port);
          assign(edge.attributes, settings);
          onEdge?.(edge);
          isAttached = true;
        }
      }
    }
    if (!isAttached) this.declareUnattached("edge", settings.map(([name]) => name));
  }

  declareUnattached(kind: "node" | "edge", names: readonly string[]): void {
    for (const name of names) this.unattached[kind].add(name);
    this.#declare(kind, names.map((name) => [name, UNSET]));
  }

  /** A `graph`, `node` or `edge` statement. It affects only objects that are created later. */
  setDefaults(scope: Scope, kind: ObjectKind, assignments: Assignments): void {
    for (const [name, given] of kind === "edge" ? assignments.filter(isNotKey) : assignments) {
      const value = scope.parent ? given : { ...given, rootDefault: true };
      const isNew = !this.root.defaults[kind].has(name);
      if (isNew) this.root.defaults[kind].set(name, UNSET);
      if (kind === "graph") {
        if (isNew || scope.defaults.graph.has(name)) pinInSubgraphs(scope, name);
        if (scope.parent) assign(scope.attributes, [[name, value]]);
      }
      scope.defaults[kind].set(name, value);
    }
    this.history.push({ kind: "defaults", scope, of: kind, assignments });
    // A scope without subgraphs is the only one that can see its own defaults.
    if (scope.subgraphs.length > 0) this.#visible[kind].clear();
    else this.#visible[kind].delete(scope);
  }

  /** Finds or creates an edge in `scope`, which holds both ends. A strict graph may refuse it. */
  edge(
    scope: Scope,
    tail: OpenNode,
    head: OpenNode,
    key: string | undefined,
    place: Place | undefined,
  ): SourceEdge | undefined {
    const { strict } = this.root;
    const known = strict || key !== undefined ? this.#findEdge(tail, head, key) : undefined;
    if (known && scope.holds(known)) return known;
    if (!known && strict && this.#edgesBetween(tail, head).some((other) => scope.holds(other))) {
      const ends = `"${tail.givenName}" to "${head.givenName}"`;
      this.warn("syntax", `a strict graph ignores a second edge from ${ends}`, place);
      return undefined;
    }
    const edge = known ?? this.#addEdge(scope, tail, head, key, place);
    scope.admitEdge(edge);
    this.history.push({ kind: "edge", scope, member: edge });
    return edge;
  }

  /** Keeps later statements from finding a member again. It stays in every list. */
  forget(member: SourceNode | SourceEdge): void {
    if ("givenName" in member) return void this.#nodesByName.delete(member.givenName);
    const edges = this.#edgesBetween(member.tail, member.head);
    if (edges.includes(member)) edges.splice(edges.indexOf(member), 1);
  }

  #addNode(scope: Scope, givenName: string, place: Place | undefined): OpenNode {
    const index = this.root.nodes.length;
    enforceLimit(this.#limits, "nodes", index + 1, "nodes", place);
    const name = this.#printedName(givenName);
    const attributes = this.#newAttributes(scope, "node");
    const node = { index, name, givenName, attributes, place, outEdges: [], inEdges: [] };
    this.#nodesByName.set(givenName, node);
    this.root.nodes.push(node);
    return node;
  }

  #addEdge(
    scope: Scope,
    tail: OpenNode,
    head: OpenNode,
    key: string | undefined,
    place: Place | undefined,
  ): SourceEdge {
    const index = this.root.edges.length;
    enforceLimit(this.#limits, "edges", index + 1, "edges", place);
    if (isAnonymous(key)) this.#anonymousObjects++;
    const edge = { index, tail, head, key, attributes: this.#newAttributes(scope, "edge"), place };
    this.root.edges.push(edge);
    tail.outEdges = appended(tail.outEdges, edge);
    head.inEdges = appended(head.inEdges, edge);
    if (this.root.strict || key !== undefined) this.#edgesBetween(tail, head).push(edge);
    return edge;
  }

  #findEdge(tail: SourceNode, head: SourceNode, key: string | undefined): SourceEdge | undefined {
    const matches = (edge: SourceEdge): boolean => key === undefined || edge.key === key;
    return this.#edgesBetween(tail, head).find(matches) ??
      (this.root.directed ? undefined : this.#edgesBetween(head, tail).find(matches));
  }

  #edgesBetween(tail: SourceNode, head: SourceNode): SourceEdge[] {
    const ends = `${tail.index} ${head.index}`;
    const edges = this.#edgesByEnds.get(ends) ?? [];
    this.#edgesByEnds.set(ends, edges);
    return edges;
  }

  #setPort(edge: SourceEdge, name: string, port: Value | undefined): void {
    if (port) this.setEdgeAttributes(edge, [[name, port]]);
  }

  #declare(kind: ObjectKind, assignments: Assignments): void {
    const declared = this.root.defaults[kind];
    for (const [name] of assignments) if (!declared.has(name)) declared.set(name, UNSET);
  }

  #newAttributes(scope: Scope, kind: ObjectKind): Attributes {
    return new Attributes(this.root.defaults[kind], this.#visibleDefaults(scope, kind));
  }

  #visibleDefaults(scope: Scope, kind: ObjectKind): Values {
    const cache = this.#visible[kind];
    let values = cache.get(scope);
    if (values) return values;
    const unresolved: Scope[] = [];
    for (let host: Scope | undefined = scope; host && !values; host = host.parent) {
      unresolved.push(host);
      values = host.parent && cache.get(host.parent);
    }
    values ??= NO_VALUES;
    for (const host of unresolved.reverse()) {
      if (host.defaults[kind].size > 0) {
        values = new Map([...values, ...host.defaults[kind]]);
        this.#copiedDefaults += values.size;
        enforceLimit(this.#limits, "defaults", this.#copiedDefaults, "defaults", host.place);
      }
      cache.set(host, values);
    }
    return values;
  }

  /** Anonymous graphs, edges and names that start with `%` share one run of odd numbers. */
  #printedName(name: string | undefined): string {
    return name === undefined || isAnonymous(name) ? `%${2 * this.#anonymousObjects++ + 1}` : name;
  }
}

function isAnonymous(name: string | undefined): boolean {
  return name === undefined || name.startsWith("%");
}

function isNotKey([name]: Assignments[number]): boolean {
  return name !== "key";
}

export function byIndex(a: { index: number }, b: { index: number }): number {
  return a.index - b.index;
}

function assign(attributes: Attributes, assignments: Assignments): void {
  if (assignments.length === 0) return;
  // While a graph is built, each object's own values are in a map that was made here.
  const own = (attributes.own ??= new Map()) as Map<string, Value>;
  for (const [name, value] of assignments) own.set(name, value);
}

/** Keeps a graph attribute that is about to change from reaching subgraphs that already exist. */
function pinInSubgraphs(scope: Scope, name: string): void {
  for (const { defaults, attributes } of scope.subgraphs) {
    if (!defaults.graph.has(name)) defaults.graph.set(name, attributes.value(name) ?? UNSET);
  }
}
