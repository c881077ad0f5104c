/**
 * The cut values of a spanning tree's edges, by slot, and the rule that picks the edge to leave.
 * A bit per slot marks the negative ones, so that the search steps over 32 others at a time.
 */
export class CutValues {
  readonly #values: Float64Array;
  readonly #negative: Int32Array;
  #searchStart = 0;

  constructor(slots: number) {
    this.#values = new Float64Array(slots);
    this.#negative = new Int32Array((slots >> 5) + 1);
  }

  get(slot: number): number {
    return this.#values[slot];
  }

  set(slot: number, value: number): void {
    this.#values[slot] = value;
    if (value < 0) this.#negative[slot >> 5] |= 1 << slot;
    else this.#negative[slot >> 5] &= ~(1 << slot);
  }

  /**
   * The most negative of the next `searchSize` negative slots, searching cyclically from where the
   * last full search stopped, or -1 if the tree is optimal.
   */
  pickLeaving(searchSize: number): number {
    const values = this.#values;
    const negative = this.#negative;
    const firstWord = this.#searchStart >> 5;
    const fromStart = -1 << this.#searchStart;
    let best = -1;
    let least = 0;
    let found = 0;
    // The first word comes up twice: its later bits at the start, and the others at the end.
    for (let step = 0, word = firstWord; step <= negative.length; step++) {
      let bits = negative[word];
      if (word === firstWord) bits &= step === 0 ? fromStart : ~fromStart;
      for (; bits !== 0; bits &= bits - 1) {
        const slot = (word << 5) + 31 - Math.clz32(bits & -bits);
        if (values[slot] < least) {
          best = slot;
          least = values[slot];
        }
        if (++found >= searchSize) {
          this.#searchStart = slot;
          return best;
        }
      }
      if (++word === negative.length) word = 0;
    }
    return best;
  }
}
