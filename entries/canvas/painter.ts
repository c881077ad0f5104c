import type { Box, Point, Size } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { TextSpan } from "../../core/model/drawn/text.ts";
import { safeUrl } from "../../render/formats/safe_url.ts";
import type { Fill, Hyperlink, Ink, Painter, Region } from "../../render/painter.ts";
import type { Subject } from "../../render/subject.ts";
import type { Album } from "./album.ts";
import type { Inks } from "./inks.ts";
import type { Typesetter } from "./typesetter.ts";
import { asciiUrl, outlineAreas } from "./links.ts";
import type { Mark, Path } from "./sheet.ts";

const STEPS_PER_UNIT = 50;

/** What settles the colours, the text and the images of one picture. */
export interface Materials {
  readonly inks: Inks;
  readonly typesetter: Typesetter;
  readonly album: Album;
}

/** Turns each figure into the marks that a canvas makes for it. */
export class CanvasPainter implements Painter {
  readonly marks: Mark[] = [];
  readonly #materials: Materials;
  readonly #context: Context;
  readonly #keepsLinks: boolean;
  #subject!: Subject;

  constructor(materials: Materials, keepsLinks: boolean, context: Context) {
    this.#materials = materials;
    this.#keepsLinks = keepsLinks;
    this.#context = context;
  }

  beginSubject(subject: Subject): void {
    this.#subject = subject;
    this.#materials.inks.begin(subject);
  }

  beginHyperlink(link: Hyperlink, region: Region): void {
    if (!this.#keepsLinks) return;
    const url = asciiUrl(safeUrl(link.url, "link", this.#context, this.#subject.source.place));
    if (!url) return;
    for (const area of region === "outline" ? outlineAreas(this.#subject) : [region]) {
      this.#add({ kind: "link", url, area }, url.length);
    }
  }

  endSubject(): void {}
  endHyperlink(): void {}
  comment(): void {}

  ellipse(center: Point, { width, height }: Size, ink: Ink, fill: Fill): void {
    const radii = { width: Math.abs(width), height: Math.abs(height) };
    const { x, y } = center;
    const corners = [{ x: x - width, y: y - height }, { x: x + width, y: y + height }];
    this.#figure({ kind: "ellipse", center, radii }, corners, ink, fill);
  }

  polygon(points: readonly Point[], ink: Ink, fill: Fill): void {
    this.#figure({ kind: "polygon", points }, points, ink, fill);
  }

  curve(points: readonly Point[], ink: Ink, fill: Fill): void {
    this.#figure({ kind: "curve", points }, points, ink, fill);
  }

  polyline(points: readonly Point[], ink: Ink): void {
    this.#figure({ kind: "polyline", points }, points, ink, "none");
  }

  text(baseline: Point, span: TextSpan, ink: Ink): void {
    const { inks, typesetter } = this.#materials;
    const color = inks.ofText(ink, baseline, span);
    const marks = ink.followsPath && this.#subject.kind === "edge"
      ? typesetter.setAlong(this.#subject.drawn, baseline.y, span, color)
      : typesetter.set(baseline, span, color, this.#subject);
    for (const mark of marks) this.#add(mark, span.text.length);
  }

  image(name: string, area: Readonly<Box>): void {
    const index = this.#materials.album.use(name, area, this.#subject.source.place);
    if (index !== undefined) this.#add({ kind: "image", index, area }, 1);
  }

  #figure(path: Path, outline: readonly Point[], ink: Ink, fill: Fill): void {
    const paint = this.#materials.inks.ofFigure(ink, fill, outline);
    this.#add({ kind: "figure", path, ...paint }, outline.length);
  }

  /** @param length How many points or characters the mark holds. */
  #add(mark: Mark, length: number): void {
    this.#context.meter.spend(STEPS_PER_UNIT * length);
    this.marks.push(mark);
  }
}
