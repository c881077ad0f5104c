/** The command as a user runs it: a process with its start-up. */

import { TaskError } from "../../conformance/command.ts";
import { ROOT } from "../../conformance/paths.ts";
import { timeRuns } from "./timing.ts";

/** The npm package's, which Deno can run too. */
export const COMMAND = `${ROOT}/npm/dist/command.js`;

/** The milliseconds of the fastest process. */
export async function timeCommand([program, ...args]: readonly string[]): Promise<number> {
  const times = await timeRuns(async () => {
    const { success } = await new Deno.Command(program, { args, stderr: "inherit" }).output();
    if (!success) throw new TaskError(`${program} ${args.join(" ")} failed.`);
  });
  return Math.min(...times);
}
