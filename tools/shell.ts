/** Running other programs from the project's tasks. */

import { join } from "node:path";
import { TaskError } from "../conformance/command.ts";
import { cacheFolder, exists } from "../conformance/paths.ts";

/** The npm packages that only tasks use. */
const TOOL_VERSIONS = {
  "@arethetypeswrong/cli": "0.18.5",
  "bun": "1.5.0",
  "publint": "0.3.25",
  "typescript": "7.1.2",
  "vite": "8.4.6",
  "vite7": "npm:vite@7.3.8",
  "webpack": "5.114.4",
  "workerd": "1.20261211.1",
};

export interface Circumstances {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
  readonly input?: string;
}

/** Returns the program's output. If it fails, so does the task, with all that it said. */
export async function run(
  [program, ...args]: readonly string[],
  { cwd, env, input = "" }: Circumstances = {},
): Promise<string> {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(program, { args, cwd, env, ...streams }).spawn();
  const [{ success, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin),
  ]);
  const [output, complaint] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (success) return output;
  throw new TaskError(`${program} ${args.join(" ")} failed:\n${output}${complaint}`);
}

/** Installs a tool into the cache unless it is there, and returns the path of its command. */
export async function tool(
  name: keyof typeof TOOL_VERSIONS,
  command: string = name,
): Promise<string> {
  const release = `${name}@${TOOL_VERSIONS[name]}`;
  const folder = join(cacheFolder(), "tools", release.replace(":", "-"));
  const path = join(folder, "node_modules", ".bin", command);
  if (!exists(path)) {
    Deno.mkdirSync(folder, { recursive: true });
    await npmInstall(folder, release);
  }
  return path;
}

export async function npmInstall(project: string, ...words: string[]): Promise<void> {
  const flags = ["--prefix", project, "--prefer-offline", "--no-audit", "--no-fund"];
  await run(["npm", "install", ...flags, ...words], { cwd: project });
}

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = Deno.makeTempDirSync({ prefix: "dotloom-" });
  try {
    return await work(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** Prints a claim that holds, and fails the task on one that does not. */
export function confirm(holds: boolean, claim: string): void {
  if (!holds) throw new TaskError(`Not so: ${claim}`);
  console.log(`ok  ${claim}`);
}
