/** Chooses each colour that the graph leaves unset, to stand out from what is painted beneath it. */

import { boundsOf, type Box, contains, type Point } from "../../../../core/math/geometry.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { type Color, parseColor } from "../../../../core/shapes/color/color.ts";
import type { Fill, Ink } from "../../../painter.ts";
import type { Subject } from "../../../subject.ts";
import { lightnessOver } from "./lightness.ts";

export type ThemeName = "light" | "dark" | "auto";

/** The colours that take the place of Graphviz's white and light grey. */
interface Scheme {
  readonly paper: string;
  readonly fill: string;
  /** Of the page, where nothing is painted. */
  readonly lightness: number;
}

const LIGHT: Scheme = { paper: "white", fill: "lightgrey", lightness: 1 };
const DARK: Scheme = { paper: "#16181d", fill: "#3d424d", lightness: 0 };

const DARK_INK = "black";
const LIGHT_INK = "#f5f5f5";
/** For a line that runs over both light and dark. */
const MIDDLE_INK = "grey";
/** The lightness from which dark ink has more contrast than light ink. */
const TURNING_POINT = 0.46;

/** How light something is in each of the theme's schemes. */
type Lightness = readonly number[];

/** A filled figure. */
interface Patch {
  readonly area: Box;
  readonly lightness: Lightness;
}

export class Theme {
  readonly #schemes: readonly Scheme[];
  readonly #meter: Meter;
  /** In painting order: those of the graph and its clusters, and then the subject's own. */
  readonly #patches: Patch[] = [];
  /** How many of the patches outlast their subject. */
  #lasting = 0;
  #subject!: Subject;

  constructor(name: ThemeName, meter: Meter) {
    this.#schemes = name === "auto" ? [LIGHT, DARK] : [name === "dark" ? DARK : LIGHT];
    this.#meter = meter;
  }

  begin(subject: Subject): void {
    this.#patches.length = this.#lasting;
    this.#subject = subject;
  }

  /** The ink for a figure or text at these points. Remembers a fill for what comes over it. */
  recolor(ink: Ink, fill: Fill, points: readonly Point[]): Ink {
    const { kind } = this.#subject;
    this.#meter.spend(points.length * this.#patches.length);
    const beneath = points.map((point) => this.#lightnessAt(point));
    const fillNames = this.#choose(ink.fillColor, beneath);

    // An edge's line and arrowheads are too slight to be a backdrop.
    if (fill !== "none" && (kind !== "edge" || /label/i.test(ink.part))) {
      const lightness = beneath[0].map((backdrop, index) => {
        const from = fillNames ? parseColor(fillNames[index], "")! : ink.fillColor;
        const to = fill === "solid" ? from : fill.to;
        return (lightnessOver(backdrop, from) + lightnessOver(backdrop, to)) / 2;
      });
      this.#patches.push({ area: boundsOf(points), lightness });
      if (kind === "graph" || kind === "cluster") this.#lasting++;
    }
    return {
      ...ink,
      color: renamed(ink.color, this.#choose(ink.color, beneath)),
      fillColor: renamed(ink.fillColor, fillNames),
    };
  }

  #lightnessAt(point: Point): Lightness {
    return this.#patches.findLast(({ area }) => contains(area, point))?.lightness ??
      this.#schemes.map(({ lightness }) => lightness);
  }

  /** A name for each scheme, unless the colour stays. */
  #choose({ isDefault, keyword }: Color, beneath: readonly Lightness[]): string[] | undefined {
    if (!isDefault) return undefined;
    if (keyword === DARK_INK) {
      return this.#schemes.map((_, index) => inkOver(beneath.map((lightness) => lightness[index])));
    }
    if (keyword === LIGHT.paper) return this.#schemes.map(({ paper }) => paper);
    // The author chose the text's colour for the usual fill.
    if (this.#subject.source.attributes.get("fontcolor")) return undefined;
    return this.#schemes.map(({ fill }) => fill);
  }
}

function inkOver(backdrops: readonly number[]): string {
  const onLight = backdrops.filter((lightness) => lightness > TURNING_POINT).length;
  return onLight === 0 ? LIGHT_INK : onLight === backdrops.length ? DARK_INK : MIDDLE_INK;
}

function renamed(color: Color, names: readonly string[] | undefined): Color {
  if (!names) return color;
  const [light, dark = light] = names;
  return { ...color, keyword: light === dark ? light : `light-dark(${names})` };
}
