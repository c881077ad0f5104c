/** `deno task readability`: how well each engine's pictures read, beside dot's. */

import { engines } from "../mod.ts";
import { Flags, runTask } from "./command.ts";
import { ownEngine } from "./readability/contestants.ts";
import { listing, type Order, ORDERS, summary } from "./readability/report.ts";
import { namedSet, SET_NAMES, specimensAt } from "./readability/sets.ts";
import { runTrial } from "./readability/trial.ts";

const USAGE = `deno task readability [FOLDER or FILE…] [FLAG…]

  --engine A,B   The engines to judge. dot is always among them
  --set A,B      Of ${SET_NAMES.join(", ")}. All, unless files are given
  --seed N       Of the tangles
  --count N      How many tangles; 500 unless given
  --no-time      Does not time the layouts
  --list         Prints each graph's figures beside dot's, worst first
  --by MEASURE   The order of the list: ${ORDERS.join(", ")}`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["engine", "set", "seed", "count", "by"], ["no-time", "list"]);
  const known = engines.map(({ names }) => names[0]);
  const asked = flags.choices("engine", known) ?? known.filter((name) => name === "loom");
  const names = [...new Set(["dot", ...asked])];
  const order = (flags.choices("by", ORDERS)?.[0] ?? "faults") as Order;
  const sets = (flags.choices("set", SET_NAMES) ?? (flags.operands.length > 0 ? [] : SET_NAMES))
    .map((name) => namedSet(name, flags.positive("seed") ?? 1, flags.positive("count") ?? 500));
  if (flags.operands.length > 0) {
    sets.push({ name: "given", specimens: flags.operands.flatMap(specimensAt) });
  }
  for (const set of sets) {
    const trial = await runTrial(set, names.map(ownEngine), !flags.has("no-time"));
    if (flags.has("list")) console.log(`${listing(trial, names[1] ?? "dot", order)}\n`);
    console.log(`${summary(trial)}\n`);
  }
});
