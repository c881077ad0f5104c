/** How both sides of the benchmark are timed. */

export const FEWEST_RUNS = 3;
export const MOST_RUNS = 20;
export const ENOUGH_SECONDS = 2;

/** The wall-clock milliseconds of each run, repeated until the runs add up to enough time. */
export async function timeRuns(run: () => unknown): Promise<number[]> {
  const times: number[] = [];
  const deadline = performance.now() + 1000 * ENOUGH_SECONDS;
  while (times.length < FEWEST_RUNS || (times.length < MOST_RUNS && performance.now() < deadline)) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return times;
}
