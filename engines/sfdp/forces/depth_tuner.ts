const GREATEST_DEPTH = 20;

/** Searches for the quadtree's depth that costs least work, by one step after each build. */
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
