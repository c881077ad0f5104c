/** Chooses each colour that the graph leaves unset, to stand out from what is painted beneath it. */

import { boundsOf, type Box, contains, type Point } from "../../math/geometry.ts";
import type { Meter } from "../../model/meter.ts";
import { type Color, parseColor } from "../../shapes/color/color.ts";
import type { Fill, Ink } from "../../render/painter.ts";
import type { Subject } from "../../render/subject.ts";
import { lightnessOver } from "./css_colors.ts";

export type ThemeName = "light" | "dark" | "auto";

/** By scheme: light, then dark. */
const PAPERS = ["white", "#16181d"];
const FILLS = ["lightgrey", "#3d424d"];

const DARK_INK = "black";
const LIGHT_INK = "#f5f5f5";
/** For a line that runs over both light and dark. */
const MIDDLE_INK = "grey";
/** The lightness from which dark ink has more contrast than light ink. */
const LIGHT = 0.46;

/** A filled figure, with its lightness in each of the theme's schemes. */
interface Patch {
  readonly area: Box;
  readonly lightness: readonly number[];
}

export class Theme {
  readonly #schemes: readonly number[];
  readonly #meter: Meter;
  /** In painting order: those of the graph and its clusters, and then the subject's own. */
  readonly #patches: Patch[] = [];
  #lasting = 0;
  #subject!: Subject;

  constructor(name: ThemeName, meter: Meter) {
    this.#schemes = name === "auto" ? [0, 1] : [name === "dark" ? 1 : 0];
    this.#meter = meter;
  }

  begin(subject: Subject): void {
    this.#patches.length = this.#lasting;
    this.#subject = subject;
  }

  /** The ink for a figure or text at these points. Remembers a fill for what comes over it. */
  recolor(ink: Ink, fill: Fill, points: readonly Point[]): Ink {
    const { kind, source } = this.#subject;
    const schemes = this.#schemes;
    this.#meter.spend(points.length * this.#patches.length);
    const beneath = points.map((point) =>
      this.#patches.findLast(({ area }) => contains(area, point))?.lightness ??
        schemes.map((scheme) => 1 - scheme)
    );
    /** A name for each scheme, unless the colour stays. */
    const choose = ({ isDefault, keyword }: Color): string[] | undefined => {
      // The author chose the text's colour for the usual fill.
      if (!isDefault || (keyword === FILLS[0] && source.attributes.get("fontcolor"))) return;
      return schemes.map((scheme, index) => {
        if (keyword !== DARK_INK) return (keyword === PAPERS[0] ? PAPERS : FILLS)[scheme];
        const onLight = beneath.filter((lightness) => lightness[index] > LIGHT).length;
        return onLight === 0 ? LIGHT_INK : onLight === points.length ? DARK_INK : MIDDLE_INK;
      });
    };
    const fillNames = choose(ink.fillColor);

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
      color: renamed(ink.color, choose(ink.color)),
      fillColor: renamed(ink.fillColor, fillNames),
    };
  }
}

function renamed(color: Color, names: readonly string[] | undefined): Color {
  if (!names) return color;
  const [light, dark = light] = names;
  return { ...color, keyword: light === dark ? light : `light-dark(${names})` };
}
