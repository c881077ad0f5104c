/** `deno task oracle`: installs the pinned Graphviz from conda-forge, without font plugins. */

import { runTask, TaskError } from "../command.ts";
import { exists } from "../paths.ts";
import { findOracle, installedPaths, PINNED_VERSION } from "./oracle.ts";

/** With only these, Graphviz measures text from its own tables, whatever fonts are installed. */
const WANTED_PLUGIN = /^libgvplugin_(core|dot_layout|neato_layout)\./;

async function install(): Promise<void> {
  const { prefix, binary, plugins } = installedPaths();
  if (exists(plugins)) return;
  const wanted = `graphviz=${PINNED_VERSION}`;
  await run("micromamba", ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", wanted]);

  // The folder gets its name last, so that an interrupted installation is made again.
  const draft = Deno.makeTempDirSync({ dir: prefix });
  for (const { name } of Deno.readDirSync(`${prefix}/lib/graphviz`)) {
    if (WANTED_PLUGIN.test(name)) Deno.symlinkSync(`../lib/graphviz/${name}`, `${draft}/${name}`);
  }
  await run(binary, ["-c"], { GVBINDIR: draft });
  Deno.renameSync(draft, plugins);
}

async function run(program: string, args: string[], env = {}): Promise<void> {
  try {
    const { success } = await new Deno.Command(program, { args, env }).spawn().status;
    if (!success) throw new TaskError(`Failed: ${program} ${args.join(" ")}`);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new TaskError(
      `${program} is missing. Install it, or set DOTLOOM_ORACLE to a Graphviz ${PINNED_VERSION}.`,
    );
  }
}

await runTask(async () => {
  if (!Deno.env.get("DOTLOOM_ORACLE")) await install();
  const { version, command } = await findOracle();
  console.log(`The oracle is Graphviz ${version}: ${command.join(" ")}`);
});
