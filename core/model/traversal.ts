/** Walks over trees that keep their own stack, so that depth costs no call frames. */

/** Every member of a forest, each before its children. */
export function preorder<T>(roots: readonly T[], childrenOf: (item: T) => readonly T[]): T[] {
  const order: T[] = [];
  const pending = roots.toReversed();
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    order.push(item);
    const children = childrenOf(item);
    for (let i = children.length - 1; i >= 0; i--) pending.push(children[i]);
  }
  return order;
}

/** Every member of a forest, each after its children. */
export function postorder<T>(roots: readonly T[], childrenOf: (item: T) => readonly T[]): T[] {
  return preorder(roots.toReversed(), (item) => childrenOf(item).toReversed()).reverse();
}

/** Calls `enter` on the way down, and `leave` on the way up wherever `enter` returned true. */
export function walkTree<T>(
  root: T,
  childrenOf: (item: T) => readonly T[],
  enter: (item: T) => boolean,
  leave: (item: T) => void,
): void {
  const path = enter(root) ? [{ item: root, next: 0 }] : [];
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const child = childrenOf(step.item).at(step.next++);
    if (child === undefined) leave(path.pop()!.item);
    else if (enter(child)) path.push({ item: child, next: 0 });
  }
}

/**
 * Searches from `start`, calling `follow` on each edge of each node reached. It answers with the
 * node to descend to, or with "removed" if it took the edge out and another now has its place.
 */
export function depthFirst<Node, Edge>(
  start: Node,
  edgesOf: (node: Node) => readonly Edge[],
  follow: (edge: Edge, isOnPath: (node: Node) => boolean) => Node | "removed" | undefined,
  finish?: (node: Node) => void,
): void {
  const path = [{ node: start, next: 0 }];
  const onPath = new Set([start]);
  const isOnPath = (node: Node): boolean => onPath.has(node);
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const edge = edgesOf(step.node).at(step.next);
    if (edge === undefined) {
      onPath.delete(path.pop()!.node);
      finish?.(step.node);
      continue;
    }
    const outcome = follow(edge, isOnPath);
    if (outcome === "removed") continue;
    step.next++;
    if (outcome === undefined) continue;
    path.push({ node: outcome, next: 0 });
    onPath.add(outcome);
  }
}
