import { preorder } from "../../../core/model/traversal.ts";
import type { Group, ProblemNode } from "../problem.ts";

/** The nodes that each subgraph has, once ranking has left every node in one cluster only. */
export class Membership {
  /** Only for the subgraphs that have lost a node. */
  readonly #remaining = new Map<Group, Set<ProblemNode>>();

  /** In creation order. */
  of(group: Group): ReadonlySet<ProblemNode> {
    return this.#remaining.get(group) ?? group.nodes;
  }

  /** Takes a node out of a subgraph and all that are inside it. */
  remove(node: ProblemNode, outermost: Group): void {
    preorder([outermost], (group) => {
      if (!this.of(group).has(node)) return [];
      const remaining = this.#remaining.get(group) ?? new Set(group.nodes);
      remaining.delete(node);
      this.#remaining.set(group, remaining);
      return group.groups;
    });
  }
}
