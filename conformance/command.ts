/** What the project's tasks share as commands: flags, and failing with a plain message. */

import { parseArgs } from "@std/cli/parse-args";

/** A failure that the person running the task can mend, reported without a stack. */
export class TaskError extends Error {}

/** Runs a task. It fails by returning `false` or by throwing. */
export async function runTask(task: () => Promise<boolean | void>): Promise<void> {
  try {
    if (await task() === false) Deno.exitCode = 1;
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(error.message);
    Deno.exit(2);
  }
}

/** The command line of a task. Flags that it does not list are refused. */
export class Flags<Valued extends string, Switch extends string = never> {
  readonly operands: readonly string[];
  readonly #values: Readonly<Record<string, unknown>>;

  constructor(usage: string, valued: readonly Valued[], switches: readonly Switch[] = []) {
    const string: string[] = [...valued];
    const boolean: string[] = [...switches, "help"];
    const { _, ...values } = parseArgs(Deno.args, { string, boolean });
    this.operands = _.map(String);
    this.#values = values;
    if (this.#values.help) {
      console.log(usage);
      Deno.exit(0);
    }
    const unknown = Object.keys(values).find((name) => ![...string, ...boolean].includes(name));
    if (unknown !== undefined) throw new TaskError(`Unknown flag --${unknown}\n\n${usage}`);
  }

  has(name: Switch): boolean {
    return this.#values[name] === true;
  }

  text(name: Valued): string | undefined {
    const value = this.#values[name];
    if (value === true || value === "") throw new TaskError(`--${name} needs a value`);
    return value === undefined ? undefined : String(value);
  }

  positive(name: Valued): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (!(Number(text) > 0)) throw new TaskError(`--${name} needs a positive number, not ${text}`);
    return Number(text);
  }

  /** A list with commas, of values among `valid`. */
  choices(name: Valued, valid: readonly string[]): string[] | undefined {
    const chosen = this.text(name)?.split(",");
    const wrong = chosen?.find((choice) => !valid.includes(choice));
    if (wrong !== undefined) {
      throw new TaskError(`Unknown ${name} "${wrong}". Use one of: ${valid.join(", ")}`);
    }
    return chosen;
  }
}
