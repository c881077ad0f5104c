/**
 * The unstable sort of libstdc++'s `std::sort`, whose order of ties decides vpsc's constraints.
 * Musser, "Introspective Sorting and Selection Algorithms" (1997).
 */

/** Ranges up to this long are left to the final insertion sort. */
const SHORT_RANGE = 16;

/** Sorts in place: quicksort around the median of three, and then insertion sort. */
export function introsort<T>(items: T[], precedes: (a: T, b: T) => boolean): void {
  const less = (i: number, j: number): boolean => precedes(items[i], items[j]);
  const swap = (i: number, j: number): void => {
    [items[i], items[j]] = [items[j], items[i]];
  };
  const medianOf = (a: number, b: number, c: number): number => {
    if (less(a, b)) return less(b, c) ? b : less(a, c) ? c : a;
    return less(a, c) ? a : less(b, c) ? c : b;
  };

  const ranges = [[0, items.length, 2 * (31 - Math.clz32(items.length))]];
  for (const [first, end, depthLeft] of ranges) {
    if (end - first <= SHORT_RANGE) continue;
    if (depthLeft === 0) {
      // The C++ library turns to heapsort here, which may order ties otherwise.
      items.slice(first, end)
        .sort((a, b) => Number(precedes(b, a)) - Number(precedes(a, b)))
        .forEach((item, i) => items[first + i] = item);
      continue;
    }
    swap(first, medianOf(first + 1, (first + end) >> 1, end - 1));
    let low = first + 1;
    for (let high = end - 1;; swap(low++, high--)) {
      while (low < end - 1 && less(low, first)) low++;
      while (less(first, high)) high--;
      if (low >= high) break;
    }
    ranges.push([first, low, depthLeft - 1], [low, end, depthLeft - 1]);
  }
  for (let next = 1; next < items.length; next++) {
    for (let at = next; at > 0 && less(at, at - 1); at--) swap(at, at - 1);
  }
}
