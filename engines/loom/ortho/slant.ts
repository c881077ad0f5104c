/** What positioning needs to know of lanes: they can slide away from their nodes, but not towards them. */

import type { End, Strand } from "../grid/grid.ts";

/** How much worse a slant is if no lane can take it up. */
const UNYIELDING = 4;

/**
 * For the piece of a strand that ends at slot `at`: factors for the cost of its upper end lying
 * right of its lower end, and left of it.
 */
export function slantFactors({ slots, upper, lower }: Strand, at: number): number[] {
  const wayOut = ({ lead }: End): number =>
    lead.length > 1 ? Math.sign(lead[lead.length - 1].x - lead[0].x) : 0;
  const above = at === 1 ? wayOut(upper) : 0;
  const below = at === slots.length - 1 ? wayOut(lower) : 0;
  if (above === 0 && below === 0) return [1, 1];
  return [1, -1].map((side) => above === -side || below === side ? 1 : UNYIELDING);
}
