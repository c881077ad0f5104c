/** Every way to write one colour: hex digits, HSV numbers, or a name in a scheme. */

import { suggestion } from "../../model/suggest.ts";
import { scanNumber } from "../../model/values/scan.ts";
import { brewerDigits } from "./brewer.ts";
import { SVG_COLORS, X11_COLORS, X11_SHADES } from "./names.ts";
import { lookUp, namesIn } from "./table.ts";

export interface Color {
  /** `#rrggbb`. */
  readonly hex: string;
  /** From 0, which is transparent, to {@link OPAQUE}. */
  readonly alpha: number;
  /** The name as it was written, where the format knows that name itself. */
  readonly keyword: string | undefined;
  /** Whether it stands in for a colour that the graph leaves unset. */
  readonly isDefault?: boolean;
}

export const OPAQUE = 255;
export const BLACK: Color = { hex: "#000000", alpha: OPAQUE, keyword: undefined };
const CLEAR: Color = { hex: "#fffffe", alpha: 0, keyword: undefined };

/** How bright each of X11's numbered shades is, in 31sts of the first. */
const SHADE_LEVELS = [31, 29, 25, 17];

/** The colour that `text` means under the `colorscheme` attribute `scheme`, if it means one. */
export function parseColor(text: string, scheme: string): Color | undefined {
  const trimmed = text.replace(/^ +/, "");
  if (trimmed[0] === "#") return hexColor(trimmed);
  return hsvColor(trimmed) ?? namedColor(trimmed, scheme);
}

/** One of SVG's own colour names, in any letter case. SVG output keeps these whatever the scheme. */
export function svgKeywordColor(text: string): Color | undefined {
  const name = text.toLowerCase();
  const color = name === "transparent" ? CLEAR : listedColor(SVG_COLORS, name);
  return color && { hex: color.hex, alpha: color.alpha, keyword: text };
}

export function describeUnknownColor(name: string, scheme: string): string {
  const where = scheme ? ` in the scheme "${scheme}"` : "";
  const known = scheme ? [] : namesIn(SVG_COLORS + X11_COLORS);
  return `"${name}" is not a known colour${where}, so black is used${suggestion(name, known)}`;
}

export function hexByte(value: number): string {
  return value.toString(16).padStart(2, "0");
}

/** Red, green and blue, from 0 to 255. */
export function bytesOf({ hex }: Color): number[] {
  return hex.match(/\w\w/g)!.map((byte) => parseInt(byte, 16));
}

export function fromBytes([red, green, blue, alpha = OPAQUE]: readonly number[]): Color {
  return { hex: "#" + hexByte(red) + hexByte(green) + hexByte(blue), alpha, keyword: undefined };
}

function hexColor(text: string): Color | undefined {
  // White space may stand between the bytes, a byte may have one digit, and the rest is ignored.
  const bytes = (text.slice(1).match(/\s*[\da-f]{1,2}/giy) ?? []).map((byte) => parseInt(byte, 16));
  if (bytes.length >= 3) return fromBytes(bytes);
  if (!/^#[\da-f]{3}$/i.test(text)) return undefined;
  return fromBytes([...text.slice(1)].map((digit) => parseInt(digit + digit, 16)));
}

function hsvColor(text: string): Color | undefined {
  if (!/^[\d.]/.test(text)) return undefined;
  const spaced = text.replaceAll(",", " ");
  const parts: number[] = [];
  for (let part = scanNumber(spaced); part; part = scanNumber(spaced, part.end)) {
    parts.push(Math.max(Math.min(part.value, 1), 0));
  }
  if (parts.length < 3) return undefined;
  const [hue, saturation, value, alpha = 1] = parts;
  const channels = [...hsvToRgb(hue, saturation, value), alpha];
  return fromBytes(channels.map((channel) => Math.trunc(channel * 255)));
}

function hsvToRgb(hue: number, saturation: number, value: number): number[] {
  const sixths = hue >= 1 ? 0 : 6 * hue;
  const sector = Math.trunc(sixths);
  const within = sixths - sector;
  const low = value * (1 - saturation);
  const falling = value * (1 - saturation * within);
  const rising = value * (1 - saturation * (1 - within));
  // Each channel goes through the same cycle, a third of a turn after the one before.
  const cycle = [value, falling, low, low, rising, value];
  return [cycle[sector], cycle[(sector + 4) % 6], cycle[(sector + 2) % 6]];
}

/** Reads `name` and `//name` in the current scheme, `/name` in X11, and `/scheme/name`. */
function namedColor(text: string, currentScheme: string): Color | undefined {
  // The default colours must keep their meaning under every scheme.
  if (text === "black" || text === "white" || text === "lightgrey") return x11Color(text);
  const [, slash, given, name] = /^(?:(\/)(?:([^/]*)\/)?)?(.*)$/s.exec(text.toLowerCase())!;
  if (slash && given === undefined) return x11Color(name);
  const scheme = given || currentScheme.toLowerCase().replace(/^x11.*/s, "");
  if (scheme === "" || scheme === "x11") return x11Color(name);
  if (scheme === "svg") return listedColor(SVG_COLORS, name);
  return /^[1-9]\d?$/.test(name) ? fromDigits(brewerDigits(scheme, Number(name))) : undefined;
}

function x11Color(name: string): Color | undefined {
  if (name === "transparent" || name === "none" || name === "invis") return CLEAR;
  return listedColor(X11_COLORS, name) ?? listedColor(SVG_COLORS, name) ?? numberedGrey(name) ??
    numberedShade(name);
}

/** `grey0` to `grey100`. */
function numberedGrey(name: string): Color | undefined {
  const percent = /^gr[ae]y(100|[1-9]?\d)$/.exec(name)?.[1];
  if (!percent) return undefined;
  const level = Math.floor(Number(percent) * 2.55 + 0.5);
  return fromBytes([level, level, level]);
}

/** Such as `azure1` to `azure4`. */
function numberedShade(name: string): Color | undefined {
  const level = SHADE_LEVELS[Number(name.at(-1)) - 1];
  const first = level ? listedColor(X11_SHADES, name.slice(0, -1)) : undefined;
  return first && fromBytes(bytesOf(first).map((byte) => Math.floor(byte * level / 31)));
}

function listedColor(table: string, name: string): Color | undefined {
  return fromDigits(lookUp(table, name)[0]);
}

function fromDigits(digits: string | undefined): Color | undefined {
  return digits ? { hex: "#" + digits, alpha: OPAQUE, keyword: undefined } : undefined;
}
