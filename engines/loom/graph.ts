/** The graph as loom sees it: a tree of clusters, each node in one of them, and the edges. */

import type { Place } from "../../core/model/diagnostics.ts";
import type { DrawnEdge, DrawnNode, Title } from "../../core/model/drawn/drawing.ts";
import type { Group, Problem, ProblemEdge } from "../layered/problem.ts";
import type { Ordering, RankSetKind } from "../layered/settings.ts";
import type { Past } from "./steady/past.ts";

export interface CompoundGraph {
  readonly problem: Problem;
  /** The graph itself first, and each cluster before those inside it. */
  readonly clusters: readonly Cluster[];
  /** In the order in which they were written, and then the anchors. */
  readonly nodes: readonly Node[];
  /** In the order in which they were written. Loops are with their nodes instead. */
  readonly edges: readonly Edge[];
  readonly rankSets: readonly RankSet[];
  /** Under `previous`: what the phases are to stay close to. */
  readonly past?: Past;
}

export interface Cluster {
  readonly index: number;
  readonly depth: number;
  readonly parent: Cluster | undefined;
  readonly children: Cluster[];
  /** Those of inner clusters included, and anchors left out. */
  readonly nodes: Node[];
  readonly group: Group;
  readonly title: Title | undefined;
}

export interface Node {
  readonly index: number;
  /** Nothing for an *anchor*, which is where one edge meets the border of `cluster`. */
  readonly drawn: DrawnNode | undefined;
  /** The innermost. */
  readonly cluster: Cluster;
  readonly ordering: Ordering | undefined;
  readonly loops: DrawnEdge[];
  /** The cluster with a direction of its own that it takes the place of. */
  readonly standsFor?: Cluster;
}

export interface Edge extends Omit<ProblemEdge, "tail" | "head"> {
  readonly tail: Node;
  readonly head: Node;
  readonly isVisible: boolean;
}

export interface RankSet {
  readonly kind: RankSetKind;
  readonly nodes: readonly Node[];
  /** The cluster or graph that it is stated in. */
  readonly cluster: Cluster;
  readonly place: Place | undefined;
}

/** The innermost cluster that holds both. */
export function commonCluster(a: Cluster, b: Cluster): Cluster {
  while (a !== b) {
    if (a.depth > b.depth) a = a.parent!;
    else b = b.parent!;
  }
  return a;
}

/** Whether `inner` is `outer` or lies in it. */
export function isWithin(inner: Cluster, outer: Cluster): boolean {
  while (inner.depth > outer.depth) inner = inner.parent!;
  return inner === outer;
}
