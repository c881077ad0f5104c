/** 2⁵¹¹ and 2⁻⁴⁵⁹: beyond these, squares and their errors leave the range of doubles. */
const HUGE = 6.703903964971299e153;
const TINY = 6.717876107567089e-139;
/** 2⁶⁰⁰. */
const RESCALE = 4.149515568880993e180;
/** 2⁻⁵⁴: a side this much shorter than the other cannot change the result. */
const NEGLIGIBLE = Number.EPSILON / 4;

/**
 * √(x² + y²), with the bits of glibc 2.36. Those are not always the correctly rounded ones, and
 * layouts depend on the difference.
 */
export function hypot(x: number, y: number): number {
  const a = Math.abs(x);
  const b = Math.abs(y);
  const long = a < b ? b : a;
  const short = a < b ? a : b;
  if (short <= long * NEGLIGIBLE) return long + short;
  return long <= HUGE && short >= TINY ? hypotenuse(long, short) : extremeHypotenuse(long, short);
}

/** The corrected, unfused algorithm of Borges, "An Improved Algorithm for hypot(a,b)" (2019). */
function hypotenuse(long: number, short: number): number {
  const estimate = Math.sqrt(long * long + short * short);
  let residual: number;
  if (estimate <= 2 * short) {
    const excess = estimate - short;
    residual = long * (2 * excess - long) + (excess - 2 * (long - short)) * excess;
  } else {
    const excess = estimate - long;
    residual = 2 * excess * (long - 2 * short) + ((4 * excess - short) * short + excess * excess);
  }
  return estimate - residual / (2 * estimate);
}

function extremeHypotenuse(long: number, short: number): number {
  if (long === Infinity || short === Infinity) return Infinity;
  const scale = long > HUGE ? 1 / RESCALE : RESCALE;
  return hypotenuse(long * scale, short * scale) / scale;
}
