/**
 * Fits components around one another, largest first. Freivalds, Dogrusoz and Kikusts, "Disconnected
 * Graph Layout and the Polyomino Packing Approach", Graph Drawing 2001. Matches Graphviz's
 * `polyGraphs`.
 */

import { type Box, ORIGIN, type Point, type Size } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { cellKey, Polyomino, type Silhouette } from "./polyomino.ts";
import type { Packing } from "./settings.ts";

/** The cell size is chosen so that a component covers about this many cells. */
const CELLS_PER_COMPONENT = 100;

/**
 * How far to move each component.
 *
 * @param firstIsPinned Centres the grid on the first component. Graphviz intends to keep that one
 * in place, but by mistake fixes the largest instead.
 */
export function arrangeInSpiral(
  silhouettes: readonly Silhouette[],
  packing: Packing,
  meter: Meter,
  firstIsPinned: boolean,
): Point[] {
  const sizes = silhouettes.map(({ bounds }) => sizeOf(bounds, packing.margin));
  const step = gridStep(sizes);
  const spans = sizes.map(({ width, height }) => (
    { x: Math.ceil(width / step), y: Math.ceil(height / step) }
  ));
  const order = silhouettes.map((_, index) => index)
    .sort((a, b) => (spans[b].x + spans[b].y) - (spans[a].x + spans[a].y));
  const center = firstIsPinned ? roundedCenter(silhouettes[0].bounds) : ORIGIN;

  const board = new Board(meter);
  const offsets = silhouettes.map(() => ORIGIN);
  for (const index of order) {
    const { bounds } = silhouettes[index];
    const { cells } = new Polyomino(silhouettes[index], packing, step, center);
    if (index === order[0] && firstIsPinned) {
      board.occupy(cells, ORIGIN);
      offsets[index] = { x: -center.x, y: -center.y };
      continue;
    }
    const { width, height } = sizeOf(bounds, 0);
    const spot = index === order[0]
      ? { x: Math.trunc(-spans[index].x / 2), y: Math.trunc(-spans[index].y / 2) }
      : board.findRoom(cells, Math.ceil(width) >= Math.ceil(height));
    board.occupy(cells, spot);
    offsets[index] = {
      x: step * spot.x - round(bounds.left),
      y: step * spot.y - round(bounds.bottom),
    };
  }
  return offsets;
}

function sizeOf({ left, bottom, right, top }: Box, margin: number): Size {
  return { width: right - left + 2 * margin, height: top - bottom + 2 * margin };
}

function roundedCenter({ left, bottom, right, top }: Box): Point {
  return { x: round((round(left) + round(right)) / 2), y: round((round(bottom) + round(top)) / 2) };
}

/** Solves the paper's quadratic equation for the side of a cell. */
function gridStep(sizes: readonly Size[]): number {
  const cells = CELLS_PER_COMPONENT * sizes.length - 1;
  const halfPerimeters = sizes.reduce((sum, { width, height }) => sum + (width + height), 0);
  const area = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  return Math.trunc(
    (halfPerimeters + Math.sqrt(halfPerimeters * halfPerimeters + 4 * cells * area)) / (2 * cells),
  ) || 1;
}

class Board {
  readonly #taken = new Set<number>();
  /**
   * By shape: the ring in which it last found room. Cells are never freed, so the search for an
   * equal shape starts there.
   */
  readonly #lastRing = new Map<string, number>();
  readonly #meter: Meter;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  occupy(cells: readonly number[], { x, y }: Point): void {
    for (let i = 0; i < cells.length; i += 2) {
      this.#taken.add(cellKey(cells[i] + x, cells[i + 1] + y));
    }
  }

  /**
   * The first free spot on square rings around the origin. Each ring is walked anticlockwise, from
   * the middle of its bottom for a wide component and of its left side for a tall one.
   */
  findRoom(cells: readonly number[], isWide: boolean): Point {
    if (this.#fits(cells, 0, 0)) return ORIGIN;
    const name = cells.join();
    for (let ring = this.#lastRing.get(name) ?? 1;; ring++) {
      this.#meter.spend(8 * ring + cells.length);
      let x = isWide ? 0 : -ring;
      let y = isWide ? -ring : 0;
      for (let left = 8 * ring; left > 0; left--) {
        if (this.#fits(cells, x, y)) {
          this.#lastRing.set(name, ring);
          return { x, y };
        }
        if (y === -ring && x < ring) x++;
        else if (x === ring && y < ring) y++;
        else if (y === ring && x > -ring) x--;
        else y--;
      }
    }
  }

  #fits(cells: readonly number[], x: number, y: number): boolean {
    for (let i = 0; i < cells.length; i += 2) {
      if (this.#taken.has(cellKey(cells[i] + x, cells[i + 1] + y))) return false;
    }
    return true;
  }
}
