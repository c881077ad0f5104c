import { assertEquals } from "@std/assert";
import { rejects } from "node:assert";
import { DEFAULT_LIMITS } from "../../core/model/limits.ts";
import { Meter } from "../../core/model/meter.ts";
import { callApart } from "./apart.ts";

const meterOf = (timeMs) => new Meter({ ...DEFAULT_LIMITS, timeMs });

Deno.test("bytes go to the other process and come back", async () => {
  const result = await callApart(
    "async (bytes) => bytes.reverse()",
    Uint8Array.of(1, 2),
    meterOf(1e6),
  );
  assertEquals([...result], [2, 1]);
});

Deno.test("a loop without end is interrupted", async () => {
  await rejects(callApart("async () => { while (true); }", 0, meterOf(10)), /not done after 10 ms/);
});

Deno.test("a process that crashes is an error with its first words", async () => {
  const source = '() => { console.error("out of memory"); process.exit(3) }';
  await rejects(callApart(source, 0, meterOf(1e6)), { code: "limit", message: /out of memory/ });
});

Deno.test("where no process may start, a late call still fails on time", {
  permissions: { read: true, env: true, sys: true },
}, async () => {
  const source = "() => new Promise((resolve) => setTimeout(resolve, 5000))";
  await rejects(callApart(source, 0, meterOf(10)), { code: "timeout" });
});
