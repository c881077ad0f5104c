/** A graph as the statements that build it: plain data, to copy, print or send to a thread. */

import type { Place, Warn } from "../diagnostics.ts";
import { noLimits } from "../limits.ts";
import type { ObjectKind } from "./attributes.ts";
import { type Assignments, GraphBuilder, type GraphHeader, type Step } from "./graph_builder.ts";
import type { Scope } from "./scope.ts";
import type { SourceEdge, SourceNode } from "./source_graph.ts";

/** Later changes to the graph do not reach it. */
export interface Script {
  readonly header: GraphHeader;
  readonly statements: readonly Statement[];
  readonly unattached: Readonly<Record<"node" | "edge", readonly string[]>>;
}

export type Statement = SubgraphStatement | DefaultsStatement | NodeStatement | EdgeStatement;

interface Scoped {
  /** The `id` of the subgraph that the statement stands in, or 0 for the root. */
  readonly scope: number;
}

export interface SubgraphStatement extends Scoped {
  readonly kind: "subgraph";
  readonly id: number;
  readonly name: string | undefined;
  readonly place: Place | undefined;
}

export interface DefaultsStatement extends Scoped {
  readonly kind: "defaults";
  readonly of: ObjectKind;
  readonly assignments: Assignments;
}

/** The first statement of a node or edge has all of its own attributes. */
export interface NodeStatement extends Scoped {
  readonly kind: "node";
  readonly name: string;
  readonly assignments: Assignments;
  readonly place: Place | undefined;
}

/** Both ends have had their statements in this scope, or in one within it. */
export interface EdgeStatement extends Scoped {
  readonly kind: "edge";
  readonly id: number;
  readonly tail: string;
  readonly head: string;
  readonly key: string | undefined;
  readonly assignments: Assignments;
  readonly place: Place | undefined;
}

/** Ids are the indices that subgraphs and edges have in the builder. */
export function scriptOf({ root, unattached }: GraphBuilder, steps: readonly Step[]): Script {
  const stated = new Set<SourceNode | SourceEdge>();
  const ownOnce = (member: SourceNode | SourceEdge): Assignments => {
    const own = stated.has(member) ? undefined : member.attributes.own;
    stated.add(member);
    return [...own ?? []];
  };
  const statements = steps.map((step): Statement => {
    const scope = step.scope.index;
    switch (step.kind) {
      case "subgraph": {
        const { parent, givenName: name, place } = step.scope;
        return { kind: "subgraph", scope: parent!.index, id: scope, name, place };
      }
      case "defaults":
        return { ...step, scope };
      case "node": {
        const { givenName: name, place } = step.member;
        return { kind: "node", scope, name, assignments: ownOnce(step.member), place };
      }
      case "edge": {
        const { index: id, tail: { givenName: tail }, head: { givenName: head } } = step.member;
        const { key, place } = step.member;
        const assignments = ownOnce(step.member);
        return { kind: "edge", scope, id, tail, head, key, assignments, place };
      }
    }
  });
  const { givenName: name, directed, strict, place } = root;
  return {
    header: { name, directed, strict, place },
    statements,
    unattached: { node: [...unattached.node], edge: [...unattached.edge] },
  };
}

/** A graph that a script has built, with its subgraphs and edges by their ids in the script. */
export interface Performance {
  readonly builder: GraphBuilder;
  readonly scopes: ReadonlyMap<number, Scope>;
  readonly edges: ReadonlyMap<number, SourceEdge>;
}

/** The limits that count are those of each render, so none apply here. */
export function perform({ header, statements, unattached }: Script, warn: Warn): Performance {
  const builder = new GraphBuilder(header, noLimits(), warn);
  const scopes = new Map<number, Scope>([[0, builder.root]]);
  const edges = new Map<number, SourceEdge>();
  for (const statement of statements) {
    const scope = scopes.get(statement.scope)!;
    if (statement.kind === "subgraph") {
      scopes.set(statement.id, builder.subgraph(scope, statement.name, statement.place));
    } else if (statement.kind === "defaults") {
      builder.setDefaults(scope, statement.of, statement.assignments);
    } else if (statement.kind === "node") {
      const { name, assignments, place } = statement;
      builder.setNodeAttributes([builder.node(scope, name, place)], assignments);
    } else {
      const { id, tail, head, key, assignments, place } = statement;
      const edge = builder.edge(
        scope,
        builder.node(scope, tail),
        builder.node(scope, head),
        key,
        place,
      );
      if (!edge) continue;
      builder.setEdgeAttributes(edge, assignments);
      edges.set(id, edge);
    }
  }
  for (const kind of ["node", "edge"] as const) builder.declareUnattached(kind, unattached[kind]);
  return { builder, scopes, edges };
}
