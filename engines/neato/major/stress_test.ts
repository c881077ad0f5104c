import { assertEquals } from "@std/assert";
import { Drand48 } from "../../../core/math/random/drand48.ts";
import { noLimits } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { SymmetricMatrix } from "../algebra/symmetric_matrix.ts";
import { Stress } from "./stress.ts";

/** Two measurements of a random layout, in which the first and the last node coincide. */
function measure({ size, dimensions, squared }, usesKernel) {
  const random = new Drand48(size);
  const weights = new SymmetricMatrix(size, usesKernel);
  weights.values.set(weights.values.map(() => random.next() ** 9));
  weights.rows.forEach((row, node) => row[node] = 0);
  const axes = Array.from({ length: dimensions }, () => {
    const axis = new Float64Array(size).map(() => 10 * random.next());
    return axis.with(-1, axis[0]);
  });
  const meter = new Meter(noLimits());
  const stress = new Stress(weights, axes, meter, squared);
  const first = stress.measure();
  stress.relax(0);
  return { first, second: stress.measure(), targets: stress.targets, work: meter.spent };
}

Deno.test("the kernel gives the stress and the targets the bits that JavaScript gives them", () => {
  for (let size = 3; size <= 80; size++) {
    const problem = { size, dimensions: 2 + size % 9, squared: size % 5 > 0 };
    assertEquals(measure(problem, true), measure(problem, false), `size ${size}`);
  }
});

Deno.test("a large matrix has room beside it for stress in ten dimensions", () => {
  const weights = new SymmetricMatrix(8000);
  const axes = Array.from({ length: 10 }, () => new Float64Array(weights.size));
  const { targets } = new Stress(weights, axes, new Meter(noLimits()));
  assertEquals(targets.at(-1).buffer === weights.values.buffer, true);
});
