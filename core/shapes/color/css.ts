/** The colours of CSS that Graphviz does not know, and what they come to without a browser. */

import { BLACK, type Color, fromBytes, svgKeywordColor } from "./color.ts";

/** Three or four numbers, with commas or with spaces and a slash. */
const NUMERIC = /^(?:rgb|hsl)a?\( *(?:-?(?:\d+|\d*\.\d+)(?:%|deg)?(?: *[,/] *| +|(?=\)))){3,4}\)$/i;
const VARIABLE = /^var\(--[\w-]+(?:, *([^ ].*))?\)$/;

/** Nothing that passes can hold a quote, a semicolon or a `url()`. */
export function isCssColor(text: string): boolean {
  const variable = VARIABLE.exec(text);
  const color = variable ? variable[1] : text;
  return color === undefined || NUMERIC.test(color) || svgKeywordColor(color) !== undefined ||
    /^(?:currentcolor|#[\da-f]{3,4}|#[\da-f]{6}|#[\da-f]{8})$/i.test(color);
}

/** The colour in terms that any converter reads. A variable is its fallback, if it has one. */
export function withoutCss(color: Color): Color | undefined {
  const { keyword = "" } = color;
  const variable = VARIABLE.exec(keyword);
  const text = variable ? variable[1] : keyword;
  if (text === undefined) return undefined;
  const channels = numericChannels(text);
  if (channels) return fromBytes(channels.map((share) => Math.round(255 * share)));
  if (text.startsWith("#")) {
    const digits = text.length > 5 ? text : text.replace(/\w/g, "$&$&");
    return fromBytes(digits.match(/\w\w/g)!.map((byte) => parseInt(byte, 16)));
  }
  if (/^current/i.test(text)) return { ...BLACK, keyword: "black", isDefault: true };
  return variable ? svgKeywordColor(text) : color;
}

/** Red, green, blue and alpha from 0 to 1, if the text is an `rgb()` or `hsl()`. */
export function numericChannels(text: string): number[] | undefined {
  if (!NUMERIC.test(text)) return undefined;
  const parts = text.match(/[-\d.]+%?/g)!;
  const share = (index: number, whole: number, part = parts[index] ?? "1"): number =>
    Math.max(Math.min(parseFloat(part) / (part.endsWith("%") ? 100 : whole), 1), 0);
  if (/^r/i.test(text)) return [share(0, 255), share(1, 255), share(2, 255), share(3, 1)];
  const lightness = share(2, 100);
  const chroma = share(1, 100) * Math.min(lightness, 1 - lightness);
  const channels = [12, 20, 16].map((phase) => {
    const hour = (phase + parseFloat(parts[0]) / 30 % 12) % 12;
    return lightness - chroma * Math.max(-1, Math.min(hour - 3, 9 - hour, 1));
  });
  return [...channels, share(3, 1)];
}
