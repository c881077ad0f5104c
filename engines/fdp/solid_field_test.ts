import { assertEquals } from "@std/assert";
import { Rand } from "../../core/math/random/rand.ts";
import { noLimits } from "../../core/model/limits.ts";
import { Meter } from "../../core/model/meter.ts";
import { SolidField } from "./solid_field.ts";

/** Moves a web of boxes that start on a lattice, where some touch and some coincide. */
function simulate(count, span, usesKernel) {
  const random = new Rand();
  const whole = (most) => random.next() % most;
  const bodies = Array.from({ length: count }, () => ({
    inches: { width: 1 + whole(3), height: 1 + whole(2) },
  }));
  const springs = bodies.flatMap((_, tail) =>
    [1, 2, 5].map((step) => ({ tail, head: tail + step })).filter(({ head }) =>
      head < count && whole(3)
    )
  );
  const positions = new Float64Array(2 * count).map(() => whole(span));
  const margin = { additive: true, x: 0, y: 0 };
  const field = new SolidField({ bodies, springs, positions }, margin, random, usesKernel);
  const overlaps = [3, 2, 1, 0.5].map((temperature) => {
    const found = field.findForces(0.3, new Meter(noLimits()));
    field.move(temperature);
    return found;
  });
  field.store(positions);
  return { positions, overlaps };
}

Deno.test("the kernel finds the overlaps that JavaScript finds, and forces with the same bits", () => {
  const verdicts = new Set();
  for (let count = 2; count <= 50; count++) {
    for (const span of [4, 20, 100]) {
      const plain = simulate(count, span, false);
      assertEquals(simulate(count, span, true), plain, `${count} bodies within ${span}`);
      verdicts.add(plain.overlaps.at(-1));
    }
  }
  assertEquals(verdicts.size, 2);
});
