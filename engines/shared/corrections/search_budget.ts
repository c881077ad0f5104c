/** Limits the work that a correction spends searching for a better place or route. */

import type { Context } from "../../../core/model/context.ts";

/** The least budget, in the meter's steps: about half a second. */
const LEAST_STEPS = 1e8;

/**
 * Allows a search as much work again as the render has taken so far. Where thousands of nodes
 * overlap most searches fail, and those cost the most.
 *
 * @param left What stays wrong if the budget runs out, for the warning.
 * @returns A test of whether any budget remains. It warns once none does.
 */
export function searchBudget({ meter, warn }: Context, left: string): () => boolean {
  const last = meter.spent + Math.max(meter.spent, LEAST_STEPS);
  return () => {
    if (meter.spent > last) warn("layout", `the picture is too crowded, so ${left}`);
    return meter.spent <= last;
  };
}
