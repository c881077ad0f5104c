/**
 * What one floating-point operation lost to rounding, exactly (Knuth; Dekker 1971). A result and
 * its error together carry about 106 bits.
 */

/** 2²⁷ + 1, which splits a double into two halves whose products are exact. */
export const SPLITTER = 134217729;

/** `a + b - sum`, where `sum` is the rounded `a + b`. */
export function sumError(a: number, b: number, sum: number): number {
  const partOfB = sum - a;
  return (a - (sum - partOfB)) + (b - partOfB);
}

/** `a * b - product`, where `product` is the rounded `a * b`, barring overflow and underflow. */
export function productError(a: number, b: number, product: number): number {
  const splitA = SPLITTER * a;
  const highA = splitA - (splitA - a);
  const lowA = a - highA;
  const splitB = SPLITTER * b;
  const highB = splitB - (splitB - b);
  const lowB = b - highB;
  return highA * highB - product + highA * lowB + lowA * highB + lowA * lowB;
}
