/** The largest value of {@link Rand.next}. */
const RAND_MAX = 0x7fffffff;

const LONG_LAG = 31;
const SHORT_LAG = 3;

/**
 * The sequence of glibc's `rand`: a lagged Fibonacci generator, r[i] = r[i - 3] + r[i - 31], which
 * Park and Miller's minimal standard generator seeds.
 */
export class Rand {
  /** The last 31 values, as a ring. */
  readonly #history = new Int32Array(LONG_LAG);
  #oldest = 0;

  /** A C program that never calls `srand` has the seed 1. */
  constructor(seed = 1) {
    this.seed(seed);
  }

  /** As `srand`. */
  seed(seed: number): void {
    const history = this.#history;
    history[0] = (seed | 0) || 1;
    for (let i = 1; i < LONG_LAG; i++) {
      const value = 16807 * history[i - 1] % RAND_MAX;
      history[i] = value < 0 ? value + RAND_MAX : value;
    }
    this.#oldest = SHORT_LAG;
    for (let i = 0; i < 10 * LONG_LAG; i++) this.next();
  }

  /** An integer from 0 to {@link RAND_MAX}. */
  next(): number {
    const history = this.#history;
    const oldest = this.#oldest;
    history[oldest] += history[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
    this.#oldest = (oldest + 1) % LONG_LAG;
    return history[oldest] >>> 1;
  }

  /** A number from 0 to 1, both included. */
  fraction(): number {
    return this.next() / RAND_MAX;
  }

  /** An integer below `bound`, without bias. Matches Graphviz's `gv_random`. */
  below(bound: number): number {
    const largest = RAND_MAX - (RAND_MAX + 1) % bound;
    let value = this.next();
    while (value > largest) value = this.next();
    return value % bound;
  }

  /** The integers below `count`, shuffled. Matches Graphviz's `gv_permutation`. */
  permutation(count: number): Int32Array {
    const order = new Int32Array(count).map((_, index) => index);
    for (let last = count - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const value = order[last];
      order[last] = order[other];
      order[other] = value;
    }
    return order;
  }
}
