/** The command as a user runs it: a process with its start-up. */

import { TaskError } from "../../conformance/command.ts";
import { ROOT } from "../../conformance/paths.ts";
import { timeRuns } from "./timing.ts";

/** The npm package's, which Deno can run too. */
export const COMMAND = `${ROOT}/npm/dist/command.cjs`;

/** The milliseconds of the fastest process. */
export async function timeCommand([program, ...args]: readonly string[]): Promise<number> {
  // Node reads any such certificates as it starts, which can take longer than all else.
  const env = { NODE_EXTRA_CA_CERTS: "" };
  const times = await timeRuns(async () => {
    const { success } = await new Deno.Command(program, { args, env, stderr: "inherit" }).output();
    if (!success) throw new TaskError(`${program} ${args.join(" ")} failed.`);
  });
  return Math.min(...times);
}
