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
