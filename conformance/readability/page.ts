/** Writes the figures into the method page. */

import { TaskError } from "../command.ts";
import { ROOT } from "../paths.ts";
import { markdownTable } from "../table.ts";
import { PEERS } from "./peers/mod.ts";
import { scoreRows } from "./report.ts";
import type { Trial } from "./trial.ts";

const PAGE = `${ROOT}/docs/internals/readability.md`;
/** All that is between this heading and the next is replaced. */
const SECTION = /(?<=^## Figures\n)[^]*?(?=^## )/m;

export function writeFigures(trials: readonly Trial[]): void {
  const peers = Object.values(PEERS).map(({ name, version }) => `${name} ${version}`).join(" and ");
  const machine =
    `Deno ${Deno.version.deno} on ${navigator.hardwareConcurrency} ${Deno.build.arch} cores`;
  const leftOut = trials.map(({ set, leftOut }) => `${leftOut.length} of \`${set}\``).join(", ");
  const figures = [
    `Written by \`deno task readability --record\`, with ${machine}. The peers are ${peers}.`,
    ...trials.map((trial) => markdownTable(scoreRows(trial))),
    `Graphs left out: ${leftOut}.`,
  ].join("\n\n");
  const page = Deno.readTextFileSync(PAGE);
  if (!SECTION.test(page)) throw new TaskError(`${PAGE} has no section "Figures" before another`);
  Deno.writeTextFileSync(PAGE, page.replace(SECTION, () => `\n${figures}\n\n`));
  new Deno.Command(Deno.execPath(), { args: ["fmt", "--quiet", PAGE], cwd: ROOT }).outputSync();
}
