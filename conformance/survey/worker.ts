/** The process that judges graphs for a survey: an assignment a line in, messages out. */

import { compare, describe } from "../compare/compare.ts";
import { type OurOutput, ourOutputs } from "../dotloom.ts";
import { cachedOutputs, cachedSeconds } from "../oracle/cache.ts";
import { decodeOutput } from "../oracle/decode.ts";
import { type Oracle, runOracle } from "../oracle/oracle.ts";
import { FINE_TOLERANCE, toleranceOf } from "../tracks.ts";
import {
  type Assignment,
  digestOf,
  isMiss,
  linesOf,
  type Message,
  MESSAGE_MARK,
  type Outcome,
} from "./job.ts";

async function judge({ oracle, graph, engine, formats, maxSeconds }: Assignment): Promise<void> {
  const source = Deno.readFileSync(graph.path);
  const request = { source, engine, formats, seconds: maxSeconds };
  const oracleSeconds = await cachedSeconds(oracle, request);
  const outcomes: Outcome[] = [];
  const result = { graph, engine, oracleSeconds, outcomes };
  if (oracleSeconds > (maxSeconds ?? Infinity)) return send({ stage: "done", result });

  const expected = new Map<string, string>();
  for (const [format, output] of Object.entries((await cachedOutputs(oracle, request)).byFormat)) {
    if ("text" in output) expected.set(format, output.text);
    else outcomes.push({ format, verdict: "oracle-error", detail: output.error });
  }
  if (expected.size > 0) {
    send({ stage: "rendering", result });
    const ours = ourOutputs(source, engine, [...expected.keys()]);
    send({ stage: "comparing" });
    for (const [format, text] of expected) {
      const outcome = outcomeOf(engine, format, text, ours[format]);
      const isWorthRepeating = isMiss(outcome) && oracleSeconds < 1;
      const oracleVaries = isWorthRepeating &&
        await varies(oracle, source, { engine, format }, text);
      outcomes.push({ ...outcome, oracleVaries });
    }
  }
  send({ stage: "done", result });
}

function outcomeOf(engine: string, format: string, expected: string, ours: OurOutput): Outcome {
  if ("error" in ours) return { format, verdict: "errored", detail: ours.error };
  const track = { engine, format };
  const { verdict, differences: [first] } = compare(track, expected, ours.text);
  const isFine = verdict === "conformant" && (toleranceOf(engine) === FINE_TOLERANCE ||
    compare(track, expected, ours.text, FINE_TOLERANCE).verdict === "conformant");
  const detail = first === undefined ? "" : describe(first);
  return { format, verdict, detail, digest: digestOf(ours.text), isFine };
}

/** Runs the oracle as its users do, with addresses that differ from run to run. */
async function varies(
  oracle: Oracle,
  source: Uint8Array,
  { engine, format }: { readonly engine: string; readonly format: string },
  expected: string,
): Promise<boolean> {
  const unfixed = { ...oracle, command: oracle.command.slice(-1) };
  for (let runs = 0; runs < 3; runs++) {
    const run = await runOracle(unfixed, { source, engine, formats: [format], seconds: 2 });
    if (run.status !== "done" || decodeOutput(run.outputs[0]) !== expected) return true;
  }
  return false;
}

function send(message: Message): void {
  console.log(MESSAGE_MARK + JSON.stringify(message));
}

for await (const line of linesOf(Deno.stdin.readable)) await judge(JSON.parse(line));
