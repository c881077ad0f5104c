/** How every side of the benchmark is timed. */

export const MOST_RUNS = 20;
export const ENOUGH_SECONDS = 2;

/**
 * The wall-clock milliseconds of each run, repeated until the runs add up to enough time.
 *
 * @param fewest How many runs to make at least, unless the first alone is long enough.
 */
export async function timeRuns(
  run: () => unknown,
  fewest = 1,
  seconds = ENOUGH_SECONDS,
): Promise<number[]> {
  const times: number[] = [];
  const enough = 1000 * seconds;
  const deadline = performance.now() + enough;
  do {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  } while (
    times.length < MOST_RUNS &&
    (performance.now() < deadline || (times.length < fewest && times[0] < enough))
  );
  return times;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function geometricMeanOf(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
