import type { Box, Point, Size } from "../../core/math/geometry.ts";
import type { DrawnLabel } from "../../core/model/drawn/drawing.ts";
import type { HtmlCell } from "../../core/model/drawn/html_label.ts";
import type { Label } from "../../core/model/drawn/label.ts";
import type { Figure } from "../../core/model/drawn/shape.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { LayoutBox, LayoutLabel, LayoutPoint } from "./types.ts";

/** Takes geometry from a drawing's coordinates to a layout's. */
export class Frame {
  readonly #origin: Point;

  constructor(origin: Point) {
    this.#origin = origin;
  }

  point({ x, y }: Point): LayoutPoint {
    return { x: hundredths(x - this.#origin.x), y: hundredths(this.#origin.y - y) };
  }

  around(center: Point, { width, height }: Size): LayoutBox {
    return { ...this.point(center), width: hundredths(width), height: hundredths(height) };
  }

  box({ left, bottom, right, top }: Box, origin: Point = { x: 0, y: 0 }): LayoutBox {
    const center = { x: origin.x + (left + right) / 2, y: origin.y + (bottom + top) / 2 };
    return this.around(center, { width: right - left, height: top - bottom });
  }

  /** A label that is aligned in the room around `center`. */
  label(label: Label, { x, y }: Point): LayoutLabel {
    const slack = (label.space.height - label.size.height) / 2;
    const rise = { top: slack, center: 0, bottom: -slack }[label.verticalAlignment];
    return { text: shownText(label), ...this.around({ x, y: y + rise }, label.size) };
  }

  placedLabel(label: DrawnLabel | undefined): LayoutLabel | null {
    return label?.placed ? this.label(label.content, label.center) : null;
  }

  /** SVG path data. */
  path({ kind, points }: Pick<Figure, "kind" | "points">): string {
    const mapped = points.map((point) => this.point(point));
    if (kind === "ellipse") return ellipsePath(mapped[0], mapped[1]);
    const [first, ...rest] = mapped.map(({ x, y }) => `${x},${y}`);
    return `M${first}${kind === "bezier" ? "C" : "L"}${rest.join(" ")}${
      kind === "polygon" ? "Z" : ""
    }`;
  }
}

function ellipsePath(corner: LayoutPoint, opposite: LayoutPoint): string {
  const radii = [opposite.x - corner.x, opposite.y - corner.y]
    .map((extent) => hundredths(Math.abs(extent) / 2));
  const middle = hundredths((corner.y + opposite.y) / 2);
  const arcTo = (x: number): string => `A${radii.join()} 0 1 0 ${x},${middle}`;
  return `M${corner.x},${middle}${arcTo(opposite.x)}${arcTo(corner.x)}Z`;
}

/** JSON has neither negative zero nor numbers that are not finite. */
function hundredths(length: number): number {
  const rounded = Math.round(length * 100) / 100;
  return Number.isFinite(rounded) ? rounded + 0 : 0;
}

function shownText(label: Label): string {
  if (label.kind === "plain") return label.lines.map(({ text }) => text).join("\n");
  const parts = preorder<HtmlCell["content"]>(
    [label.content],
    (part) => part.kind === "table" ? part.cells.map(({ content }) => content) : [],
  );
  return parts
    .flatMap((part) => part.kind === "text" ? part.lines : [])
    .map(({ spans }) => spans.map(({ text }) => text).join(""))
    .join("\n");
}
