/** The warm time of a layout, taken in the same way for every engine. */

const MOST_RUNS = 5;
/** No further run starts after this long. */
const ENOUGH_MILLISECONDS = 100;

/** The least of a few runs, in milliseconds, after the caller's own first. `prepare` is not timed. */
export async function warmTime(prepare: () => () => unknown): Promise<number> {
  const times: number[] = [];
  const deadline = performance.now() + ENOUGH_MILLISECONDS;
  do {
    const run = prepare();
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  } while (times.length < MOST_RUNS && performance.now() < deadline);
  return Math.min(...times);
}
