import { DotError } from "./diagnostics.ts";
import { enforceLimit, type Limits } from "./limits.ts";

/** How far a render has come. */
export interface Progress {
  /** What is being done, such as `"ordering"`. The names differ between engines. */
  readonly phase: string;
  /** How much of that phase is done, from 0 to 1. It is an estimate, and may jump. */
  readonly fraction: number;
}

/** Steps between two readings of the clock: about a millisecond of work. */
const STEPS_PER_CHECK = 100_000;

/** Counts the work of one render, and ends it when the work or the time runs out. */
export class Meter {
  readonly #limits: Limits;
  readonly #onProgress: ((progress: Progress) => void) | undefined;
  readonly #deadline: number;
  #steps = 0;
  #nextCheck = 0;
  #phase = "parsing";
  #isReporting = true;

  constructor(limits: Limits, onProgress?: (progress: Progress) => void) {
    this.#limits = limits;
    this.#onProgress = onProgress;
    this.#deadline = limits.timeMs === Infinity ? Infinity : performance.now() + limits.timeMs;
  }

  /**
   * A step is one turn of an innermost loop. Any loop whose cost grows faster than the graph
   * reports here from the loop around it.
   */
  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps >= this.#nextCheck) this.check();
  }

  /** Starts a phase, or says how far it has come. */
  report(phase: string, fraction = 0): void {
    if (this.#isReporting) {
      this.#phase = phase;
      this.#onProgress?.({ phase, fraction });
    }
    this.check();
  }

  /** Counts the steps of a nested layout as part of the present phase, and ignores its reports. */
  unreported<Result>(work: () => Result): Result {
    const wasReporting = this.#isReporting;
    this.#isReporting = false;
    const result = work();
    this.#isReporting = wasReporting;
    return result;
  }

  /** The steps so far. */
  get spent(): number {
    return this.#steps;
  }

  /** For work that cannot report here, and has to be stopped from outside. */
  get remainingMs(): number {
    return this.#deadline === Infinity ? Infinity : this.#deadline - performance.now();
  }

  /** The error to throw once no time remains. */
  timeout(): DotError {
    const cause = `not done after ${this.#limits.timeMs} ms, during ${this.#phase}`;
    return new DotError("timeout", `${cause}; raise limits.timeMs to allow longer`);
  }

  /** Reads the clock. For between two passes over the whole graph that count no steps. */
  check(): void {
    const { work } = this.#limits;
    this.#nextCheck = Math.min(this.#steps + STEPS_PER_CHECK, work + 1);
    enforceLimit(this.#limits, "work", this.#steps, `steps of work, reached during ${this.#phase}`);
    if (this.remainingMs < 0) throw this.timeout();
  }
}
