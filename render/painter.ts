/** What a format implements to receive a drawing, one figure at a time. */

import type { Box, Point, Size } from "../core/math/geometry.ts";
import type { TextSpan } from "../core/model/drawn/text.ts";
import type { Color } from "../core/shapes/color/color.ts";
import type { StyleItem } from "../core/shapes/style.ts";
import type { Subject } from "./subject.ts";

/** The part of its subject that a figure belongs to. */
export type Part = "body" | "label" | "tailArrow" | "headArrow" | "tailLabel" | "headLabel";

/** The state of the pen when a figure is drawn. It changes afterwards, so do not keep it. */
export interface Ink {
  /** Of outlines and of text. */
  readonly color: Color;
  readonly fillColor: Color;
  readonly width: number;
  readonly line: "solid" | "dashed" | "dotted" | "invisible";
  /** The style that was applied last, as it was written. */
  readonly style: readonly StyleItem[];
  readonly part: Part;
  /** The id of the subject or table cell, from which the ids of gradients and paths are made. */
  readonly id: string | undefined;
  /** Whether text follows the edge's curve (`labelaligned`), its y being the offset from it. */
  readonly followsPath: boolean;
}

/** A blend from the pen's fill colour to another. */
export interface Gradient {
  readonly to: Color;
  readonly radial: boolean;
  /** In degrees. */
  readonly angle: number;
  /** Where the colour changes abruptly, from 0 to 1; 0 asks for a smooth blend. */
  readonly step: number;
}

export type Fill = "none" | "solid" | Gradient;

/** What makes a region clickable or gives it a tooltip. Texts are empty where there are none. */
export interface Hyperlink {
  readonly id: string;
  readonly url: string;
  readonly target: string;
  /** The `tooltip` attribute, or else the label. */
  readonly tooltip: string;
  /** A link is made only for a URL or a tooltip that the source states. */
  readonly tooltipStated: boolean;
}

/** What a link covers: a box, or the whole outline of its subject. */
export type Region = Readonly<Box> | "outline";

/** Receives figures in points, with y pointing up. Groups and links nest properly. */
export interface Painter {
  /** Opens the group of one cluster, node or edge, or of the whole graph. */
  beginSubject(subject: Subject): void;
  endSubject(subject: Subject): void;
  beginHyperlink(link: Hyperlink, region: Region, ink: Ink): void;
  endHyperlink(): void;
  comment(text: string): void;
  ellipse(center: Point, radii: Size, ink: Ink, fill: Fill): void;
  polygon(corners: readonly Point[], ink: Ink, fill: Fill): void;
  /** A piecewise cubic Bézier curve. */
  curve(points: readonly Point[], ink: Ink, fill: Fill): void;
  polyline(points: readonly Point[], ink: Ink): void;
  text(baseline: Point, span: TextSpan, ink: Ink): void;
  image(name: string, area: Readonly<Box>, ink: Ink): void;
}

/** How a format wants to be walked. */
export interface Medium {
  /** The space around the drawing, in points, unless the graph sets `pad`. */
  readonly pad: number;
  /** The resolution, unless the graph sets `dpi`. */
  readonly dpi: number;
  /** Whether it keeps SVG's colour names and can leave the background transparent. */
  readonly webColors: boolean;
  /** Whether it can hold several layers. */
  readonly layered: boolean;
  /** Whether a link must come after those inside it: in an image map the first match wins. */
  readonly innermostFirst: boolean;
  /** Set if text cannot follow a curve, so that `labelaligned` moves no label. */
  readonly straightText?: true;
}
