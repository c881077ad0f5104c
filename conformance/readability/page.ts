/** Writes the figures into the method page. */

import { TaskError } from "../command.ts";
import { ROOT } from "../paths.ts";
import { markdownTable } from "../table.ts";
import { editTables } from "./edits/report.ts";
import type { Steadiness } from "./edits/trial.ts";
import { PEERS } from "./peers/mod.ts";
import { scoreRows } from "./report.ts";
import type { Trial } from "./trial.ts";

const PAGE = `${ROOT}/docs/internals/readability.md`;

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
  replaceSection("Figures", figures);
}

export function writeEditFigures(trials: readonly Steadiness[]): void {
  const failures = trials.map(({ engine, failures }) => `${failures} for ${engine}`).join(", ");
  const figures = [
    "Written by `deno task readability --edits --record`.",
    ...editTables(trials).map(markdownTable),
    `Graphs and edits left out, as the engine failed on them: ${failures}.`,
  ];
  replaceSection("Figures under edits", figures.join("\n\n"));
}

/** All that is between the heading and the next. */
function replaceSection(heading: string, figures: string): void {
  const section = new RegExp(`(?<=^## ${heading}\\n)[^]*?(?=^## )`, "m");
  const page = Deno.readTextFileSync(PAGE);
  if (!section.test(page)) {
    throw new TaskError(`${PAGE} has no section "${heading}" before another`);
  }
  Deno.writeTextFileSync(PAGE, page.replace(section, () => `\n${figures}\n\n`));
  new Deno.Command(Deno.execPath(), { args: ["fmt", "--quiet", PAGE], cwd: ROOT }).outputSync();
}
