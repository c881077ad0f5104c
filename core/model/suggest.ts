/** Finds what a misspelt name was meant to be. */

/** The candidate that is within a slip of the fingers of `name`, in any letter case. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase();
  let best: string | undefined;
  // Short names are all close to each other.
  let bound = wanted.length < 4 ? 1 : wanted.length < 8 ? 2 : 3;
  for (const candidate of wanted.length > 64 ? [] : candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bound) continue;
    const distance = editDistance(wanted, candidate.toLowerCase());
    if (distance < bound) [best, bound] = [candidate, distance];
  }
  return best;
}

/** The end of a message about `name`, which is empty if nothing is near it. */
export function suggestion(name: string, candidates: Iterable<string>): string {
  const meant = nearest(name, candidates);
  return meant === undefined ? "" : `; did you mean "${meant}"?`;
}

/** Insertions, deletions, replacements and swaps of neighbours (optimal string alignment). */
function editDistance(from: string, to: string): number {
  let earlier: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const replaced = previous[j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      const isSwap = i > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row[j] = Math.min(
        replaced,
        previous[j] + 1,
        row[j - 1] + 1,
        isSwap ? earlier[j - 2] + 1 : i + j,
      );
    }
    [earlier, previous] = [previous, row];
  }
  return previous[to.length];
}
