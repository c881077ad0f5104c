const NONE = -1;
const LEFT = 0;
const RIGHT = 1;

/**
 * The indices of `keys` in rising order, with ties as in Graphviz's ordered bag. That is a top-down
 * splay tree (Sleator and Tarjan 1985), which puts a key just before the first equal one it meets.
 */
export function bagOrder(keys: readonly number[]): number[] {
  // Node `n` has its children at 2n and 2n + 1.
  const child = new Int32Array(2 * keys.length).fill(NONE);
  const towards = (key: number, node: number): number =>
    key === keys[node] ? NONE : key < keys[node] ? LEFT : RIGHT;

  for (let added = 1; added < keys.length; added++) {
    const key = keys[added];
    // The open ends of the trees of smaller and of greater keys, which hang from the new root.
    const ends = [2 * added + LEFT, 2 * added + RIGHT];
    const leave = (node: number, direction: number): number => {
      child[ends[1 - direction]] = node;
      ends[1 - direction] = 2 * node + direction;
      return child[2 * node + direction];
    };
    let node = added - 1;
    while (node !== NONE && keys[node] !== key) {
      const direction = towards(key, node);
      const below = child[2 * node + direction];
      const onward = below === NONE ? NONE : towards(key, below);
      if (onward === direction) {
        child[2 * node + direction] = child[2 * below + 1 - direction];
        child[2 * below + 1 - direction] = node;
      } else leave(node, direction);
      node = onward === NONE ? below : leave(below, onward);
    }
    for (const side of [LEFT, RIGHT]) {
      child[ends[side]] = node === NONE ? NONE : child[2 * node + side];
    }
    if (node === NONE) continue;
    child.set([NONE, child[2 * added + RIGHT]], 2 * node);
    child[2 * added + RIGHT] = node;
  }
  return inOrder(child, keys.length - 1);
}

function inOrder(child: Int32Array, root: number): number[] {
  const order: number[] = [];
  const path: number[] = [];
  for (let node = root; node !== NONE || path.length > 0;) {
    for (; node !== NONE; node = child[2 * node + LEFT]) path.push(node);
    order.push(path.at(-1)!);
    node = child[2 * path.pop()! + RIGHT];
  }
  return order;
}
