import type { Box } from "../../../core/math/geometry.ts";
import type { Grid } from "../grid/grid.ts";

/** What positioning returns. It is in the rank frame: rows run down, and y points up. */
export interface Places {
  readonly grid: Grid;
  /** By slot id. */
  readonly x: Float64Array;
  /** By row index. */
  readonly bands: readonly Band[];
  /** By cluster index. */
  readonly boxes: readonly Box[];
  /** By cluster index: the box of its title's text. */
  readonly titles: readonly (Box | undefined)[];
}

/** The strip of a row, with all that is in it: arches, and the borders and titles of clusters. */
export interface Band {
  readonly y: number;
  readonly top: number;
  readonly bottom: number;
}
