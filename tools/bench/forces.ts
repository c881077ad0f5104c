/** The whole command on the largest force layouts, and with overlap removal. */

import { findGraph } from "../../conformance/corpus.ts";
import type { Oracle } from "../../conformance/oracle/oracle.ts";
import { benchFolder } from "./contestants.ts";
import { timeOracle } from "./rows.ts";
import { ratio } from "./tables.ts";
import { COMMAND, timeCommand } from "./whole_command.ts";

/** The largest stop early, to keep the run short. */
const CASES = [
  ["neato", "grid-1024.gv", "overlap=false"],
  ["neato", "sierpinski-1095.gv", "overlap=false"],
  ["neato", "grid-4900.gv", "maxiter=3"],
  ["fdp", "dag-3000.gv", 'maxiter=6 overlap="9:true"'],
];

export async function timeForces(oracle: Oracle): Promise<string[][]> {
  const runtimes = {
    "On Deno": [Deno.execPath(), "run", "--allow-all", "--no-config"],
    "On Node": ["node"],
    "On Node, no WebAssembly": [
      "node",
      "--import=data:text/javascript,delete globalThis.WebAssembly",
    ],
  };
  const path = `${benchFolder()}/forces.gv`;
  const table = [["Graph", "Attributes", "Graphviz, ms", ...Object.keys(runtimes)]];
  for (const [engine, name, attributes] of CASES) {
    console.error(`${engine} ${name} ${attributes}`);
    const source = Deno.readTextFileSync(findGraph(`large/${name}`).path);
    Deno.writeTextFileSync(path, source.replace(/\}\s*$/, `${attributes} }`));
    const { fastest } = await timeOracle(oracle, engine, Deno.readFileSync(path));
    const row = [`${engine} ${name}`, `\`${attributes}\``, fastest.toFixed(0)];
    for (const runtime of Object.values(runtimes)) {
      row.push(
        ratio(await timeCommand([...runtime, COMMAND, `-K${engine}`, "-Tsvg", path]) / fastest),
      );
    }
    table.push(row);
  }
  return table;
}
