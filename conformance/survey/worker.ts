/** The process that judges graphs for a survey: an assignment a line in, messages out. */

import { compare, describe } from "../compare/compare.ts";
import { type OurOutput, ourOutputs } from "../dotloom.ts";
import { cachedOutputs, cachedSeconds } from "../oracle/cache.ts";
import { type Assignment, linesOf, type Message, MESSAGE_MARK, type Outcome } from "./job.ts";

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
      outcomes.push(outcomeOf(engine, format, text, ours[format]));
    }
  }
  send({ stage: "done", result });
}

function outcomeOf(engine: string, format: string, expected: string, ours: OurOutput): Outcome {
  if ("error" in ours) return { format, verdict: "errored", detail: ours.error };
  const { verdict, differences: [first] } = compare({ engine, format }, expected, ours.text);
  return { format, verdict, detail: first === undefined ? "" : describe(first) };
}

function send(message: Message): void {
  console.log(MESSAGE_MARK + JSON.stringify(message));
}

for await (const line of linesOf(Deno.stdin.readable)) await judge(JSON.parse(line));
