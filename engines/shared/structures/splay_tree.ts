/**
 * A top-down splay tree that takes the same shapes as those of Graphviz's lib/cdt, for the results
 * that depend on the shape. Sleator and Tarjan, "Self-Adjusting Binary Search Trees" (1985).
 */

export const NO_NODE = -1;

const LEFT = 0;
const RIGHT = 1;

/** The indices of `keys` in ascending order, with equal keys ordered as in Graphviz's `Dtobag`. */
export function bagOrder(keys: readonly number[]): number[] {
  const tree = new SplayTree(keys);
  for (let node = 0; node < keys.length; node++) tree.insert(node);
  return tree.inOrder();
}

/** A node is an index into `keys`. */
export class SplayTree {
  readonly #keys: readonly number[];
  /** By `2 * node + side`. One more node, the header, holds the two trees that a splay builds. */
  readonly #children: Int32Array;
  readonly #header: number;
  /** By side: the slot in `#children` at which that tree of the header grows. */
  readonly #openSlots = [0, 0];
  #root = NO_NODE;

  /** The tree starts empty. */
  constructor(keys: readonly number[]) {
    this.#keys = keys;
    this.#children = new Int32Array(2 * keys.length + 2).fill(NO_NODE);
    this.#header = keys.length;
  }

  /** The keys from 0 to `size - 1` as a chain of right children, as `dtflatten` leaves them. */
  static chain(size: number): SplayTree {
    const tree = new SplayTree(Array.from({ length: size }, (_, node) => node));
    for (let node = 1; node < size; node++) tree.#children[2 * (node - 1) + RIGHT] = node;
    if (size > 0) tree.#root = 0;
    return tree;
  }

  rightOf(node: number): number {
    return this.#children[2 * node + RIGHT];
  }

  /** Adds a node as the root, just before the first node of equal key that the search meets. */
  insert(node: number): void {
    const children = this.#children;
    const equal = this.#split(this.#keys[node]);
    this.#makeRoot(node);
    if (equal === NO_NODE) return;
    children[2 * equal + LEFT] = NO_NODE;
    children[2 * equal + RIGHT] = children[2 * node + RIGHT];
    children[2 * node + RIGHT] = equal;
  }

  /** Moves a key to the root. It must be in the tree. */
  splay(key: number): void {
    this.#makeRoot(this.#split(key));
  }

  inOrder(): number[] {
    const children = this.#children;
    const order: number[] = [];
    const path: number[] = [];
    for (let node = this.#root; node !== NO_NODE || path.length > 0;) {
      for (; node !== NO_NODE; node = children[2 * node + LEFT]) path.push(node);
      const next = path.pop()!;
      order.push(next);
      node = children[2 * next + RIGHT];
    }
    return order;
  }

  /**
   * Searches for a key, two levels at a time, and divides all other nodes between the header's
   * trees. Returns the node that has the key, or `NO_NODE`.
   */
  #split(key: number): number {
    const keys = this.#keys;
    const children = this.#children;
    const openSlots = this.#openSlots;
    openSlots[LEFT] = 2 * this.#header + LEFT;
    openSlots[RIGHT] = 2 * this.#header + RIGHT;

    let node = this.#root;
    while (node !== NO_NODE && keys[node] !== key) {
      const side = key < keys[node] ? LEFT : RIGHT;
      const child = children[2 * node + side];
      if (child === NO_NODE || keys[child] === key) {
        node = this.#descend(node, side);
        continue;
      }
      const nextSide = key < keys[child] ? LEFT : RIGHT;
      if (nextSide === side) {
        // Zig-zig: rotate the child above the node.
        children[2 * node + side] = children[2 * child + 1 - side];
        children[2 * child + 1 - side] = node;
      } else this.#descend(node, side);
      node = this.#descend(child, nextSide);
    }

    children[openSlots[LEFT]] = node === NO_NODE ? NO_NODE : children[2 * node + LEFT];
    children[openSlots[RIGHT]] = node === NO_NODE ? NO_NODE : children[2 * node + RIGHT];
    return node;
  }

  /** Links a node into the header's tree on the other side, and returns its child on this side. */
  #descend(node: number, side: number): number {
    this.#children[this.#openSlots[1 - side]] = node;
    this.#openSlots[1 - side] = 2 * node + side;
    return this.#children[2 * node + side];
  }

  /** Gives a node the header's two trees as its children. */
  #makeRoot(node: number): void {
    this.#children[2 * node + LEFT] = this.#children[2 * this.#header + LEFT];
    this.#children[2 * node + RIGHT] = this.#children[2 * this.#header + RIGHT];
    this.#root = node;
  }
}
