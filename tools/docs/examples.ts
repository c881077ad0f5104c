/**
 * Finds the examples in Markdown and in JSDoc, and runs them. An example shows what it prints in a
 * comment after each `console.log`, or in a `text` block straight after its code.
 */

import { ROOT } from "../../conformance/paths.ts";
import { inTemporaryFolder } from "../shell.ts";

export interface Example {
  /** The line of its opening fence. */
  readonly line: number;
  readonly code: string;
  /** What the page says that it prints: the comments, and then the block. */
  readonly shown: string;
}

/** A fence with anything after its language, such as `ts ignore`, is not an example to run. */
const EXAMPLE = /^```[jt]s\n([^]*?)^```$(?:\n\n```text\n([^]*?)^```$)?/gm;
const RESULT_COMMENT = /(?<=console\.log\(.*\); \/\/ ).*/g;

export function examplesInMarkdown(page: string): Example[] {
  return [...page.matchAll(EXAMPLE)].map(({ 1: code, 2: block = "", index }) => ({
    line: page.slice(0, index).split("\n").length,
    code,
    shown: [...code.match(RESULT_COMMENT) ?? [], block].join("\n").trim(),
  }));
}

export function examplesInJsDoc(source: string): Example[] {
  return examplesInMarkdown(source.replace(/^ +\* ?/gm, ""));
}

/** Lines may be wrapped and indented to suit the page, and `…` stands for any text. */
export function showsOutput(shown: string, printed: string): boolean {
  const flatten = (text: string): string => text.trim().replace(/\s+/g, " ");
  const pieces = flatten(shown).split(/ ?… ?/).map(RegExp.escape);
  return new RegExp(`^${pieces.join(".*")}$`).test(flatten(printed));
}

/** What each prints, and then what it throws. They share one process and a folder to write in. */
export function runExamples(examples: readonly Example[]): Promise<string[]> {
  return inTemporaryFolder(async (folder) => {
    const steps = examples.map(({ code }, index) => {
      Deno.writeTextFileSync(`${folder}/${index}.ts`, code);
      return `await import("./${index}.ts").catch(console.log); console.log("\\0");`;
    });
    // An example that throws can leave a worker open.
    Deno.writeTextFileSync(`${folder}/main.ts`, [...steps, "Deno.exit();"].join("\n"));
    const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "--quiet", "--allow-all", "--config", `${ROOT}/deno.json`, "main.ts"],
      cwd: folder,
      env: { NO_COLOR: "1" },
    }).output();
    if (!success) throw new Error(new TextDecoder().decode(stderr));
    return new TextDecoder().decode(stdout).split("\0\n").slice(0, -1);
  });
}
