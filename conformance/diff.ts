/** `deno task diff`: shows how one graph's output differs from the oracle's. */

import { basename } from "node:path";
import { Flags, runTask, TaskError } from "./command.ts";
import { compare, describe } from "./compare/compare.ts";
import { findGraph } from "./corpus.ts";
import { diffPage } from "./diff_page.ts";
import { renderTrusted } from "./dotloom.ts";
import { cachedOutputs } from "./oracle/cache.ts";
import { findOracle } from "./oracle/oracle.ts";
import { cacheFolder } from "./paths.ts";
import { ENGINES, FORMATS } from "./tracks.ts";

const USAGE = `deno task diff GRAPH [--engine dot] [--format svg]

Prints the first differences from Graphviz, and writes both outputs and a page with both pictures.
GRAPH is a path, or a name that the survey printed.`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["engine", "format"]);
  if (flags.operands.length !== 1) throw new TaskError(USAGE);
  const graph = findGraph(flags.operands[0]);
  const [engine] = flags.choices("engine", ENGINES) ?? ["dot"];
  const [format] = flags.choices("format", FORMATS) ?? ["svg"];
  const source = Deno.readFileSync(graph.path);

  const request = { source, engine, formats: [format, "svg"] };
  const { byFormat } = await cachedOutputs(await findOracle(), request);
  const theirs = (wanted: string) => {
    const output = byFormat[wanted];
    if ("error" in output) throw new TaskError(`oracle-error: ${output.error}`);
    return output.text;
  };
  const expected = theirs(format);
  const actual = renderTrusted(source, engine, format);
  const { verdict, differences } = compare({ engine, format }, expected, actual);
  const lines = [`${graph.name}  ${engine} ${format} ${verdict}`, ...differences.map(describe)];
  console.log(lines.join("\n  "));

  const folder = `${cacheFolder()}/diff/${basename(graph.path)}`;
  const ourSvg = format === "svg" ? actual : renderTrusted(source, engine, "svg");
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(`${folder}/oracle.${format}`, expected);
  Deno.writeTextFileSync(`${folder}/dotloom.${format}`, actual);
  Deno.writeTextFileSync(`${folder}/index.html`, diffPage(lines, theirs("svg"), ourSvg));
  console.log(`Wrote ${folder}/{index.html,oracle.${format},dotloom.${format}}`);
  return verdict === "conformant";
});
