/** The parts of a graph that is still being built. */

import type { Place } from "../diagnostics.ts";
import { Attributes, type ObjectKind, type Value } from "./attributes.ts";
import type { SourceEdge, SourceNode, SourceSubgraph } from "./source_graph.ts";

export interface OpenNode extends SourceNode {
  outEdges: SourceEdge[];
  inEdges: SourceEdge[];
}

/** A graph or subgraph that statements can still be added to. */
export class Scope implements SourceSubgraph {
  readonly subgraphs: Scope[] = [];
  readonly nodes: OpenNode[] = [];
  readonly clusterEnds = [];
  readonly edges: SourceEdge[] = [];
  readonly attributes: Attributes;
  readonly defaults: Record<ObjectKind, Map<string, Value>> = {
    graph: new Map(),
    node: new Map(),
    edge: new Map(),
  };
  readonly depth: number;
  readonly subgraphsByName = new Map<string, Scope>();
  /** Empty for the root, which holds everything. */
  readonly members = new Set<SourceNode | SourceEdge>();

  /** @param attributes None for the root, whose attributes are its defaults. */
  constructor(
    readonly index: number,
    readonly name: string,
    readonly givenName: string | undefined,
    readonly parent: Scope | undefined,
    readonly place: Place | undefined,
    attributes?: Attributes,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.attributes = attributes ?? new Attributes(this.defaults.graph, this.defaults.graph);
  }

  holds(member: SourceNode | SourceEdge): boolean {
    return !this.parent || this.members.has(member);
  }

  /** Makes a node of the root a member of this subgraph, and of those around it. */
  admitNode(node: OpenNode): void {
    admit(this, node, ({ nodes }) => nodes);
  }

  admitEdge(edge: SourceEdge): void {
    admit(this, edge, ({ edges }) => edges);
  }
}

function admit<Member extends SourceNode | SourceEdge>(
  scope: Scope,
  member: Member,
  listOf: (scope: Scope) => Member[],
): void {
  for (let host = scope; host.parent && !host.members.has(member); host = host.parent) {
    host.members.add(member);
    listOf(host).push(member);
  }
}
