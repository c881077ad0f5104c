import type { Context } from "../../../core/model/context.ts";

/** About half a second. */
const LEAST_STEPS = 1e8;

/**
 * Bounds one correction's search to as much work again as the render has taken. In a heap of
 * thousands of nodes most searches fail, and those are the dearest.
 *
 * @param left Says what stays wrong.
 * @returns A test of whether the search may go on, which warns once it may not.
 */
export function searchBudget({ meter, warn }: Context, left: string): () => boolean {
  const last = meter.spent + Math.max(meter.spent, LEAST_STEPS);
  return () => {
    if (meter.spent > last) warn("layout", `the picture is too crowded, so ${left}`);
    return meter.spent <= last;
  };
}
