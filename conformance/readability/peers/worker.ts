/** Runs the peers in a thread of their own, which can be stopped when one takes too long. */

import { createRequire } from "node:module";
import { warmTime } from "../timing.ts";
import { dagreSolver } from "./dagre.ts";
import { elkSolver } from "./elk.ts";
import type { Placement, Problem, Solver } from "./problem.ts";

export interface Question {
  readonly peer: "elk" | "dagre";
  /** Where the peers are installed. */
  readonly folder: string;
  readonly problem: Problem;
  readonly isTimed: boolean;
}

export type Answer =
  | { readonly placement: Placement; readonly milliseconds?: number }
  | { readonly failure: string };

const solvers = new Map<string, Solver>();

function load({ peer, folder }: Question): Solver {
  const require = createRequire(`${folder}/`);
  if (peer === "dagre") return dagreSolver(require("@dagrejs/dagre"));
  // Where there is no document, elkjs takes over the thread's messages and exports nothing.
  Object.assign(globalThis, { document: {} });
  return elkSolver(new (require("elkjs"))());
}

async function answer(question: Question): Promise<Answer> {
  const { peer, problem, isTimed } = question;
  const solver = solvers.get(peer) ?? load(question);
  solvers.set(peer, solver);
  try {
    const first = solver(problem);
    await first.layOut();
    const milliseconds = isTimed ? await warmTime(() => solver(problem).layOut) : undefined;
    return { placement: first.placement(), milliseconds };
  } catch (error) {
    return { failure: String(error) };
  }
}

const thread = self as unknown as Worker;
thread.onmessage = async ({ data }) => thread.postMessage(await answer(data));
