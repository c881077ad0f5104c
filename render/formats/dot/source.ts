/** Writes a graph as DOT, statement for statement as Graphviz's cgraph does. */

import type { Context } from "../../../core/model/context.ts";
import {
  type ObjectKind,
  plainValue,
  UNSET,
  type Value,
} from "../../../core/model/source/attributes.ts";
import {
  byVisitOrder,
  endsOf,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../../../core/model/source/source_graph.ts";
import {
  type AnnotatedGraph,
  type Column,
  type GraphObject,
  valueIn,
} from "../annotations/annotated_graph.ts";
import { Losses } from "../annotations/losses.ts";
import { TextBuilder } from "../text_builder.ts";
import { DEFAULT_LINE_LENGTH, guardWhiteSpace, quote } from "./quote.ts";

const KINDS = ["graph", "node", "edge"] as const;
const SHORTEST_LINE = 60;

/** A graph or subgraph between its braces. */
interface Block {
  readonly subgraph: SourceSubgraph;
  /** The default in force for each column. */
  readonly defaults: Readonly<Record<ObjectKind, readonly Value[]>>;
  /** The indentation of its statements. */
  readonly indent: string;
  /** Whether it has no braces or statements of its own, because it says nothing. */
  readonly omitted: boolean;
  /** How many blocks had ended when it began, plus one. */
  readonly stamp: number;
  nextChild: number;
}

export function toSource(annotated: AnnotatedGraph, context: Context): string {
  return new SourceWriter(annotated.withOneEndPerName(), context).write();
}

class SourceWriter {
  readonly #annotated: AnnotatedGraph;
  readonly #graph: SourceGraph;
  readonly #columns: Readonly<Record<ObjectKind, readonly Column[]>>;
  readonly #lineLength: number;
  /** The stamp of the block that last wrote each object. One below a block's is from outside it. */
  readonly #nodeStamps: Uint32Array;
  readonly #edgeStamps: Uint32Array;
  /** Whether a statement has named each node, which a reader creates there. */
  readonly #isCreated: Uint8Array;
  readonly #losses: Losses;
  readonly #text: TextBuilder;

  constructor(annotated: AnnotatedGraph, context: Context) {
    const { graph } = annotated;
    this.#text = new TextBuilder(context);
    this.#annotated = annotated;
    this.#graph = graph;
    this.#columns = byKind((kind) => annotated.columns(kind));
    this.#lineLength = readLineLength(graph);
    this.#nodeStamps = new Uint32Array(endsOf(graph).length);
    this.#edgeStamps = new Uint32Array(graph.edges.length);
    this.#isCreated = new Uint8Array(this.#nodeStamps.length);
    this.#losses = new Losses(graph, context.corrections);
  }

  /** Subgraphs come first in each block, so an object's attributes stand in its innermost one. */
  write(): string {
    let stamp = 1;
    const root = this.#begin(this.#graph, undefined, stamp);
    const open = [root];
    for (let block = open.at(-1); block; block = open.at(-1)) {
      const child = block.subgraph.subgraphs.at(block.nextChild++);
      if (child) {
        open.push(this.#begin(child, block, stamp));
        continue;
      }
      open.pop();
      stamp++;
      if (block.omitted) continue;
      this.#writeMembers(block, root);
      this.#text.add(block.indent.slice(1) + "}\n");
    }
    return this.#text.toString();
  }

  #begin(subgraph: SourceSubgraph, parent: Block | undefined, stamp: number): Block {
    const own = byKind((kind) =>
      this.#columns[kind].map((column, i) =>
        ownDefault(subgraph, kind, column) ??
          (kind === "graph" && parent
            ? this.#notInherited(subgraph, column, parent.defaults.graph[i])
            : undefined)
      )
    );
    const defaults = byKind((kind) =>
      own[kind].map((value, i) => value ?? parent?.defaults[kind][i] ?? UNSET)
    );
    const omitted = this.#saysNothing(subgraph);
    const outer = parent?.indent ?? "";
    const indent = omitted ? outer : outer + "\t";
    if (!omitted) {
      this.#text.add(`${outer}${this.#header(subgraph)}{\n`);
      for (const kind of KINDS) this.#writeDefaults(kind, own[kind], parent, indent);
    }
    return { subgraph, defaults, indent, omitted, stamp, nextChild: 0 };
  }

  /** A subgraph that came before its parent's setting would take it, once that is written first. */
  #notInherited(subgraph: SourceSubgraph, column: Column, inForce: Value): Value | undefined {
    const value = valueIn(column, subgraph);
    if (column.added.length > 0 || isSame(value, inForce)) return undefined;
    return this.#losses.keeps(`a subgraph's own ${column.name}`, subgraph.place)
      ? value
      : undefined;
  }

  #saysNothing(subgraph: SourceSubgraph): boolean {
    const { parent, defaults } = subgraph;
    if (!parent || defaults.node.size > 0 || defaults.edge.size > 0) return false;
    const isAsParent = (column: Column): boolean =>
      valueIn(column, subgraph).text === valueIn(column, parent).text;
    return this.#losses.titleOf(subgraph) === undefined && this.#columns.graph.every(isAsParent) &&
      !this.#losses.keepsBraces(subgraph, parent);
  }

  #header(subgraph: SourceSubgraph): string {
    const { strict, directed } = this.#graph;
    const name = this.#losses.titleOf(subgraph);
    const title = name === undefined ? "" : this.#quote(name) + " ";
    if (subgraph.parent) return title && `subgraph ${title}`;
    return `${strict ? "strict " : ""}${directed ? "digraph" : "graph"} ${title}`;
  }

  #writeDefaults(
    kind: ObjectKind,
    own: readonly (Value | undefined)[],
    parent: Block | undefined,
    indent: string,
  ): void {
    const settings = this.#columns[kind].flatMap(({ name }, i) => {
      const value = own[i];
      if (!value) return [];
      const needless = parent ? isStatedEmptyByRoot(parent.subgraph, kind, name) : value === UNSET;
      return !value.text && needless ? [] : this.#setting(name, value);
    });
    if (settings.length === 0) return;
    const end = settings.length > 1 ? "\n" + indent : "";
    this.#text.add(`${indent}${kind} [${settings.join(`,\n${indent}\t`)}${end}];\n`);
  }

  #writeMembers(block: Block, root: Block): void {
    const { subgraph, stamp } = block;
    const { nodes, edges: members } = this.#annotated.membersOf(subgraph);
    const edges = subgraph.parent
      ? members.filter((edge) => !this.#wouldDouble(edge, block))
      : members;
    const connected = new Set<SourceNode>();
    for (const { tail, head } of edges) connected.add(tail).add(head);
    const ends = nodes.concat(this.#graph.clusterEnds.filter((end) => connected.has(end)));
    const ordered = subgraph.parent
      ? edges.toSorted(byVisitOrder)
      : ends.flatMap(({ outEdges }) => outEdges);
    // A node that an edge names needs a statement only for attributes.
    const visit = (node: SourceNode) => {
      if (this.#nodeStamps[node.index] >= stamp) return;
      const needsStatement = !connected.has(node) || this.#hasSettings(node, root) ||
        this.#wouldTakeDefaults(node, block);
      if (needsStatement) this.#writeNode(node, block);
      this.#isCreated[node.index] = 1;
    };
    let next = 0;
    for (const node of ends) {
      visit(node);
      for (; next < ordered.length && ordered[next].tail.index <= node.index; next++) {
        const edge = ordered[next];
        visit(edge.head);
        if (this.#edgeStamps[edge.index] < stamp) this.#writeEdge(edge, block);
      }
    }
  }

  /** An edge that two subgraphs hold is two edges to a reader, unless that can tell it again. */
  #wouldDouble(edge: SourceEdge, { stamp }: Block): boolean {
    const last = this.#edgeStamps[edge.index];
    return last > 0 && last < stamp && !this.#graph.strict && !this.#losses.keyOf(edge) &&
      this.#losses.keeps("an edge from being stated twice", edge.place);
  }

  /** A node that an edge creates takes its subgraph's defaults, even if it was made elsewhere. */
  #wouldTakeDefaults(node: SourceNode, block: Block): boolean {
    return block.subgraph.parent !== undefined && !this.#isCreated[node.index] &&
      this.#hasSettings(node, block) &&
      this.#losses.keeps(`the attributes of "${node.givenName}"`, node.place);
  }

  #hasSettings(node: SourceNode, { defaults }: Block): boolean {
    return this.#columns.node.some((column, i) => !isSame(valueIn(column, node), defaults.node[i]));
  }

  #writeNode(node: SourceNode, block: Block): void {
    const settings = this.#nodeStamps[node.index] ? [] : this.#settings(node, "node", block);
    this.#writeStatement(this.#nameOf(node), settings, block);
    this.#nodeStamps[node.index] = block.stamp;
  }

  #writeEdge(edge: SourceEdge, block: Block): void {
    const { tail, head, index, attributes } = edge;
    const key = this.#losses.keyOf(edge);
    const settings = this.#edgeStamps[index] ? [] : this.#settings(edge, "edge", block);
    if (key) settings.unshift(`key=${this.#quote(key)}`);
    const ends = this.#nameOf(tail) + this.#port(attributes.value("tailport")) +
      (this.#graph.directed ? " -> " : " -- ") +
      this.#nameOf(head) + this.#port(attributes.value("headport"));
    this.#writeStatement(ends, settings, block);
    this.#edgeStamps[index] = block.stamp;
  }

  #writeStatement(subject: string, settings: readonly string[], { indent }: Block): void {
    const list = settings.length > 0 ? `\t[${settings.join(`,\n${indent}\t`)}]` : "";
    this.#text.add(`${indent}${subject}${list};\n`);
  }

  /** The attributes of a node or edge that differ from the block's defaults. */
  #settings(object: GraphObject, kind: "node" | "edge", { defaults }: Block): string[] {
    const settings: string[] = [];
    this.#columns[kind].forEach((column, i) => {
      const value = valueIn(column, object);
      if (isSame(value, defaults[kind][i])) return;
      // A port stands beside its node, where there is no way to say that a default does not hold.
      const isPort = kind === "edge" && (column.name === "tailport" || column.name === "headport");
      if (isPort && (value.text || !this.#losses.keeps("an end without a port", object.place))) {
        return;
      }
      settings.push(this.#setting(column.name, value));
    });
    return settings;
  }

  #setting(name: string, value: Value): string {
    return this.#quote(name) + "=" + this.#quoteValue(value);
  }

  #port(port: Value | undefined): string {
    if (!port?.text) return "";
    const colon = port.html ? -1 : port.text.indexOf(":");
    if (colon < 0) return ":" + this.#quoteValue(port);
    return `:${this.#quote(port.text.slice(0, colon))}:${this.#quote(port.text.slice(colon + 1))}`;
  }

  #nameOf(node: SourceNode): string {
    return this.#quote(this.#losses.nameOf(node));
  }

  #quoteValue({ text, html }: Value): string {
    return html ? `<${text}>` : this.#quote(text);
  }

  #quote(text: string): string {
    const quoted = quote(text, this.#lineLength);
    const guarded = guardWhiteSpace(quoted);
    return guarded !== quoted && this.#losses.keeps("white space in a string") ? guarded : quoted;
  }
}

function byKind<T>(make: (kind: ObjectKind) => T): Record<ObjectKind, T> {
  return { graph: make("graph"), node: make("node"), edge: make("edge") };
}

/** The default that a subgraph holds itself. What a format adds to a graph counts as one. */
function ownDefault(subgraph: SourceSubgraph, kind: ObjectKind, column: Column): Value | undefined {
  const added = kind === "graph" ? column.added[subgraph.index] : undefined;
  if (added === undefined) return subgraph.defaults[kind].get(column.name);
  return added ? plainValue(added) : UNSET;
}

/** Whether the default that a subgraph sees is the root's, which set it to the empty string. */
function isStatedEmptyByRoot(subgraph: SourceSubgraph, kind: ObjectKind, name: string): boolean {
  let holder = subgraph;
  while (holder.parent && !holder.defaults[kind].has(name)) holder = holder.parent;
  const value = holder.defaults[kind].get(name) ?? UNSET;
  return !holder.parent && value !== UNSET && value.text === "";
}

function isSame(a: Value, b: Value): boolean {
  return a.text === b.text && a.html === b.html;
}

function readLineLength({ attributes }: SourceGraph): number {
  const length = /^\d/.test(attributes.text("linelength"))
    ? attributes.integer("linelength", 1)
    : 1;
  return length === 0 || length >= SHORTEST_LINE ? length : DEFAULT_LINE_LENGTH;
}
