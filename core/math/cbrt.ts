const CBRT_2 = 1.2599210498948732;
const CBRT_4 = 1.5874010519681996;
/** The cube roots of 2⁻², 2⁻¹, 1, 2 and 2². */
const ROOTS_OF_TWO = [1 / CBRT_4, 1 / CBRT_2, 1, CBRT_2, CBRT_4];

/** 2³⁰, and its cube root. */
const STRIDE = 1073741824;
const STRIDE_ROOT = 1024;

/** The cube root, with the bits of glibc 2.36: within a few units in the last place. */
export function cbrt(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;

  // Write |x| as mantissa × 2^exponent with the mantissa in [½, 1), by way of 32-bit integers.
  let reduced = Math.abs(x);
  let strides = 0;
  let scale = x < 0 ? -1 : 1;
  for (; reduced >= STRIDE; strides++) {
    reduced /= STRIDE;
    scale *= STRIDE_ROOT;
  }
  for (; reduced < 1; strides--) {
    reduced *= STRIDE;
    scale /= STRIDE_ROOT;
  }
  const bits = 32 - Math.clz32(reduced);
  const mantissa = reduced / (1 << bits);
  const leftOver = (30 * strides + bits) % 3;
  scale *= 1 << ((bits - leftOver) / 3);

  // A polynomial fit, then one step of Halley's method.
  let root = 0.784932344976639262 - 0.145263899385486377 * mantissa;
  root = root * mantissa - 1.83469277483613086;
  root = root * mantissa + 2.4469312256353443;
  root = root * mantissa - 2.11499494167371287;
  root = root * mantissa + 1.50819193781584896;
  root = root * mantissa + 0.35489576504391986;
  const cube = root * root * root;
  return root * (cube + 2 * mantissa) / (2 * cube + mantissa) * ROOTS_OF_TWO[2 + leftOver] * scale;
}
