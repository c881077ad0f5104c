/** A binary min-heap of integers, each with a numeric key. */
export class PriorityQueue {
  readonly #items: number[] = [];
  readonly #keys: number[] = [];

  /** Infinite once the queue is empty. */
  get leastKey(): number {
    return this.#keys.length > 0 ? this.#keys[0] : Infinity;
  }

  push(item: number, key: number): void {
    let hole = this.#items.length;
    for (let parent = (hole - 1) >> 1; hole > 0 && this.#keys[parent] > key;) {
      this.#put(hole, this.#items[parent], this.#keys[parent]);
      hole = parent;
      parent = (hole - 1) >> 1;
    }
    this.#put(hole, item, key);
  }

  pop(): number {
    const keys = this.#keys;
    const [least] = this.#items;
    const item = this.#items.pop()!;
    const key = keys.pop()!;
    if (keys.length === 0) return least;
    let hole = 0;
    for (let child = 1; child < keys.length; child = 2 * hole + 1) {
      if (child + 1 < keys.length && keys[child + 1] < keys[child]) child++;
      if (key <= keys[child]) break;
      this.#put(hole, this.#items[child], keys[child]);
      hole = child;
    }
    this.#put(hole, item, key);
    return least;
  }

  #put(slot: number, item: number, key: number): void {
    this.#items[slot] = item;
    this.#keys[slot] = key;
  }
}
