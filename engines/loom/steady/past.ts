/** Where the parts of one compound graph were in the earlier picture. All is in its rank frame. */

import type { Box, Point } from "../../../core/math/geometry.ts";

export interface Past {
  /** By node index. Nothing for one that is new, or whose old place no longer means anything. */
  readonly nodes: readonly (Whereabouts | undefined)[];
  /** By cluster index. */
  readonly clusters: readonly (Box | undefined)[];
  /** The y of each row, from the top. */
  readonly rows: readonly number[];
  /** Whether an edge or a node has come or gone. */
  readonly isRewired: boolean;
  readonly debt: number;
  /** Points along an edge, by the index of its source. Nothing for one that is new. */
  readonly routeOf: (edge: number) => readonly Point[] | undefined;
}

export interface Whereabouts {
  readonly center: Point;
  /** The index of the nearest row. */
  readonly row: number;
  /** It is not if it was dragged, or if it was in another part of the picture. */
  readonly isOnRow: boolean;
}

/** The indices of each two nodes that were next to each other in a row, the left one first. */
export function formerNeighbors({ nodes }: Past): [left: number, right: number][] {
  const known = [...nodes.keys()].filter((node) => nodes[node]?.isOnRow)
    .sort((a, b) => nodes[a]!.row - nodes[b]!.row || nodes[a]!.center.x - nodes[b]!.center.x);
  return known.slice(1).flatMap((right, at): [number, number][] =>
    nodes[known[at]]!.row === nodes[right]!.row ? [[known[at], right]] : []
  );
}
