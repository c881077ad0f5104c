/** What the comparers find, and the verdict that it adds up to. */

export interface Difference {
  /** Where it is, such as an element's path or a line. */
  readonly place: string;
  readonly expected: string;
  readonly actual: string;
}

export interface Comparison {
  readonly verdict: "conformant" | "structural-match" | "diverged";
  /** The first few differences of structure, then the first few of position. */
  readonly differences: readonly Difference[];
}

const KEPT = 20;
const EXCERPT = 70;

/** Decimal fractions are not exact, so 0.03 − 0.02 must not count as more than 0.01. */
const SLACK = 1e-9;

const NUMBER = /([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)/;

/** Collects differences. Places are functions, since almost none is ever needed. */
export class Differences {
  readonly #tolerance: number;
  readonly #ofStructure: Difference[] = [];
  readonly #ofPosition: Difference[] = [];

  constructor(tolerance: number) {
    this.#tolerance = tolerance;
  }

  /** Requires two values to be the same, and says whether they are. `undefined` is a missing one. */
  exact(place: () => string, expected: string | undefined, actual: string | undefined): boolean {
    if (expected === actual) return true;
    if (this.#ofStructure.length < KEPT) {
      this.#ofStructure.push(excerpt(place(), expected, actual));
    }
    return false;
  }

  /**
   * Requires the numbers in two values to agree within the tolerance, and all between them to be
   * the same. `unit` is the length of 1 in points.
   */
  geometric(place: () => string, expected: string, actual: string, unit = 1): void {
    if (expected === actual) return;
    // Numbers land at the odd indices.
    const ours = actual.split(NUMBER);
    const theirs = expected.split(NUMBER);
    if (
      ours.length !== theirs.length || theirs.some((part, i) => i % 2 === 0 && part !== ours[i])
    ) {
      this.exact(place, expected, actual);
      return;
    }
    const limit = this.#tolerance / unit + SLACK;
    const far = theirs.findIndex((part, i) => i % 2 === 1 && Math.abs(+part - +ours[i]) > limit);
    if (far < 0 || this.#ofPosition.length === KEPT) return;
    const which = theirs.length > 3 ? ` (number ${(far + 1) / 2})` : "";
    this.#ofPosition.push({ place: place() + which, expected: theirs[far], actual: ours[far] });
  }

  result(): Comparison {
    const differences = [...this.#ofStructure, ...this.#ofPosition];
    if (this.#ofStructure.length > 0) return { verdict: "diverged", differences };
    return { verdict: differences.length > 0 ? "structural-match" : "conformant", differences };
  }
}

/** One line about a difference. */
export function describe({ place, expected, actual }: Difference): string {
  return `${place}: expected ${expected}, got ${actual}`.replace(/\p{Cc}/gu, " ");
}

/** Quotes two values from shortly before the point where they part. */
function excerpt(place: string, expected?: string, actual?: string): Difference {
  let common = 0;
  while (expected && actual && expected[common] === actual[common]) common++;
  const start = common < EXCERPT - 10 ? 0 : common - 20;
  const quote = (value: string | undefined) => {
    if (value === undefined) return "nothing";
    const rest = value.length > start + EXCERPT ? "…" : "";
    return `‹${start > 0 ? "…" : ""}${value.slice(start, start + EXCERPT)}${rest}›`;
  };
  return { place, expected: quote(expected), actual: quote(actual) };
}
