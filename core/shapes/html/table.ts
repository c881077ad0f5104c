/** Table layout: sizes go up from the content, and then boxes come down from the outermost table. */

import { type Box, box, type Size } from "../../math/geometry.ts";
import type { Place } from "../../model/diagnostics.ts";
import type { HtmlCell, HtmlTable } from "../../model/drawn/html_label.ts";
import type { Font } from "../../model/drawn/text.ts";
import { measureImage } from "../image.ts";
import type { LabelOwner } from "../sizing.ts";
import { alignIn, spareRoom } from "./alignment.ts";
import type { FrameSettings } from "./attributes.ts";
import {
  assignSlots,
  type Grid,
  outerSides,
  ruleLines,
  spanLength,
  trackSizes,
  trackStarts,
} from "./grid.ts";
import type { CellMarkup, TableMarkup } from "./markup.ts";
import { measureText } from "./text.ts";

const DEFAULT_BORDER = 1;
const DEFAULT_PADDING = 2;
const DEFAULT_SPACING = 2;
const NO_SIZE: Size = { width: 0, height: 0 };

/** Something that knows the least room it needs, and can lay itself out in that or more. */
export interface Measured<T> {
  readonly size: Size;
  /** `sides` are the sides of the label that the room lies on. */
  place(room: Readonly<Box>, sides: number): T;
}

/** A table's cells and the least sizes of its rows and columns. */
interface Tracks {
  readonly grid: Grid;
  readonly cells: readonly Measured<HtmlCell>[];
  readonly widths: readonly number[];
  readonly heights: readonly number[];
  readonly border: number;
  readonly spacing: number;
}

/** Measures the tables of one label. */
export class TableMeasurer {
  #font: Font;
  readonly #owner: LabelOwner;
  readonly #sourcePlace: Place | undefined;
  /**
   * What the last table inside a font tag replaced. Graphviz remembers only one such change, so
   * the font around two nested tables stays in force for the rest of the label.
   */
  #replacedFont: Partial<Font> = {};

  constructor(font: Font, owner: LabelOwner, sourcePlace: Place | undefined) {
    this.#font = font;
    this.#owner = owner;
    this.#sourcePlace = sourcePlace;
  }

  table(markup: TableMarkup, inheritedColor: string): Measured<HtmlTable> {
    const { settings } = markup;
    const { border = DEFAULT_BORDER, spacing = DEFAULT_SPACING, color = inheritedColor } = settings;
    const grid = assignSlots(markup.rows, this.#owner.sizing.context.limits, this.#sourcePlace);
    const { slots } = grid;
    const cells = this.#withFont(
      markup,
      () => slots.map(({ cell }) => this.#cell(cell, settings, color)),
    );
    const widths = trackSizes(
      grid.columnCount,
      spacing,
      slots.map((slot, i) => ({ span: slot.columns, size: cells[i].size.width })),
    );
    const heights = trackSizes(
      grid.rowCount,
      spacing,
      slots.map((slot, i) => ({ span: slot.rows, size: cells[i].size.height })),
    );
    const extent = (tracks: readonly number[]): number =>
      tracks.reduce((sum, size) => sum + size, (tracks.length + 1) * spacing + 2 * border);
    const size = this.#frameSize("table", settings, {
      width: extent(widths),
      height: extent(heights),
    });

    const tracks = { grid, cells, widths, heights, border, spacing };

    const place = (room: Readonly<Box>, sides: number): HtmlTable => {
      const fixed = settings.fixedSize === "true";
      const area = fixed ? alignIn(room, size, "fixedTable", settings) : room;
      const placed = placeCells(tracks, area, fixed ? NO_SIZE : spareRoom(room, size), sides);
      const boxes = placed.map((cell) => cell.box);
      return {
        kind: "table",
        appearance: settings,
        box: area,
        sides,
        borderWidth: border,
        borderColor: color,
        cells: placed,
        rules: ruleLines(grid, boxes, { right: area.right, border, spacing }),
      };
    };
    return { size, place };
  }

  #cell(markup: CellMarkup, table: FrameSettings, tableColor: string): Measured<HtmlCell> {
    const { settings } = markup;
    const padding = settings.padding ?? table.padding ?? DEFAULT_PADDING;
    const border = settings.border ?? table.cellBorder ?? table.border ?? DEFAULT_BORDER;
    const color = settings.color ?? tableColor;
    const content = this.#content(markup, color);
    const margins = 2 * (padding + border);
    const needed = { width: content.size.width + margins, height: content.size.height + margins };
    const size = this.#frameSize("cell", settings, needed, markup.content.kind === "image");

    const place = (area: Readonly<Box>, sides: number): HtmlCell => {
      const inner = {
        left: area.left + border + padding,
        bottom: area.bottom + border + padding,
        right: area.right - border - padding,
        top: area.top - border - padding,
      };
      return {
        appearance: settings,
        box: area,
        sides,
        borderWidth: border,
        borderColor: color,
        content: content.place(inner, sides),
      };
    };
    return { size, place };
  }

  #content({ content, settings }: CellMarkup, color: string): Measured<HtmlCell["content"]> {
    if (content.kind === "table") return this.table(content, color);
    if (content.kind === "text") {
      const { size, lines } = measureText(
        content,
        this.#font,
        settings.lineAlign ?? "center",
        this.#owner,
      );
      return {
        size,
        place: (room) => ({ kind: "text", box: alignIn(room, size, "text", settings), lines }),
      };
    }
    const { source = "", scale } = content;
    const size = measureImage(source, this.#owner.sizing, this.#sourcePlace) ?? NO_SIZE;
    return {
      size,
      place: (room) => ({
        kind: "image",
        box: alignIn(room, size, "image", settings),
        source,
        scale,
      }),
    };
  }

  /** The size of a table or cell whose content needs `needed`, by its `WIDTH` and `HEIGHT`. */
  #frameSize(what: string, settings: FrameSettings, needed: Size, scalable = false): Size {
    const { width = 0, height = 0 } = settings;
    if (settings.fixedSize === "true") {
      if (width > 0 && height > 0) {
        const tooSmall = width < needed.width || height < needed.height;
        if (tooSmall && !scalable) this.#warn(`a fixed-size ${what} is too small for its content`);
        return { width, height };
      }
      this.#warn(`a fixed-size ${what} needs both WIDTH and HEIGHT`);
    }
    return { width: Math.max(needed.width, width), height: Math.max(needed.height, height) };
  }

  #withFont<T>({ lettering }: TableMarkup, measure: () => T): T {
    if (!lettering) return measure();
    const outer = this.#font;
    const { name = outer.name, size = outer.size, color = outer.color } = lettering;
    this.#replacedFont = {
      ...(lettering.name !== undefined && { name: outer.name }),
      ...(lettering.size !== undefined && { size: outer.size }),
      ...(lettering.color !== undefined && { color: outer.color }),
    };
    this.#font = { name, size, color };
    const result = measure();
    this.#font = { ...this.#font, ...this.#replacedFont };
    return result;
  }

  #warn(problem: string): void {
    const { warn } = this.#owner.sizing.context;
    warn("label", `in an HTML-like label, ${problem}`, this.#sourcePlace);
  }
}

/** Shares `spare` evenly among the rows and columns, and gives each cell its box. */
function placeCells(tracks: Tracks, area: Readonly<Box>, spare: Size, sides: number): HtmlCell[] {
  const { grid, cells, widths, heights, border, spacing } = tracks;
  const xs = trackStarts(widths, area.left + border + spacing, 1, spacing, spare.width);
  const ys = trackStarts(heights, area.top - border - spacing, -1, spacing, spare.height);
  return grid.slots.map((slot, i) => {
    const { rows, columns, cell: { settings } } = slot;
    const room = box(
      xs[columns.start],
      ys[rows.end] + spacing,
      xs[columns.end] - spacing,
      ys[rows.start],
    );
    const exposed = sides & outerSides(slot, grid);
    if (settings.fixedSize !== "true") return cells[i].place(room, exposed);
    // A fixed cell still grows with its neighbours; it only declines the table's spare room.
    const size = {
      width: Math.max(cells[i].size.width, spanLength(widths, columns, spacing)),
      height: Math.max(cells[i].size.height, spanLength(heights, rows, spacing)),
    };
    return cells[i].place(alignIn(room, size, "fixedCell", settings), exposed);
  });
}
