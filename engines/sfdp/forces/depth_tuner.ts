/** Tunes the quadtree's depth by hill climbing. Matches Graphviz's `oned_optimizer_train`. */

const GREATEST_DEPTH = 20;

/** Changes the depth by one after each sweep, and reverses direction unless the work fell. */
export class DepthTuner {
  #previousWork = Infinity;
  #direction = 1;

  constructor(public depth: number) {}

  record(work: number): void {
    const next = this.depth + this.#direction;
    const improved = work < this.#previousWork;
    if (!improved || next < 0 || next > GREATEST_DEPTH) this.#direction *= -1;
    this.depth += this.#direction;
    this.#previousWork = work;
  }
}
