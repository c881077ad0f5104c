/** A bad graph or flag. */
export const FAILED = 1;

/** Systems keep one byte of a status, so a larger count could pass for success. */
const LARGEST = 255;

/**
 * The exit status, as Graphviz works it out: the number of inputs that could not be read, plus one
 * if an error came after the last graph, and at least one if there was any error.
 */
export class ExitStatus {
  #unreadable = 0;
  #hasFailed = false;
  #endsInError = false;

  get code(): number {
    const count = this.#unreadable + Number(this.#endsInError);
    return Math.min(Math.max(count, this.#hasFailed ? FAILED : 0), LARGEST);
  }

  noteError(): void {
    this.#hasFailed = this.#endsInError = true;
  }

  noteUnreadable(): void {
    this.#unreadable++;
    this.noteError();
  }

  /** A graph has had its turn, whether or not it could be drawn. */
  noteGraph(): void {
    this.#endsInError = false;
  }
}
