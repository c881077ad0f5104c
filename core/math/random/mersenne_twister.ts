const STATE_WORDS = 624;
const MIDDLE_WORD = 397;
const TWIST = 0x9908b0df;

/** MT19937. Matsumoto and Nishimura, "Mersenne Twister", ACM TOMACS 8(1), 1998. */
export class MersenneTwister {
  readonly #state = new Int32Array(STATE_WORDS);
  #position = STATE_WORDS;

  constructor(seed: number) {
    const state = this.#state;
    state[0] = seed;
    for (let i = 1; i < STATE_WORDS; i++) {
      state[i] = Math.imul(1812433253, state[i - 1] ^ state[i - 1] >>> 30) + i;
    }
  }

  /** An unsigned 32-bit integer. */
  next(): number {
    return this.#nextBits() >>> 0;
  }

  /** An integer from 0 to `largest` inclusive, which is above 0 and below 2³¹. As NumPy's `rk_interval`. */
  upTo(largest: number): number {
    const mask = -1 >>> Math.clz32(largest);
    let value = this.#nextBits() & mask;
    while (value > largest) value = this.#nextBits() & mask;
    return value;
  }

  #nextBits(): number {
    if (this.#position === STATE_WORDS) this.#twist();
    let bits = this.#state[this.#position++];
    bits ^= bits >>> 11;
    bits ^= bits << 7 & 0x9d2c5680;
    bits ^= bits << 15 & 0xefc60000;
    return bits ^ bits >>> 18;
  }

  #twist(): void {
    const state = this.#state;
    for (let i = 0; i < STATE_WORDS; i++) {
      const joined = state[i] & 0x80000000 | state[(i + 1) % STATE_WORDS] & 0x7fffffff;
      state[i] = state[(i + MIDDLE_WORD) % STATE_WORDS] ^ joined >>> 1 ^ -(joined & 1) & TWIST;
    }
    this.#position = 0;
  }
}
