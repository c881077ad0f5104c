/** The tables of `pow`, worked out in fixed point on first use. Stored, they would be 5 kB to download. */

const ROWS = 128;

/** The high word of the number near √½ at which the table of logarithms starts. */
export const TABLE_START = 0x3fe69555;

/**
 * For each of 128 intervals from √½ to √2, three numbers: the reciprocal of a point near its
 * middle; that point's logarithm, to the nearest 2⁻⁴³; and the rest.
 */
export const LOGARITHMS: Float64Array = /* @__PURE__ */ new Float64Array(384);

/** For each i below 128, two numbers: 2^(i/128), and its relative rounding error. */
export const POWERS_OF_TWO: Float64Array = /* @__PURE__ */ new Float64Array(256);

/** A fixed-point number counts units of 2⁻¹⁴⁴. */
const PLACES = 144n;
const ONE = 1n << PLACES;

/** Does nothing after the first call. */
export function fillTables(): void {
  if (POWERS_OF_TWO[0] === 1) return;
  const logarithms = wholeLogarithms();
  fillLogarithms(logarithms);
  fillPowers(logarithms[256]);
}

/** The intervals are of equal width in the bits of a double, and so twice as wide above 1. */
function fillLogarithms(logarithms: readonly bigint[]): void {
  const bits = new DataView(new ArrayBuffer(8));
  const boundary = (row: number): number => {
    bits.setInt32(0, TABLE_START + (row << 13));
    return bits.getFloat64(0);
  };
  for (let row = 0; row < ROWS; row++) {
    const middle = (boundary(row) + boundary(row + 1)) / 2;
    // A reciprocal has eight bits, so that products with it are exact.
    const parts = middle < 1 ? 128 : 256;
    const numerator = Math.round(parts / middle);
    const logarithm = logarithms[parts] - logarithms[numerator];
    const high = rounded(logarithm, 43n);
    LOGARITHMS.set([numerator / parts, toDouble(high), toDouble(logarithm - high)], 3 * row);
  }
}

function fillPowers(ln2: bigint): void {
  const exponent = ln2 / BigInt(ROWS);
  let factor = 0n;
  for (let term = ONE, n = 1n; term > 0n; term = (term * exponent >> PLACES) / n++) factor += term;
  for (let row = 0, power = ONE; row < ROWS; row++, power = power * factor >> PLACES) {
    const high = rounded(power, 52n);
    POWERS_OF_TWO.set([toDouble(high), toDouble((power - high << PLACES) / high)], 2 * row);
  }
}

/** ln(n/128) at each n from 128 to 256. Each step is 2 artanh(1/odd), whose series is short. */
function wholeLogarithms(): bigint[] {
  const logarithms: bigint[] = [];
  logarithms[128] = 0n;
  for (let n = 129, total = 0n; n <= 256; n++) {
    const odd = BigInt(2 * n - 1);
    for (let power = 2n * ONE / odd, k = 1n; power > 0n; power /= odd * odd, k += 2n) {
      total += power / k;
    }
    logarithms[n] = total;
  }
  return logarithms;
}

/** To so many binary places. */
function rounded(value: bigint, places: bigint): bigint {
  const dropped = PLACES - places;
  return (value >> dropped - 1n) + 1n >> 1n << dropped;
}

function toDouble(value: bigint): number {
  return Number(value) / Number(ONE);
}
