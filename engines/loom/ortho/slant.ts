/**
 * What positioning needs to know of right angles: what it costs for two slots to be out of line.
 */

import type { End, Strand } from "../grid/grid.ts";

/** Any slant takes two bends, so it is worth a wider cluster than it is for a curve. */
const SLANT = 8;
/**
 * An edge that is out of line at both ends takes four, so it sides with the node that has fewer
 * edges.
 */
const AT_QUIET_END = 3 * SLANT;
/** A lane can slide away from its node to take up a slant, but not towards it. */
const AGAINST_LANE = 4 * SLANT;

/**
 * For the piece of a strand that ends at slot `at`: factors for the cost of its upper end lying
 * right of its lower end, and left of it.
 */
export function slantFactors({ slots, upper, lower }: Strand, at: number): number[] {
  const wayOut = ({ port, lead }: End): number =>
    port.defined && lead.length > 1 ? Math.sign(lead[lead.length - 1].x - lead[0].x) : 0;
  const above = at === 1 ? wayOut(upper) : 0;
  const below = at === slots.length - 1 ? wayOut(lower) : 0;
  const quiet = upper.slot.ends.length < lower.slot.ends.length ? 1 : slots.length - 1;
  const usual = slots.length > 2 && at === quiet ? AT_QUIET_END : SLANT;
  if (above === 0 && below === 0) return [usual, usual];
  return [1, -1].map((side) => above === -side || below === side ? SLANT : AGAINST_LANE);
}
