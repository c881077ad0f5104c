import type { Box, Size } from "../../../core/math/geometry.ts";
import type { LayeredGraph, Link } from "../graph.ts";
import type { Band } from "./heights.ts";

/** What positioning returns. It is in the rank frame: ranks run down, and y points up. */
export interface Coordinates {
  /** The graph that was given, or a copy of it with bends merged or added. */
  readonly graph: LayeredGraph;
  /** By vertex id: its centre. */
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** By vertex id: the room kept to the right of its centre, which includes its loops. */
  readonly rightExtent: ArrayLike<number>;
  readonly band: (rank: number) => Readonly<Band>;
  /** By cluster index. The root's box holds nodes and clusters, but not edges or labels. */
  readonly boxes: readonly Readonly<Box>[];
  /** The flat links that have no node or label between their ends. */
  readonly adjacentLinks: ReadonlySet<Link>;
  /** What `ratio=auto` chose in place of the graph's `size`. */
  readonly chosenSize: Size | undefined;
}
