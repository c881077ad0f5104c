/** The warm time of a layout, taken in the same way for every engine. */

const MOST_RUNS = 5;
/** No further run starts after this long. */
const ENOUGH_MILLISECONDS = 100;

/** The least of a few runs, in milliseconds. The caller has already run it once. */
export async function warmTime(run: () => unknown): Promise<number> {
  const times: number[] = [];
  const deadline = performance.now() + ENOUGH_MILLISECONDS;
  do {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  } while (times.length < MOST_RUNS && performance.now() < deadline);
  return Math.min(...times);
}
