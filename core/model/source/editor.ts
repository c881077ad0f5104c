/**
 * Takes things out of a graph. Ids, serial names and which attributes are declared all depend on
 * what a graph once held, so an edit strikes steps from its history, and the graph is built again
 * from the rest. It is then just what the remaining statements would have made.
 */

import { preorder } from "../traversal.ts";
import type { ObjectKind, Value } from "./attributes.ts";
import { type Assignments, byIndex, type GraphBuilder, type Step } from "./graph_builder.ts";
import type { Scope } from "./scope.ts";
import { perform, type Script, scriptOf } from "./script.ts";
import type { SourceEdge, SourceNode } from "./source_graph.ts";

export interface Changes {
  readonly set: Assignments;
  readonly unset: readonly string[];
}

/** Follows a subgraph or an edge from each build to the next. It is empty once that is removed. */
export interface Handle<Target> {
  target: Target | undefined;
}

type Member = SourceNode | SourceEdge;

export class GraphEditor {
  #builder: GraphBuilder;
  /** Still in the builder's lists: the next build waits, so that many removals can share it. */
  readonly #removed = new Set<Member>();
  #isTidy = true;
  #scopeHandles = new Map<Scope, Handle<Scope>>();
  #edgeHandles = new Map<SourceEdge, Handle<SourceEdge>>();

  constructor(builder: GraphBuilder) {
    this.#builder = builder;
  }

  /** Takes further statements at any time, but its lists and indices hold only after `tidy`. */
  get builder(): GraphBuilder {
    return this.#builder;
  }

  /** Builds the graph again if anything is gone. Only handles outlive that. */
  tidy(): GraphBuilder {
    if (!this.#isTidy) this.#rebuild(this.#steps());
    return this.#builder;
  }

  script(): Script {
    return scriptOf(this.#builder, this.#steps());
  }

  handleOfScope(scope: Scope): Handle<Scope> {
    return handleIn(this.#scopeHandles, scope);
  }

  handleOfEdge(edge: SourceEdge): Handle<SourceEdge> {
    return handleIn(this.#edgeHandles, edge);
  }

  /** In creation order, as are the next two. */
  nodesOf({ nodes }: Scope): SourceNode[] {
    return this.#remaining(nodes);
  }

  edgesOf({ edges }: Scope): SourceEdge[] {
    return this.#remaining(edges);
  }

  /** In an undirected graph, those that were written from `head` to `tail` are among them. */
  edgesBetween(tail: string, head: string): SourceEdge[] {
    const [from, to] = [this.#builder.nodeNamed(tail), this.#builder.nodeNamed(head)];
    if (!from || !to) return [];
    const isOneWay = this.#builder.root.directed || from === to;
    return this.#remaining([...edgesFromTo(from, to), ...isOneWay ? [] : edgesFromTo(to, from)]);
  }

  changeNode(node: SourceNode, { set, unset }: Changes): void {
    this.#builder.setNodeAttributes([node], set);
    this.#unset(node, unset);
  }

  changeEdge(edge: SourceEdge, { set, unset }: Changes): void {
    this.#builder.setEdgeAttributes(edge, set);
    this.#unset(edge, unset);
  }

  /** A default that is unset was never stated, so it leaves all that it has reached. */
  changeDefaults(scope: Scope, kind: ObjectKind, { set, unset }: Changes): void {
    this.#builder.setDefaults(scope, kind, set);
    if (!unset.some((name) => scope.defaults[kind].has(name))) return;
    const without = (step: Step): Step =>
      step.kind === "defaults" && step.scope === scope && step.of === kind
        ? { ...step, assignments: step.assignments.filter(([name]) => !unset.includes(name)) }
        : step;
    this.#rebuild(this.#steps().map(without));
  }

  /** A node's edges go with it. */
  remove(members: readonly Member[]): void {
    for (const member of members.flatMap(withEdges)) {
      this.#removed.add(member);
      this.#builder.forget(member);
      const handle = "tail" in member && this.#edgeHandles.get(member);
      if (handle) handle.target = undefined;
      this.#isTidy = false;
    }
    // A graph that is edited for long and never drawn must not grow without end.
    if (2 * this.#removed.size > this.#builder.history.length) this.tidy();
  }

  /** Takes a node and its edges out of a subgraph, into the graph around that. */
  release(scope: Scope, node: SourceNode): void {
    const leaving = new Set(withEdges(node));
    this.#rebuild(this.#movedOut(scopesFrom(scope), (member) => leaving.has(member)));
  }

  /** Removes a subgraph and those within it. Their nodes and edges stay in the graph around it. */
  dissolve(scope: Scope): void {
    const scopes = scopesFrom(scope);
    this.#rebuild(this.#movedOut(scopes, () => true).filter((step) => !scopes.has(step.scope)));
  }

  /**
   * The history, with some members stated outside the first of `scopes` and not in any of them.
   * What the defaults of those scopes gave to a member becomes its own.
   */
  #movedOut(scopes: ReadonlySet<Scope>, leaves: (member: Member) => boolean): Step[] {
    const [{ parent }] = scopes;
    const defaults = new Set<Value>();
    return this.#steps().map((step) => {
      if (!scopes.has(step.scope) || step.kind === "subgraph") return step;
      if (step.kind === "defaults") {
        for (const [, value] of step.assignments) defaults.add(value);
        return step;
      }
      if (!leaves(step.member)) return step;
      const { attributes } = step.member;
      const kept = [...attributes.inherited].filter(([, value]) => defaults.has(value));
      attributes.own = new Map([...kept, ...attributes.own ?? []]);
      return { ...step, scope: parent! };
    });
  }

  #unset({ attributes }: Member, names: readonly string[]): void {
    if (!names.some((name) => attributes.own?.has(name))) return;
    attributes.own = new Map([...attributes.own!].filter(([name]) => !names.includes(name)));
    this.#isTidy = false;
  }

  #remaining<Kind extends Member>(members: readonly Kind[]): Kind[] {
    return members.filter((member) => !this.#removed.has(member)).sort(byIndex);
  }

  #steps(): Step[] {
    return this.#builder.history.filter((step) =>
      step.kind === "defaults"
        ? step.assignments.length > 0
        : step.kind === "subgraph" || !this.#removed.has(step.member)
    );
  }

  #rebuild(steps: readonly Step[]): void {
    const { builder, scopes, edges } = perform(scriptOf(this.#builder, steps), this.#builder.warn);
    this.#builder = builder;
    this.#scopeHandles = retargeted(this.#scopeHandles, scopes);
    this.#edgeHandles = retargeted(this.#edgeHandles, edges);
    this.#removed.clear();
    this.#isTidy = true;
  }
}

function handleIn<Target>(handles: Map<Target, Handle<Target>>, target: Target): Handle<Target> {
  const handle = handles.get(target) ?? { target };
  handles.set(target, handle);
  return handle;
}

function retargeted<Target extends { readonly index: number }>(
  handles: ReadonlyMap<Target, Handle<Target>>,
  successors: ReadonlyMap<number, Target>,
): Map<Target, Handle<Target>> {
  const live = new Map<Target, Handle<Target>>();
  for (const [{ index }, handle] of handles) {
    handle.target = successors.get(index);
    if (handle.target) live.set(handle.target, handle);
  }
  return live;
}

/** Looks through the shorter list, since one end may be a hub. */
function edgesFromTo(tail: SourceNode, head: SourceNode): SourceEdge[] {
  const edges = tail.outEdges.length < head.inEdges.length ? tail.outEdges : head.inEdges;
  return edges.filter((edge) => edge.tail === tail && edge.head === head);
}

function withEdges(member: Member): Member[] {
  return "tail" in member ? [member] : [member, ...member.outEdges, ...member.inEdges];
}

/** A scope, and then all those within it. */
function scopesFrom(scope: Scope): Set<Scope> {
  return new Set(preorder([scope], ({ subgraphs }) => subgraphs));
}
