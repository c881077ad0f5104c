/** Dense vectors in double precision. Sums run from the first entry to the last. */

export function dotProduct(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function sumOf(vector: Float64Array): number {
  return vector.reduce((sum, value) => sum + value, 0);
}

/** Subtracts the mean, in place. */
export function center(vector: Float64Array): Float64Array {
  const mean = sumOf(vector) / vector.length;
  for (let i = 0; i < vector.length; i++) vector[i] -= mean;
  return vector;
}

export function scale(vector: Float64Array, factor: number): void {
  for (let i = 0; i < vector.length; i++) vector[i] *= factor;
}

/** Scales a vector to length 1, unless it is nearly 0. Returns the length that it had. */
export function normalize(vector: Float64Array): number {
  const length = Math.sqrt(dotProduct(vector, vector));
  if (length >= Number.EPSILON) scale(vector, 1 / length);
  return length;
}

export function addScaled(vector: Float64Array, factor: number, other: Float64Array): void {
  for (let i = 0; i < vector.length; i++) vector[i] += factor * other[i];
}
