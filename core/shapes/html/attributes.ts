/** The attributes that each tag takes, and how their values are read. */

import type { HtmlAppearance } from "../../model/drawn/html_label.ts";
import type { Font, Justification } from "../../model/drawn/text.ts";
import { Side } from "../../model/drawn/shape.ts";
import { leadingInteger } from "../../model/values/scan.ts";
import type { XmlElement } from "./xml.ts";

/** What the attributes of a `<TABLE>` or a `<TD>` ask for. */
export interface FrameSettings extends HtmlAppearance {
  /** `text` leaves each line of a cell to its own justification. */
  readonly align?: Justification | "text";
  readonly verticalAlign?: "top" | "middle" | "bottom";
  /** The justification of a cell's lines that state none. */
  readonly lineAlign?: Justification;
  readonly color?: string;
  readonly border?: number;
  readonly cellBorder?: number;
  readonly padding?: number;
  readonly spacing?: number;
  readonly fixedSize?: "true" | "false";
  readonly width?: number;
  readonly height?: number;
  readonly columnSpan?: number;
  readonly rowSpan?: number;
  readonly ruleColumns?: boolean;
  readonly ruleRows?: boolean;
}

export interface ImageSettings {
  readonly source?: string;
  readonly scale?: string;
}

type Settings = FrameSettings & ImageSettings & Partial<Font>;
type Draft = { -readonly [Key in keyof Settings]: Settings[Key] };

/** Takes a value into `settings`, and returns what is wrong with it, if anything. */
type Reader = (value: string, settings: Draft) => string | undefined;

/** The setting that an attribute makes, with its range or its words if it is not free text. */
type Rule =
  | { readonly key: keyof Settings; readonly range?: [number, number]; readonly words?: string[] }
  | Reader;

const SIDE_LETTERS: Readonly<Record<string, number>> = {
  l: Side.left,
  t: Side.top,
  r: Side.right,
  b: Side.bottom,
};

function readSides(value: string, settings: Draft): string | undefined {
  let bits = 0;
  for (const letter of value.toLowerCase()) bits |= SIDE_LETTERS[letter] ?? 0;
  if (bits !== Side.none && bits !== Side.all) settings.borderSides = bits;
  if (/[^ltrb]/i.test(value)) return "has letters other than L, T, R and B";
}

const STYLES: Readonly<Record<string, HtmlAppearance>> = {
  ROUNDED: { rounded: true },
  RADIAL: { radial: true },
  SOLID: { dashed: false, dotted: false },
  DASHED: { dashed: true },
  DOTTED: { dotted: true },
  INVIS: { invisible: true },
  INVISIBLE: { invisible: true },
};

function readStyle(value: string, settings: Draft): string | undefined {
  const words = value.toUpperCase().match(/[^ ,]+/g) ?? [];
  for (const word of words) Object.assign(settings, STYLES[word]);
  const unknown = words.find((word) => !STYLES[word]);
  return unknown && `has the unknown style ${unknown}`;
}

const JUSTIFICATIONS = ["left", "center", "right"];

const FRAME_RULES: Readonly<Record<string, Rule>> = {
  BGCOLOR: { key: "background" },
  BORDER: { key: "border", range: [0, 255] },
  CELLPADDING: { key: "padding", range: [0, 255] },
  CELLSPACING: { key: "spacing", range: [-128, 127] },
  COLOR: { key: "color" },
  FIXEDSIZE: { key: "fixedSize", words: ["true", "false"] },
  GRADIENTANGLE: { key: "gradientAngle", range: [0, 360] },
  HEIGHT: { key: "height", range: [0, 65535] },
  HREF: { key: "href" },
  ID: { key: "id" },
  PORT: { key: "port" },
  SIDES: readSides,
  STYLE: readStyle,
  TARGET: { key: "target" },
  TITLE: { key: "tooltip" },
  TOOLTIP: { key: "tooltip" },
  VALIGN: { key: "verticalAlign", words: ["top", "middle", "bottom"] },
  WIDTH: { key: "width", range: [0, 65535] },
};

/** By tag. Tables and cells also take the frame's attributes. */
const RULES: Readonly<Record<string, Readonly<Record<string, Rule>>>> = {
  TABLE: {
    ALIGN: { key: "align", words: JUSTIFICATIONS },
    CELLBORDER: { key: "cellBorder", range: [0, 127] },
    COLUMNS: (value, settings) => readRuling(value, settings, "ruleColumns"),
    ROWS: (value, settings) => readRuling(value, settings, "ruleRows"),
  },
  TD: {
    ALIGN: { key: "align", words: ["left", "center", "right", "text"] },
    BALIGN: { key: "lineAlign", words: JUSTIFICATIONS },
    COLSPAN: { key: "columnSpan", range: [1, 65535] },
    ROWSPAN: { key: "rowSpan", range: [1, 65535] },
  },
  FONT: {
    COLOR: { key: "color" },
    FACE: { key: "name" },
    "POINT-SIZE": { key: "size", range: [0, 255] },
  },
  IMG: { SRC: { key: "source" }, SCALE: { key: "scale" } },
  BR: { ALIGN: { key: "lineAlign", words: JUSTIFICATIONS } },
};

function readRuling(
  value: string,
  settings: Draft,
  key: "ruleColumns" | "ruleRows",
): string | undefined {
  if (value[0] !== "*") return 'is not "*"';
  settings[key] = true;
}

function apply(rule: Rule, value: string, settings: Draft): string | undefined {
  if (typeof rule === "function") return rule(value, settings);
  const { key, range, words } = rule;
  const store: Partial<Record<keyof Settings, unknown>> = settings;
  if (range) {
    const number = leadingInteger(value) ?? NaN;
    if (!(number >= range[0] && number <= range[1])) return `is not from ${range.join(" to ")}`;
    store[key] = number;
  } else if (words) {
    if (!words.includes(value.toLowerCase())) return `is not one of ${words.join(", ")}`;
    store[key] = value.toLowerCase();
  } else store[key] = value;
}

/** What an element's attributes set. Those that are unknown or wrong go to `complain`. */
export function readSettings(
  { name: tag, attributes, offset }: XmlElement,
  complain: (offset: number, problem: string) => void,
): Settings {
  const settings: Draft = {};
  const framed = tag === "TABLE" || tag === "TD";
  for (const [name, value] of attributes) {
    const key = name.toUpperCase();
    const rule = RULES[tag][key] ?? (framed ? FRAME_RULES[key] : undefined);
    const problem = rule ? apply(rule, value, settings) : "is unknown";
    if (problem) complain(offset, `${name}="${value}" of <${tag}> ${problem}`);
  }
  return settings;
}
