/** How a drawing is cut into pages, as Graphviz's `init_job_pagination` and `setup_page` cut it. */

import {
  type Box,
  box,
  boxCenter,
  type Point,
  type Size,
  transposed,
} from "../../../core/math/geometry.ts";
import type { Warn } from "../../../core/model/diagnostics.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import { readLengthPair } from "../../../core/model/values/length_pair.ts";
import { readInches, type View } from "../../view.ts";

/** US Letter, on which `center` centres a drawing that sets no `page`. */
const PAPER: Size = { width: 612, height: 792 };
const MARGIN = 36;

/** A drawing that is no further over the edge of a page gets no other. */
const OVERHANG = 0.0001;

/** The pages' layout. Columns and rows are as the paper is held, and count from the lower left. */
export interface Pagination {
  readonly columns: number;
  readonly rows: number;
  /** Where each page's part of the drawing goes on its paper, in points. */
  readonly frame: Readonly<Box>;
}

export interface Page {
  readonly column: number;
  readonly row: number;
  /** The part of the drawing that it shows. */
  readonly clip: Readonly<Box>;
}

/** Without `splits`, the attribute `page` is not heeded. */
export function paginate(
  attributes: Attributes,
  view: View,
  splits: boolean,
  warn: Warn,
): Pagination {
  const { clip, zoom, landscape } = view;
  const shown = { width: zoom * (clip.right - clip.left), height: zoom * (clip.top - clip.bottom) };
  const whole = landscape ? transposed(shown) : shown;
  const margin = readInches(attributes, "margin", MARGIN);
  const tile = splits ? readTile(attributes, margin, warn) : undefined;
  const room = tile ?? within(PAPER, margin);
  const width = Math.min(whole.width, tile?.width ?? Infinity);
  const height = Math.min(whole.height, tile?.height ?? Infinity);
  const centering = attributes.flag("center") ? 0.5 : 0;
  const left = margin.x + centering * Math.max(room.width - width, 0);
  const bottom = margin.y + centering * Math.max(room.height - height, 0);
  return {
    columns: tile ? tilesOver(whole.width, tile.width) : 1,
    rows: tile ? tilesOver(whole.height, tile.height) : 1,
    frame: box(left, bottom, left + width, bottom + height),
  };
}

/** What the margins leave of `page`. */
function readTile(attributes: Attributes, margin: Point, warn: Warn): Size | undefined {
  const paper = readLengthPair(attributes, "page")?.size;
  const tile = paper && within(paper, margin);
  if (!tile || Math.min(tile.width, tile.height) > OVERHANG) return tile;
  warn("attribute", "page is ignored: its margins leave no room", attributes.place("page"));
}

function within({ width, height }: Size, margin: Point): Size {
  return { width: width - 2 * margin.x, height: height - 2 * margin.y };
}

function tilesOver(length: number, tile: number): number {
  return length > OVERHANG ? Math.ceil((length - OVERHANG) / tile) : 1;
}

/** The pages in the order of `pagedir`, whose second letter gives the faster direction. */
export function pagesInOrder(
  attributes: Attributes,
  view: View,
  pagination: Pagination,
  warn: Warn,
): Page[] {
  const { columns, rows } = pagination;
  let order = attributes.text("pagedir", "BL");
  if (!/^(?:[BT][LR]|[LR][BT])/.test(order)) {
    const message = `pagedir "${order}" is ignored: it needs B or T with L or R`;
    warn("attribute", message, attributes.place("pagedir"));
    order = "BL";
  }
  const [slower, faster] = order;
  const isByRows = slower === "B" || slower === "T";
  return Array.from({ length: columns * rows }, (_, index) => {
    const across = isByRows ? index % columns : Math.floor(index / rows);
    const up = isByRows ? Math.floor(index / columns) : index % rows;
    const column = slower === "R" || faster === "R" ? columns - 1 - across : across;
    const row = slower === "T" || faster === "T" ? rows - 1 - up : up;
    return { column, row, clip: clipOf(column, row, view, pagination) };
  });
}

/** The pages together are centred on what the view shows. */
function clipOf(column: number, row: number, view: View, pagination: Pagination): Box {
  const { columns, rows, frame } = pagination;
  const width = (frame.right - frame.left) / view.zoom;
  const height = (frame.top - frame.bottom) / view.zoom;
  const across = width * (column - columns / 2);
  const up = height * (row - rows / 2);
  const { x, y } = boxCenter(view.clip);
  return view.landscape
    ? box(x + up, y + across, x + up + height, y + across + width)
    : box(x + across, y + up, x + across + width, y + up + height);
}
