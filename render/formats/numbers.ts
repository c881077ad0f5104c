/** Numbers as the formats print them. None ever prints NaN or an infinity. */

import { fixed, significant } from "../../core/math/format.ts";

/** To two decimals, without trailing zeros or a negative zero. Most of a picture is these. */
export function coordinate(value: number): string {
  const scaled = Math.abs(value) * 100;
  const hundredths = (scaled + 0.5) | 0;
  // Near a tie, and beyond 32 bits, only exact arithmetic will do.
  if (!(Math.abs(scaled - hundredths) < 0.4999)) return trimmed(value, 2);
  const whole = (hundredths / 100) | 0;
  const fraction = hundredths - whole * 100;
  const digits = value < 0 && hundredths > 0 ? "-" + whole : "" + whole;
  if (fraction === 0) return digits;
  if (fraction % 10 === 0) return digits + "." + fraction / 10;
  return digits + (fraction < 10 ? ".0" : ".") + fraction;
}

/** To so many decimals, without trailing zeros or a negative zero. */
export function trimmed(value: number, decimals: number): string {
  const text = padded(value, decimals).replace(/\.?0*$/, "");
  return text === "-0" ? "0" : text;
}

/** With exactly so many decimals. */
export function padded(value: number, decimals: number): string {
  return fixed(Number.isFinite(value) ? value : 0, decimals);
}

/** To so many significant digits. */
export function rounded(value: number, digits: number): string {
  return significant(Number.isFinite(value) ? value : 0, digits);
}
