import type { Context } from "../model/context.ts";
import type { Place, Warn } from "../model/diagnostics.ts";
import {
  BLACK,
  type Color,
  describeUnknownColor,
  parseColor,
  svgKeywordColor,
} from "../shapes/color/color.ts";
import { type ColorShare, parseColorList } from "../shapes/color/color_list.ts";
import { DEFAULT_MARK } from "../shapes/color/defaults.ts";

/** Reads the colours of one render, each only once, and warns about those that are wrong. */
export class Palette {
  readonly #schemes = new Map<string, Map<string, Color>>();
  readonly #keepsKeywords: boolean;
  readonly #warn: Warn;
  readonly #hooks: Context["hooks"];
  #metBadList = false;

  constructor(keepsKeywords: boolean, { warn, hooks }: Context) {
    this.#keepsKeywords = keepsKeywords;
    this.#warn = warn;
    this.#hooks = hooks;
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
      return { ...this.#read(name, scheme, place), isDefault: true };
    }
    const [name] = text.split(":", 1);
    const known = this.#keepsKeywords && svgKeywordColor(name);
    // Graphviz prints the whole of a list that starts with a keyword.
    const color = known ? { ...known, keyword: text } : parseColor(name, scheme);
    if (color) return color;
    if (this.#keepsKeywords && this.#hooks?.isCssColor?.(name)) return { ...BLACK, keyword: name };
    this.#warn("attribute", describeUnknownColor(name, scheme), place);
    return BLACK;
  }
}
