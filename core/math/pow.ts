/**
 * Powers with the bits of glibc 2.36 on a processor that has fused multiply-add. Those are not always
 * the correctly rounded ones, and sfdp turns the difference into another picture. The method is Tang's
 * table-driven logarithm and exponential, with the parameters of Arm's Optimized Routines.
 */

import { fillTables, LOGARITHMS, POWERS_OF_TWO, TABLE_START } from "./pow_tables.ts";
import { productError, SPLITTER, sumError } from "./rounding_error.ts";

/** Room for one number, and a lens on the bits of one. Neither keeps anything between uses. */
const SINGLE = new Float64Array(1);
const BITS = new DataView(new ArrayBuffer(8));

const LN2_HIGH = 0.6931471805598903;
const LN2_LOW = 5.497923018708371e-14;
/** ln(1 + r) ≈ r + s + rs (L3 + L4 r + s (L5 + L6 r + s (L7 + L8 r))), where s = -r²/2. */
const L3 = -0.6666666666666679;
const L4 = 0.5000000000000007;
const L5 = 0.7999999995323976;
const L6 = -0.6666666663487739;
const L7 = -1.142909628459501;
const L8 = 1.0000415263675542;

/** The table of powers has steps of ln 2 / 128. */
const STEPS_PER_UNIT = 184.6649652337873;
const STEP_HIGH = 0.005415212348111709;
const STEP_LOW = 1.2864023111638346e-14;
/** eʳ ≈ 1 + r + E2 r² + … + E5 r⁵. */
const E2 = 0.49999999999996786;
const E3 = 0.16666666666665886;
const E4 = 0.0416666808410674;
const E5 = 0.008333335853059549;

/** 1.5 × 2⁵²: adding it and taking it away again rounds to an integer. */
const ROUNDER = 6755399441055744;
/** 2⁻⁶⁴, 2⁻⁴⁸ and so on to 2⁶⁴. */
// deno-fmt-ignore
const SIXTEEN_OCTAVES = [
  1 / 0x1_0000_0000_0000_0000, 1 / 0x1_0000_0000_0000, 1 / 0x1_0000_0000, 1 / 0x1_0000, 1,
  0x1_0000, 0x1_0000_0000, 0x1_0000_0000_0000, 0x1_0000_0000_0000_0000,
];
const LEAST_NORMAL = 2.2250738585072014e-308;
/** 2⁻⁵⁸: more than an estimate and glibc's unrounded result can differ by, relatively. */
const DOUBT = 3.469446951953614e-18;

/** `base` to the power of `exponent`, for a base that is not negative. */
export function pow(base: number, exponent: number): number {
  SINGLE[0] = base;
  raiseAll(SINGLE, 1, exponent);
  return SINGLE[0];
}

/** Replaces the first `count` bases by their {@link pow}. Working in place boxes no numbers. */
export function raiseAll(bases: Float64Array, count: number, exponent: number): void {
  if (exponent === 2) squareAll(bases, count);
  else estimateAll(bases, count, exponent);
}

/** e to the power of `x`. */
export function exp(x: number): number {
  return exponential(x, 0);
}

/** The natural logarithm. All but correctly rounded; glibc's differs in one case of 6,000. */
export function log(x: number): number {
  return x > 0 && x < Infinity ? logarithm(x)[0] : x === 0 ? -Infinity : x < 0 ? NaN : x;
}

/** {@link pow} without its shortcuts. It fuses as glibc does, wherever that is worth 2⁻⁹⁰ of the result. */
export function fusedPower(base: number, exponent: number): number {
  if (exponent === 0 || base === 1) return 1;
  const [high, low] = base > 0 && base < Infinity ? logarithm(base) : [log(base), 0];
  const product = exponent * high;
  return exponential(product, exponent * low + productError(exponent, high, product));
}

/** The plain square will do, unless it is so near a tie that glibc may round it the other way. */
function squareAll(bases: Float64Array, count: number): void {
  for (let i = 0; i < count; i++) {
    const base = bases[i];
    const square = base * base;
    const split = SPLITTER * base;
    const leading = split - (split - base);
    const error = leading * leading - square + (leading + base) * (base - leading);
    if (square + 1.04 * error === square) bases[i] = square;
    else bases[i] = fusedPower(base, 2);
  }
}

/** The same steps as {@link fusedPower} in plain arithmetic, which will do unless near a tie. */
function estimateAll(bases: Float64Array, count: number, exponent: number): void {
  fillTables();
  for (let i = 0; i < count; i++) {
    const base = bases[i];
    if (!(base > 1e-16 && base < 1e16 && Math.abs(exponent) < 12)) {
      bases[i] = fusedPower(base, exponent);
      continue;
    }
    const position = tablePosition(base);
    const octave = position >> 7;
    const row = 3 * (position & 127);
    const r = offsetFromRow(base * twoTo(-octave), row);
    const tabulated = octave * LN2_HIGH + LOGARITHMS[row + 1];
    const high = tabulated + r;
    const s = -0.5 * r * r;
    const series = s + r * s * (L3 + L4 * r + s * (L5 + L6 * r + s * (L7 + L8 * r)));
    const low = octave * LN2_LOW + LOGARITHMS[row + 2] + (tabulated - high + r) + series;

    const product = exponent * high;
    const rest = exponent * low;
    const steps = (product + rest) * STEPS_PER_UNIT + ROUNDER - ROUNDER;
    const t = product - steps * STEP_HIGH +
      (rest + productError(exponent, high, product) - steps * STEP_LOW);
    const t2 = t * t;
    const entry = 2 * (steps & 127);
    const growth = t + (POWERS_OF_TWO[entry + 1] + t2 * (E2 + t * E3 + t2 * (E4 + t * E5)));
    const scale = POWERS_OF_TWO[entry];
    const least = scale + scale * (growth - DOUBT);
    if (least === scale + scale * (growth + DOUBT)) bases[i] = least * twoTo(steps >> 7);
    else bases[i] = fusedPower(base, exponent);
  }
}

/** ln x to about 68 bits, as a rounded value and the rest. */
function logarithm(x: number): [number, number] {
  fillTables();
  const lift = x < LEAST_NORMAL ? 52 : x > 1 / LEAST_NORMAL ? -52 : 0;
  const normal = x * twoTo(lift);
  const position = tablePosition(normal);
  const octave = (position >> 7) - lift;
  const row = 3 * (position & 127);
  const r = offsetFromRow(normal * twoTo(-(position >> 7)), row);
  const tabulated = octave * LN2_HIGH + LOGARITHMS[row + 1];
  const linear = tabulated + r;
  const s = -0.5 * r * r;
  const high = linear + s;
  const errors = octave * LN2_LOW + LOGARITHMS[row + 2] + (tabulated - linear + r) +
    productError(-0.5 * r, r, s) + (linear - high + s);
  const series = fused(s, L5 + L6 * r + s * (L7 + L8 * r), fused(r, L4, L3));
  const low = fused(r * s, series, errors);
  const sum = high + low;
  return [sum, high - sum + low];
}

/** e to the power of `high + low`. Below e⁻⁵¹², the last bit may not be glibc's. */
function exponential(high: number, low: number): number {
  if (Math.abs(high) > 750) return high > 0 ? Infinity : 0;
  fillTables();
  const steps = high * STEPS_PER_UNIT + ROUNDER - ROUNDER;
  const t = fused(steps, -STEP_LOW, high - steps * STEP_HIGH) + low;
  const t2 = t * t;
  const entry = 2 * (steps & 127);
  const cubic = fused(t2, fused(t, E3, E2), POWERS_OF_TWO[entry + 1] + t);
  const growth = cubic + t2 * t2 * (E4 + t * E5);
  const scale = POWERS_OF_TWO[entry];
  // In two halves, because the whole power of two may be out of range.
  const half = steps >> 8;
  return fused(scale, growth, scale) * twoTo(half) * twoTo((steps >> 7) - half);
}

/** 128 times the octave of `x`, plus its interval in the table of logarithms. */
function tablePosition(x: number): number {
  BITS.setFloat64(0, x, true);
  return (BITS.getInt32(4, true) - TABLE_START) >> 13;
}

/** How far a mantissa is from the row's point, relatively. The result is exact. */
function offsetFromRow(mantissa: number, row: number): number {
  const reciprocal = LOGARITHMS[row];
  const leading = Math.fround(mantissa);
  return leading * reciprocal - 1 + (mantissa - leading) * reciprocal;
}

/** Writing the two words of the result would stall the processor, so it is a product instead. */
function twoTo(exponent: number): number {
  let power = 1 << (exponent & 15);
  let sixteens = exponent >> 4;
  for (; sixteens < -4; sixteens += 4) power *= SIXTEEN_OCTAVES[0];
  for (; sixteens > 4; sixteens -= 4) power *= SIXTEEN_OCTAVES[8];
  return power * SIXTEEN_OCTAVES[sixteens + 4];
}

/** `a * b + c` with a single rounding. */
function fused(a: number, b: number, c: number): number {
  const product = a * b;
  const sum = product + c;
  return sum + (sumError(product, c, sum) + productError(a, b, product));
}
