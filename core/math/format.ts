/** C's `printf` for doubles. It rounds exact ties to even, where `toFixed` rounds them up. */

import { productError } from "./rounding_error.ts";

// deno-fmt-ignore
const POWERS_OF_TEN = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
];

/** Whole numbers of this many digits, and the halves between them, are exact doubles. */
const EXACT_DIGITS = 15;

/** `printf("%.Nf", value)`, with `digits` for N. */
export function fixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) return nonFinite(value);
  const magnitude = Math.abs(value);
  const text = digits <= EXACT_DIGITS && magnitude < POWERS_OF_TEN[EXACT_DIGITS - digits]
    ? withPoint(roundScaled(magnitude, digits), digits)
    : longWithPoint(roundScaledLong(magnitude, digits), digits);
  return isNegative(value) ? "-" + text : text;
}

/** `printf("%.Ng", value)`, with `digits` for N. */
export function significant(value: number, digits: number): string {
  if (!Number.isFinite(value)) return nonFinite(value);
  const magnitude = Math.abs(value);
  const precision = Math.max(digits, 1);
  const text = shortSignificant(magnitude, precision) ?? longSignificant(magnitude, precision);
  return isNegative(value) ? "-" + text : text;
}

/** The usual case: a number that needs no exponent and whose digits fit in a double. */
function shortSignificant(magnitude: number, digits: number): string | undefined {
  if (magnitude === 0) return "0";
  if (magnitude < 0.001 || digits > EXACT_DIGITS - 2) return undefined;
  let decimals = digits;
  if (magnitude < 0.1) decimals += magnitude < 0.01 ? 2 : 1;
  while (decimals > 0 && magnitude >= POWERS_OF_TEN[digits - decimals]) decimals--;
  let scaled = roundScaled(magnitude, decimals);
  if (decimals === 0 && scaled >= POWERS_OF_TEN[digits]) return undefined;
  while (decimals > 0 && Number.isInteger(scaled / 10)) {
    scaled /= 10;
    decimals--;
  }
  return withPoint(scaled, decimals);
}

function longSignificant(magnitude: number, digits: number): string {
  // With 21 digits, no double below a power of ten rounds up to it.
  let exponent = Number(magnitude.toExponential(20).split("e")[1]);
  let scaled = roundScaledLong(magnitude, digits - 1 - exponent);
  if (String(scaled).length > digits) {
    scaled /= 10n;
    exponent++;
  }
  if (exponent >= -4 && exponent < digits) {
    return withoutTrailingZeros(longWithPoint(scaled, digits - 1 - exponent));
  }
  const power = (exponent < 0 ? "e-" : "e+") + String(Math.abs(exponent)).padStart(2, "0");
  return withoutTrailingZeros(longWithPoint(scaled, digits - 1)) + power;
}

/** The whole number nearest to `magnitude` × 10^`decimals`, which must be below 10¹⁵. */
function roundScaled(magnitude: number, decimals: number): number {
  const scale = POWERS_OF_TEN[decimals];
  const scaled = magnitude * scale;
  const below = Math.floor(scaled);
  const fraction = scaled - below;
  if (fraction !== 0.5) return fraction < 0.5 ? below : below + 1;
  // Rounding the product can land on a half, but never cross one.
  const error = productError(magnitude, scale, scaled);
  return error > 0 || (error === 0 && below % 2 === 1) ? below + 1 : below;
}

/** As `roundScaled`, for any size and for negative `decimals`. */
function roundScaledLong(magnitude: number, decimals: number): bigint {
  let whole = magnitude;
  let denominator = 1n;
  while (!Number.isInteger(whole)) {
    whole *= 2;
    denominator *= 2n;
  }
  const scale = BigInt("1" + "0".repeat(Math.abs(decimals)));
  const numerator = BigInt(whole) * (decimals > 0 ? scale : 1n);
  if (decimals < 0) denominator *= scale;
  const below = numerator / denominator;
  const excess = 2n * (numerator % denominator) - denominator;
  return excess > 0n || (excess === 0n && below % 2n === 1n) ? below + 1n : below;
}

function withPoint(scaled: number, decimals: number): string {
  if (decimals === 0) return "" + scaled;
  const scale = POWERS_OF_TEN[decimals];
  const whole = Math.floor(scaled / scale);
  const fraction = "" + (scaled - whole * scale);
  return whole + "." +
    (fraction.length === decimals ? fraction : "0".repeat(decimals - fraction.length) + fraction);
}

function longWithPoint(scaled: bigint, decimals: number): string {
  const digits = String(scaled).padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

function withoutTrailingZeros(text: string): string {
  return text.includes(".") ? text.replace(/\.?0*$/, "") : text;
}

function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

function nonFinite(value: number): string {
  return Number.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
}
