import { assertThrows } from "@std/assert";
import { rejects } from "node:assert";
import { DotError } from "../../mod.ts";
import { DEFAULT_LIMITS } from "../../core/model/limits.ts";
import { Meter } from "../../core/model/meter.ts";
import { runApartInTime, runInTime } from "./deadline.ts";

const meterOf = (timeMs) => new Meter({ ...DEFAULT_LIMITS, timeMs });

Deno.test("a loop without end is interrupted", () => {
  const spin = () => {
    while (true);
  };
  assertThrows(() => runInTime(spin, meterOf(10)), DotError, "not done after 10 ms");
});

Deno.test("a process that crashes is an error with its first words", async () => {
  const script = 'console.error("out of memory"); process.exit(3)';
  await rejects(runApartInTime(script, "", meterOf(1e6)), {
    code: "limit",
    message: /out of memory/,
  });
});
