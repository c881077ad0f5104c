/**
 * Trigonometry from basic IEEE operations, so that every runtime gives the same bits.
 *
 * The leading terms of each series are summed as pairs of doubles, `value` and `valueLow`. That
 * yields about 73 bits: all but one result in a million is correctly rounded.
 */

import { productError, sumError } from "./rounding_error.ts";

const HALF_PI = Math.PI / 2;
const HALF_PI_LOW = 6.123233995736766e-17;

/** π/2 in pieces. The first three have 33 bits, so their multiples are exact up to 2²⁰. */
const HALF_PI_1 = 1.5707963267341256;
const HALF_PI_2 = 6.077100506303966e-11;
const HALF_PI_3 = 2.0222662487111665e-21;
const HALF_PI_4 = 8.4784276603689e-32;
const HUGE_ANGLE = 1e6;

/** 1/n! for n from 0 to 9, as pairs. */
// deno-fmt-ignore
const INVERSE_FACTORIALS = [
  1, 0,
  1, 0,
  0.5, 0,
  0.16666666666666666, 9.25185853854297e-18,
  0.041666666666666664, 2.3129646346357427e-18,
  0.008333333333333333, 1.1564823173178714e-19,
  0.001388888888888889, -5.300543954373577e-20,
  0.0001984126984126984, 1.7209558293420705e-22,
  0.0000248015873015873, 2.1511947866775882e-23,
  0.0000027557319223985893, -1.858393274046472e-22,
];

/** atan(n/16) for n from 0 to 16, as pairs. */
// deno-fmt-ignore
const ARCTANGENTS = [
  0, 0,
  0.06241880999595735, -1.5490756308295046e-18,
  0.12435499454676144, -3.1253241424539383e-18,
  0.18534794999569476, 4.180692268843079e-18,
  0.24497866312686414, 1.0698755618734451e-17,
  0.3028848683749714, -1.1010827903001369e-17,
  0.35877067027057225, -2.4623815582638635e-17,
  0.4124104415973873, -1.587652227770689e-17,
  0.4636476090008061, 2.2698777452961687e-17,
  0.5123894603107377, -2.5462781472855804e-17,
  0.5585993153435624, -5.4556305485916264e-18,
  0.6022873461349642, 2.950430737228402e-17,
  0.6435011087932844, 1.5834785051444286e-17,
  0.6823165548747481, 6.943223671560008e-18,
  0.7188299996216245, -2.1478388444456983e-17,
  0.7531512809621944, -2.4256934659182068e-17,
  0.7853981633974483, 3.061616997868383e-17,
];

/** The sine of an angle in radians. */
export function sin(angle: number): number {
  return angle === 0 ? angle : turnedSine(angle, 0, 0);
}

/** The cosine of an angle in radians. */
export function cos(angle: number): number {
  return turnedSine(angle, 1, 0);
}

/** The tangent of an angle in radians. */
export function tan(angle: number): number {
  if (angle === 0) return angle;
  const sine = sin(angle);
  const cosine = cos(angle);
  const sineLow = turnedSine(angle, 0, sine);
  const cosineLow = turnedSine(angle, 1, cosine);
  const quotient = sine / cosine;
  return quotient + quotientLow(sine, sineLow, cosine, cosineLow, quotient);
}

/** The angle in [-π/2, π/2] that has this sine. */
export function asin(sine: number): number {
  if (sine === 0) return sine;
  const cosine = otherLeg(sine);
  return Math.sign(sine) * direction(Math.abs(sine), 0, cosine, otherLegLow(sine, cosine), false);
}

/** The angle in [0, π] that has this cosine. */
export function acos(cosine: number): number {
  const sine = otherLeg(cosine);
  return direction(sine, otherLegLow(cosine, sine), Math.abs(cosine), 0, cosine < 0);
}

/** The angle in [-π, π] from the positive x axis to the point (x, y). */
export function atan2(y: number, x: number): number {
  let rise = Math.abs(y);
  let run = Math.abs(x);
  const longer = Math.max(rise, run);
  if (Number.isNaN(longer)) return NaN;
  if (longer === 0) {
    run = 1;
  } else if (longer === Infinity) {
    rise = rise === Infinity ? 1 : 0;
    run = run === Infinity ? 1 : 0;
  } else if (longer > 1e150 || longer < 1e-100) {
    // Scaling by 2^∓500 keeps the products' errors in range.
    const scale = longer > 1 ? 3.054936363499605e-151 : 3.273390607896142e150;
    rise *= scale;
    run *= scale;
  }
  const angle = direction(rise, 0, run, 0, x < 0 || Object.is(x, -0));
  return y < 0 || Object.is(y, -0) ? -angle : angle;
}

/**
 * sin(angle + quarterTurns × π/2) − estimate. With an estimate of zero this is the rounded sine,
 * and with the rounded sine it is the low half of the pair.
 */
function turnedSine(angle: number, quarterTurns: number, estimate: number): number {
  if (!(Math.abs(angle) < HUGE_ANGLE)) return hugeTurnedSine(angle, quarterTurns, estimate);
  const turns = Math.round(angle * (2 / Math.PI));
  const first = angle - turns * HALF_PI_1;
  const second = first - turns * HALF_PI_2;
  const third = second - turns * HALF_PI_3;
  const low = sumError(first, -turns * HALF_PI_2, second) +
    sumError(second, -turns * HALF_PI_3, third) - turns * HALF_PI_4;
  const rest = third + low;
  return sineSeries(rest, sumError(third, low, rest), turns + quarterTurns, estimate);
}

/** As `turnedSine`, counting quarter turns in fixed point with 1200 bits of 2/π. */
function hugeTurnedSine(angle: number, quarterTurns: number, estimate: number): number {
  if (!Number.isFinite(angle)) return NaN;
  const twoOverPi = BigInt(
    "0x" + "a2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424d" +
      "d2e006492eea09d1921cfe1deb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d639" +
      "835339f49c845f8bbdf9283b1ff897ffde05980fef2f118b5a0a6d1f6d367ecf27cb09b74f46" +
      "3f669e5fea2d7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d0856033046fc7b",
  );
  const whole = Math.trunc(angle);
  const fraction = BigInt((angle - whole) / Number.EPSILON);
  const allTurns = ((BigInt(whole) << 52n) + fraction) * twoOverPi >> 1052n;
  const remainder = BigInt.asIntN(200, allTurns);
  const turns = Number(BigInt.asUintN(2, (allTurns - remainder) >> 200n));
  const unit = Number(1n << 200n);
  const part = Number(remainder) / unit;
  const partLow = Number(remainder - BigInt(Number(remainder))) / unit;
  const rest = part * HALF_PI;
  const restLow = productError(part, HALF_PI, rest) + part * HALF_PI_LOW + partLow * HALF_PI;
  return sineSeries(rest, restLow, turns + quarterTurns, estimate);
}

/** As `turnedSine`, for |x| ≤ π/4: Taylor's series of the sine or of the cosine. */
function sineSeries(x: number, xLow: number, quarterTurns: number, estimate: number): number {
  const isSine = (quarterTurns & 1) === 0;
  const z = -x * x;
  const zLow = productError(-x, x, z) - 2 * x * xLow;

  // The terms from the tenth power on are small enough for plain doubles.
  let sum = 1;
  for (let power = isSine ? 23 : 22; power > 11; power -= 2) {
    sum = 1 + sum * (z / (power * (power - 1)));
  }
  sum /= isSine ? 39916800 : 3628800;
  let sumLow = 0;
  for (let power = isSine ? 9 : 8; power >= 0; power -= 2) {
    const coefficient = INVERSE_FACTORIALS[2 * power];
    const product = sum * z;
    sumLow = sumLow * z + (sum * zLow + productError(sum, z, product));
    sum = coefficient + product;
    sumLow += product - (sum - coefficient) + INVERSE_FACTORIALS[2 * power + 1];
  }
  if (isSine) {
    const product = sum * x;
    sumLow = sumLow * x + (sum * xLow + productError(sum, x, product));
    sum = product;
  }
  return (quarterTurns & 2) === 0 ? sum - estimate + sumLow : -sum - estimate - sumLow;
}

/** The angle of the point (run, rise) in the first quadrant, or of its mirror image on the left. */
function direction(
  rise: number,
  riseLow: number,
  run: number,
  runLow: number,
  leftward: boolean,
): number {
  const steep = rise > run;
  const slope = steep ? run / rise : rise / run;
  if (Number.isNaN(slope)) return NaN;
  if (slope < 1e-100 && !steep && !leftward) return slope;
  const slopeLow = steep
    ? quotientLow(run, runLow, rise, riseLow, slope)
    : quotientLow(rise, riseLow, run, runLow, slope);

  // atan(slope) = atan(knot) + atan(u), where u = (slope − knot) / (1 + slope × knot) ≤ 1/32.
  const index = Math.round(slope * 16);
  const knot = index / 16;
  const product = slope * knot;
  const divisor = 1 + product;
  const divisorLow = product - (divisor - 1) + productError(slope, knot, product) + slopeLow * knot;
  const u = (slope - knot) / divisor;
  const uLow = quotientLow(slope - knot, slopeLow, divisor, divisorLow, u);

  const z = u * u;
  const cube = z * u;
  const third = cube / 3;
  const cubeLow = productError(z, u, cube) + productError(u, u, z) * u;
  const tail = cube * z *
    (1 / 5 - z * (1 / 7 - z * (1 / 9 - z * (1 / 11 - z * (1 / 13 - z / 15)))));
  const offset = u - third;
  const offsetLow = sumError(u, -third, offset) - quotientLow(cube, cubeLow, 3, 0, third) +
    uLow / (1 + z) + tail;
  const octant = ARCTANGENTS[2 * index] + offset;
  const octantLow = sumError(ARCTANGENTS[2 * index], offset, octant) + ARCTANGENTS[2 * index + 1] +
    offsetLow;

  const quarterTurns = steep ? 1 : leftward ? 2 : 0;
  const sign = steep === leftward ? 1 : -1;
  const angle = quarterTurns * HALF_PI + sign * octant;
  return angle + (sumError(quarterTurns * HALF_PI, sign * octant, angle) +
    quarterTurns * HALF_PI_LOW + sign * octantLow);
}

/** The low half of the quotient of two pairs, given `quotient`, the rounded `a / b`. */
function quotientLow(a: number, aLow: number, b: number, bLow: number, quotient: number): number {
  const product = quotient * b;
  return (a - product - productError(quotient, b, product) + aLow - quotient * bLow) / b;
}

/** √(1 − leg²), to within a few units in the last place. */
function otherLeg(leg: number): number {
  return Math.sqrt((1 - leg) * (1 + leg));
}

/** The low half of √(1 − leg²), by one step of Newton's method from `other`. */
function otherLegLow(leg: number, other: number): number {
  if (other === 0) return 0;
  const square = leg * leg;
  const rest = 1 - square;
  const otherSquare = other * other;
  const residual = rest - otherSquare + sumError(1, -square, rest) -
    productError(leg, leg, square) - productError(other, other, otherSquare);
  return residual / (2 * other);
}
