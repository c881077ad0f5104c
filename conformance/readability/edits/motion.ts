/** How much a picture changes with an edit. */

import type { Layout, LayoutNode } from "../../../mod.ts";

export interface Motion {
  /** In points: the mean over the nodes that are in both, with their mean shift taken out. */
  readonly movement: number;
  /** Whether two nodes that were next to each other in a rank changed sides. */
  readonly swaps: boolean;
}

export function motionOf(before: Layout, after: Layout): Motion {
  const later = new Map(after.nodes.map((node) => [node.name, node]));
  const kept = before.nodes.filter(({ name }) => later.has(name));
  const moves = kept.map(({ name, x, y }) => [later.get(name)!.x - x, later.get(name)!.y - y]);
  const [across, down] = [0, 1].map((axis) => mean(moves.map((move) => move[axis])));

  const isSideways = /^(?:LR|RL)$/.test(before.attributes.rankdir);
  const along = ({ x, y }: LayoutNode): number => isSideways ? y : x;
  const shareRank = (a: LayoutNode, b: LayoutNode): boolean =>
    isSideways
      ? 2 * Math.abs(a.x - b.x) < a.width + b.width
      : 2 * Math.abs(a.y - b.y) < a.height + b.height;
  const sorted = kept.toSorted((a, b) => along(a) - along(b));
  return {
    movement: mean(moves.map(([x, y]) => Math.hypot(x - across, y - down))),
    swaps: sorted.some((node, at) => {
      const next = sorted.find((other, index) => index > at && shareRank(node, other));
      const [left, right] = [later.get(node.name)!, next && later.get(next.name)];
      return right !== undefined && along(left) > along(right);
    }),
  };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}
