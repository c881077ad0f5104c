/** What the command shows of a layout while it runs. */

import type { Progress } from "../../mod.ts";

export interface ProgressDisplay {
  readonly update?: (progress: Progress) => void;
  /** Makes room for other output. */
  readonly clear?: () => void;
}

/** A layout that ends sooner shows no line at all. */
const FIRST_SHOWN_MS = 500;
const REDRAWN_MS = 100;
const ERASE_LINE = "\r\x1b[K";

/** For a terminal: one line that is rewritten as the layout goes on. */
export function progressLine(
  write: (text: string) => void,
  now = (): number => performance.now(),
): ProgressDisplay {
  const start = now();
  let due = start + FIRST_SHOWN_MS;
  let isShown = false;
  return {
    update({ phase, fraction }) {
      const time = now();
      if (time < due) return;
      due = time + REDRAWN_MS;
      isShown = true;
      const share = fraction > 0 ? ` ${Math.floor(100 * fraction)}%` : "";
      write(`${ERASE_LINE}${((time - start) / 1000).toFixed(1)} s  ${phase}${share}`);
    },
    clear() {
      if (isShown) write(ERASE_LINE);
      isShown = false;
    },
  };
}

/** For `-v`: a line for each phase. */
export function phaseLog(write: (text: string) => void): ProgressDisplay {
  const start = performance.now();
  let current = "";
  return {
    update({ phase }) {
      if (phase === current) return;
      current = phase;
      write(`${((performance.now() - start) / 1000).toFixed(2)} s  ${phase}\n`);
    },
  };
}
