/** The upright stretches of edges, and the links between them from one row to the next. */

import type { Strand } from "../grid/grid.ts";

/** Where an edge passes through a row, or leaves it. Edges from one port have one post. */
export interface Post {
  /** At first where it would rather be. No two posts of a row then collide. */
  x: number;
  /** How far it may slide, if no other post is in the way. */
  readonly low: number;
  readonly high: number;
  /** Whether its edge passes through the row, rather than ending in it. */
  readonly isBend: boolean;
  /** How much its first place counts, when posts that are to be in line would rather be apart. */
  readonly firmness: number;
  /** The room that it needs on either side, for its label and half of the gap to the next post. */
  readonly left: number;
  readonly right: number;
}

/** The part of a strand that crosses the gap between two rows. */
export interface Link {
  readonly strand: Strand;
  readonly upper: Post;
  readonly lower: Post;
}

/** Posts that are closer than this are in line. */
const IN_LINE = 0.01;

export function isStraight({ upper, lower }: Link): boolean {
  return Math.abs(upper.x - lower.x) < IN_LINE;
}
