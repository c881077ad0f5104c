/** Running the command from tests. */

import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { filesBelow } from "../../conformance/paths.ts";

interface Circumstances {
  readonly input?: string;
  readonly env?: Record<string, string>;
  /** The texts of the files to start with, by their paths. */
  readonly files?: Record<string, string>;
  /** Does more to the folder before the command starts. */
  readonly prepare?: (folder: string) => void;
}

interface Outcome {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  readonly files: Record<string, string>;
}

export const COMMAND: readonly string[] = [
  ...["run", "--quiet", "--allow-read", "--allow-write"],
  fileURLToPath(new URL("../../cli.ts", import.meta.url)),
];

/** It may read the environment only if it is given one. */
export function start(
  args: string[],
  cwd?: string,
  env?: Record<string, string>,
): Deno.ChildProcess {
  const words = [...COMMAND.toSpliced(1, 0, ...env ? ["--allow-env"] : []), ...args];
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  return new Deno.Command(Deno.execPath(), { args: words, cwd, env, ...streams }).spawn();
}

/** Runs the command in a new folder, and returns what the folder then holds. */
export async function run(args: string[], circumstances: Circumstances = {}): Promise<Outcome> {
  const { input = "", env, files = {}, prepare } = circumstances;
  const cwd = Deno.makeTempDirSync();
  try {
    for (const [path, text] of Object.entries(files)) {
      Deno.mkdirSync(dirname(`${cwd}/${path}`), { recursive: true });
      Deno.writeTextFileSync(`${cwd}/${path}`, text);
    }
    prepare?.(cwd);
    const child = start(args, cwd, env);
    await new Blob([input]).stream().pipeTo(child.stdin);
    const { code, stdout, stderr } = await child.output();
    const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
    const after = filesBelow(cwd).map((path) => [path, Deno.readTextFileSync(`${cwd}/${path}`)]);
    return { code, stdout: text(stdout), stderr: text(stderr), files: Object.fromEntries(after) };
  } finally {
    Deno.removeSync(cwd, { recursive: true });
  }
}
