/**
 * A min-heap of small integers. Its shape breaks ties, so it is laid out as Graphviz's is: the
 * children of slot i are 2i and 2i + 1, which makes the root its own first child.
 */

export class Heap {
  readonly #keys: Float64Array;
  readonly #items: Int32Array;
  readonly #slots: Int32Array;
  readonly #winsTie: (() => boolean) | undefined;
  size = 0;

  /** @param keys By item. The caller may lower one, and then calls {@link lift}. */
  constructor(keys: Float64Array, winsTie?: () => boolean) {
    this.#keys = keys;
    this.#items = new Int32Array(keys.length);
    this.#slots = new Int32Array(keys.length);
    this.#winsTie = winsTie;
  }

  /** Resets the heap to all items below `count`, other than `except`. */
  fill(count: number, except = -1): void {
    this.size = 0;
    for (let item = 0; item < count; item++) if (item !== except) this.#put(item, this.size++);
    for (let slot = this.size >> 1; slot >= 0; slot--) this.#sink(slot);
  }

  push(item: number): void {
    this.#put(item, this.size++);
    this.lift(item);
  }

  pop(): number {
    const least = this.#items[0];
    this.#put(this.#items[--this.size], 0);
    this.#sink(0);
    return least;
  }

  lift(item: number): void {
    for (let slot = this.#slots[item]; slot > 0 && this.#precedes(slot, slot >> 1); slot >>= 1) {
      this.#swap(slot, slot >> 1);
    }
  }

  #sink(slot: number): void {
    for (let least = slot;; slot = least) {
      for (let child = 2 * slot; child <= 2 * slot + 1 && child < this.size; child++) {
        if (this.#precedes(child, least)) least = child;
      }
      if (least === slot) return;
      this.#swap(least, slot);
    }
  }

  #precedes(a: number, b: number): boolean {
    const first = this.#keys[this.#items[a]];
    const second = this.#keys[this.#items[b]];
    return first < second || (first === second && this.#winsTie !== undefined && this.#winsTie());
  }

  #swap(a: number, b: number): void {
    const item = this.#items[a];
    this.#put(this.#items[b], a);
    this.#put(item, b);
  }

  #put(item: number, slot: number): void {
    this.#items[slot] = item;
    this.#slots[item] = slot;
  }
}
