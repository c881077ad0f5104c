import { assertEquals } from "@std/assert";

Deno.test("an interrupt waits for the work, and then ends the process", () => {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    const script = `import { withoutInterruption } from "${import.meta.resolve("./signals.ts")}";
      await withoutInterruption(() => {
        Deno.kill(Deno.pid, "${signal}");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
        console.log("finished");
      });
      setTimeout(() => console.log("went on"), 10_000);`;
    const result = new Deno.Command(Deno.execPath(), { args: ["eval", script] }).outputSync();
    assertEquals([new TextDecoder().decode(result.stdout), result.signal], ["finished\n", signal]);
  }
});
