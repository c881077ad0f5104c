import { assertEquals } from "@std/assert";
import { Drand48 } from "../../../core/math/random/drand48.ts";
import { SymmetricMatrix } from "./symmetric_matrix.ts";

function plainProduct(rows, vector) {
  const sum = (row, from, to) => {
    let total = 0;
    for (let j = from; j < to; j++) total = Math.fround(total + Math.fround(row[j] * vector[j]));
    return total;
  };
  return vector.map((_, i) => sum(rows[i], 0, i) + sum(rows[i], i, vector.length));
}

for (const [name, usesKernel] of [["JavaScript", false], ["the kernel", true]]) {
  Deno.test(`the product by ${name} has the bits of the plain product in single precision`, () => {
    const random = new Drand48(1);
    const singles = (length) => new Float32Array(length).map(() => (random.next() - 0.5) ** 5);
    for (let size = 1; size <= 140; size++) {
      const matrix = new SymmetricMatrix(size, usesKernel);
      assertEquals(matrix.workspace.kernel !== undefined, usesKernel);
      matrix.values.set(singles(matrix.values.length));
      const vector = singles(size);
      if (size % 9 === 0) vector[size >> 1] = Infinity;
      const product = new Float32Array(size);
      matrix.multiply(vector, product);
      assertEquals(product, plainProduct(matrix.square(), vector), `size ${size}`);
    }
  });
}
