/** The segments at one end of each block, in flat arrays that are filled anew when ranks change. */

export class Segments {
  /** Those of block `b` run from `start[b]` to `start[b + 1]`, by where they meet it from the left. */
  readonly start: Int32Array;
  /** By segment: the block at its other end. */
  readonly far: Int32Array;
  /** By segment. A crossing costs the product of two weights. */
  readonly weight: Int32Array;
  /** By segment: where along the rank it meets this block, and the other. */
  readonly nearOffset: Float64Array;
  readonly farOffset: Float64Array;
  /** What was added since `finish`, five numbers to a segment. */
  readonly #pending: Float64Array;
  #pendingLength = 0;

  constructor(blockCount: number, capacity: number) {
    this.start = new Int32Array(blockCount + 1);
    this.far = new Int32Array(capacity);
    this.weight = new Int32Array(capacity);
    this.nearOffset = new Float64Array(capacity);
    this.farOffset = new Float64Array(capacity);
    this.#pending = new Float64Array(5 * capacity);
  }

  get count(): number {
    return this.start[this.start.length - 1];
  }

  add(near: number, nearOffset: number, far: number, farOffset: number, weight: number): void {
    const pending = this.#pending;
    const at = this.#pendingLength;
    pending[at] = near;
    pending[at + 1] = nearOffset;
    pending[at + 2] = far;
    pending[at + 3] = farOffset;
    pending[at + 4] = weight;
    this.#pendingLength += 5;
  }

  /** Replaces the segments by those that were added. */
  finish(): void {
    const { start, far, weight, nearOffset, farOffset } = this;
    const pending = this.#pending;
    start.fill(0);
    for (let at = 0; at < this.#pendingLength; at += 5) start[pending[at] | 0]++;
    for (let block = 1; block < start.length; block++) start[block] += start[block - 1];
    // Filling each block's run from the back turns its end into its start.
    for (let at = this.#pendingLength - 5; at >= 0; at -= 5) {
      const segment = --start[pending[at] | 0];
      nearOffset[segment] = pending[at + 1];
      far[segment] = pending[at + 2];
      farOffset[segment] = pending[at + 3];
      weight[segment] = pending[at + 4];
    }
    this.#pendingLength = 0;
    for (let block = 0; block + 1 < start.length; block++) {
      for (let next = start[block] + 1; next < start[block + 1]; next++) {
        for (let at = next; at > start[block] && nearOffset[at - 1] > nearOffset[at]; at--) {
          for (const values of [far, weight, nearOffset, farOffset]) {
            [values[at - 1], values[at]] = [values[at], values[at - 1]];
          }
        }
      }
    }
  }
}
