import type { Context } from "../core/model/context.ts";
import type { Corrections } from "../core/model/corrections.ts";
import type { Place, Warn } from "../core/model/diagnostics.ts";
import {
  BLACK,
  type Color,
  describeUnknownColor,
  parseColor,
  svgKeywordColor,
} from "../core/shapes/color/color.ts";
import { type ColorShare, parseColorList } from "../core/shapes/color/color_list.ts";
import { isCssColor } from "../core/shapes/color/css.ts";
import { DEFAULT_MARK } from "../core/shapes/color/defaults.ts";

/** Reads the colours of one render, each only once, and warns about those that are wrong. */
export class Palette {
  readonly #schemes = new Map<string, Map<string, Color>>();
  readonly #keepsKeywords: boolean;
  readonly #warn: Warn;
  readonly #corrections: Corrections;
  #metBadList = false;

  constructor(keepsKeywords: boolean, { warn, corrections }: Context) {
    this.#keepsKeywords = keepsKeywords;
    this.#warn = warn;
    this.#corrections = corrections;
  }

  /** The colour, or the first of a list. An unknown one is black. */
  color(text: string, scheme: string, place: Place | undefined): Color {
    let known = this.#schemes.get(scheme);
    if (!known) this.#schemes.set(scheme, known = new Map());
    let color = known.get(text);
    if (!color) known.set(text, color = this.#read(text, scheme, place));
    return color;
  }

  /** The colours of a list with their shares, or nothing if it cannot be read. */
  shares(text: string, place: Place | undefined): readonly ColorShare[] | undefined {
    const list = parseColorList(text);
    if (!list || list.overfull) {
      this.#metBadList = true;
      const fault = list
        ? "has fractions that add up to more than 1"
        : `needs a fraction after ";"`;
      this.#warn("attribute", `the colour list "${text}" ${fault}`, place);
    }
    return list?.colors;
  }

  /** The two ends of the gradient that a list asks for, if it asks for one. */
  gradientEnds(text: string, place: Place | undefined): readonly ColorShare[] | undefined {
    if (!text.includes(":")) return undefined;
    const metBadListBefore = this.#metBadList;
    const colors = this.shares(text, place);
    // Graphviz takes its one warning about fractions for a failure: only that list is drawn plain.
    if (this.#metBadList !== metBadListBefore) return undefined;
    if (!colors || colors.length < 2 || !colors[0].name) return undefined;
    if (colors.length > 2) {
      this.#warn("attribute", `a gradient uses only the first two colours of "${text}"`, place);
    }
    return colors;
  }

  #read(text: string, scheme: string, place: Place | undefined): Color {
    if (text.startsWith(DEFAULT_MARK)) {
      const name = text.replaceAll(DEFAULT_MARK, "");
      return { isDefault: true, ...this.#read(name, scheme, place) };
    }
    const [name] = text.split(":", 1);
    const color = this.#named(name, scheme, place);
    if (color?.keyword && name !== text && svgKeywordColor(name)) {
      // Graphviz prints the whole list, which is no colour to a browser, so the figure vanishes.
      return this.#takesFirst(text, place) ? color : { ...color, keyword: text };
    }
    if (color) return color;
    // Graphviz takes a share for part of the name.
    const first = name.includes(";") && this.#corrections.allows("color-list") &&
      parseColorList(text) &&
      this.#named(name.split(";", 1)[0], scheme, place);
    if (first && this.#takesFirst(text, place)) return first;
    this.#warn("attribute", describeUnknownColor(name, scheme), place);
    return BLACK;
  }

  #named(name: string, scheme: string, place: Place | undefined): Color | undefined {
    if (!this.#keepsKeywords) return parseColor(name, scheme);
    return svgKeywordColor(name) ?? parseColor(name, scheme) ?? this.#cssColor(name, place);
  }

  #cssColor(name: string, place: Place | undefined): Color | undefined {
    if (!this.#corrections.allows("css-color") || !isCssColor(name)) return undefined;
    this.#corrections.report("css-color", `"${name}" is read as a colour of CSS`, place);
    return { ...BLACK, keyword: name };
  }

  #takesFirst(list: string, place: Place | undefined): boolean {
    if (!this.#corrections.allows("color-list")) return false;
    const message = `where only one colour fits, the first of "${list}" is used`;
    this.#corrections.report("color-list", message, place);
    return true;
  }
}
