import { assert, assertEquals } from "@std/assert";
import { TaskError } from "../command.ts";
import { runOracle } from "./oracle.ts";

/** Runs a stand-in for Graphviz that sends itself a signal. */
function endedBy(signal) {
  const oracle = { command: ["sh", "-c", `kill -${signal} $$`], environment: {} };
  return runOracle(oracle, { source: new Uint8Array(), engine: "dot", formats: ["svg"] });
}

Deno.test("a crash is the oracle's failure, and an interruption is not", async () => {
  assertEquals((await endedBy("SEGV")).reason, "ended by signal 11");
  assert(await endedBy("TERM").catch((error) => error) instanceof TaskError);
});
