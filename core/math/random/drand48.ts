/** The state is kept in two halves of 24 bits, so that every product is exact in a double. */
const HALF = 0x1000000;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 0xb;

/** POSIX's `drand48`: a linear congruential generator modulo 2⁴⁸. */
export class Drand48 {
  #high = 0;
  #low = 0;

  /** Without a seed, glibc starts from a state of 0. */
  constructor(seed?: number) {
    if (seed !== undefined) this.reseed(seed);
  }

  /** As `srand48`, which takes the seed's low 32 bits. */
  reseed(seed: number): void {
    this.#high = seed >>> 8;
    this.#low = (seed & 0xff) << 16 | 0x330e;
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    const low = this.#low * MULTIPLIER_LOW + INCREMENT;
    const carry = Math.floor(low / HALF);
    this.#high = (this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + carry) % HALF;
    this.#low = low - carry * HALF;
    return (this.#high + this.#low / HALF) / HALF;
  }
}
