/** The ways in which a render leaves Graphviz's picture where that is wrong. */

import type { CorrectionCode, Place } from "./diagnostics.ts";

/** Which faults of Graphviz one render mends, and who hears of it. */
export interface Corrections {
  /** Ask before looking for the fault, so that an exact render does not pay for the search. */
  readonly allows: (code: CorrectionCode) => boolean;
  /** Says what was wrong and what was changed. Only for a change that was really made. */
  readonly report: (code: CorrectionCode, message: string, place?: Place) => void;
}

export const NO_CORRECTIONS: Corrections = { allows: () => false, report: () => {} };
