/** The worker's side: one request at a time. */

import { type History, indexOf } from "../api/graph.ts";
import { check, DotError, Graph, layout, parseAll, render, renderFormats } from "../mod.ts";
import type { Progress, Source, Subgraph } from "../mod.ts";
import { diagnosticOf } from "../model/diagnostics.ts";
import { DEFAULT_LIMITS } from "../model/limits.ts";
import { preorder } from "../model/traversal.ts";
import type { Reply, Request } from "./protocol.ts";

/** The least time between two reports of one phase. */
const PROGRESS_MS = 50;

export function answer(request: Request, send: (reply: Reply) => void): void {
  try {
    send({ kind: "result", value: perform(request, send) });
  } catch (error) {
    if (error instanceof DotError) send({ kind: "refusal", diagnostic: diagnosticOf(error) });
    else send({ kind: "crash", error });
  }
}

function perform(request: Request, send: (reply: Reply) => void): unknown {
  const { call, input: given, formats } = request;
  if (call === "check") return check(given as Source, request.options);
  const input = given instanceof Object && "calls" in given ? replay(given) : given;
  let last = { phase: "", time: 0 };
  const options = {
    ...request.options,
    onWarning: (diagnostic) => send({ kind: "warning", diagnostic }),
    onProgress(progress: Progress) {
      const time = performance.now();
      if (progress.phase === last.phase && time - last.time < PROGRESS_MS) return;
      last = { phase: progress.phase, time };
      send({ kind: "progress", progress });
    },
  } satisfies Request["options"];
  if (call === "renderFormats") return renderFormats(input, formats!, options);
  return call === "render" ? render(input, options) : layout(input, options);
}

function replay({ origin, calls }: History): Graph {
  const graph = "options" in origin ? new Graph(origin.options) : reparse(origin);
  const parts = preorder<Subgraph>([graph], ({ subgraphs }) => subgraphs);
  const byIndex = new Map(parts.map((part) => [indexOf(part), part]));
  for (const [scope, method, ...parameters] of calls) {
    const part = byIndex.get(scope)!;
    const result: Subgraph = Reflect.apply(Reflect.get(part, method), part, parameters);
    byIndex.set(indexOf(result), result);
  }
  return graph;
}

/** The source has been read once already, under whatever limits the caller chose. */
function reparse(
  { source, index, ...options }: Extract<History["origin"], { index: number }>,
): Graph {
  const limits = Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, Infinity]));
  return parseAll(source, { ...options, limits })[index];
}
