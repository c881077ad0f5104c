/** The command as a user runs it: a process with its start-up. */

import { TaskError } from "../../conformance/command.ts";
import { bundle } from "../bundle.ts";
import { benchFolder } from "./contestants.ts";
import { timeRuns } from "./timing.ts";

/** Returns the path of a file that Deno and Node can run. */
export async function bundleCommand(): Promise<string> {
  const path = `${benchFolder()}/command.mjs`;
  Deno.writeTextFileSync(path, await bundle('import "./cli.ts";', ["@napi-rs/canvas"]));
  return path;
}

/** The milliseconds of the fastest process. */
export async function timeCommand([program, ...args]: readonly string[]): Promise<number> {
  const times = await timeRuns(async () => {
    const { success } = await new Deno.Command(program, { args, stderr: "inherit" }).output();
    if (!success) throw new TaskError(`${program} ${args.join(" ")} failed.`);
  });
  return Math.min(...times);
}
