/** The worker's script, and the only module of this entry that loads the library: one request at a time. */

import { graphAround } from "../../api/graph.ts";
import { GraphState } from "../../api/graph_state.ts";
import { check, DotError, layout, render, renderFormats } from "../../mod.ts";
import type { Progress } from "../../mod.ts";
import { diagnosticOf } from "../../core/model/diagnostics.ts";
import { serveInOwnThread } from "./listen.ts";
import type { Reply, Request } from "./protocol.ts";

/** The least time between two reports of one phase. */
const PROGRESS_MS = 50;

serveInOwnThread(answer);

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
  const input = given instanceof Object && "script" in given
    ? graphAround(GraphState.unpack(given))
    : given;
  if (call === "check") return check(input, request.options);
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
