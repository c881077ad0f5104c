/**
 * V8 skims every function as it loads a module, and parses it again at its first call. One that is
 * written in parentheses is compiled at once instead, and so gets into Deno's code cache. That pays
 * for the functions that nearly every picture needs, which drawing a small graph reveals.
 */

import { build, transform } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const USUAL_GRAPH = `digraph {
  node [shape=box style=filled fillcolor=lightblue]
  subgraph cluster_a { label=A; a -> b }
  a -> c [label=text]; b -> d; c -> d; a -> d; d [shape=ellipse]
}`;

/** A function at the top of a module, as esbuild prints it: any `export`, its name, the rest. */
const FUNCTION = /^(export )?function ([\w$]+)(\([^]*?^\})$/gm;

/** @param folder It holds a compiled module for each source file. Those are rewritten. */
export async function compileUsualFunctionsEagerly(folder: string): Promise<void> {
  for (const [path, names] of await usualFunctions(folder)) {
    writeFileSync(path, withEager(await printed(path), names));
  }
}

/** Expressions are not hoisted as declarations are, so they go first. */
export function withEager(code: string, names: ReadonlySet<string>): string {
  let expressions = "";
  const rest = code.replace(FUNCTION, (declaration, exported = "", name, body) => {
    if (!names.has(name)) return declaration;
    expressions += `${exported}const ${name} = (function ${body});\n`;
    return "";
  });
  return expressions + rest;
}

/** The names of the functions that the usual graph calls, by the path of their module. */
async function usualFunctions(folder: string): Promise<Map<string, Set<string>>> {
  const traced = async (path: string): Promise<string> =>
    (await printed(path)).replace(FUNCTION, (_, exported = "", name, body) => {
      const note = `CALLS.push(${JSON.stringify([path, name])})`;
      return `${exported}function ${name}(...all) { ${note}; return (function ${body})(...all); }`;
    });
  const { outputFiles: [{ text }] } = await build({
    stdin: {
      contents: `import { render } from "./mod.js"; render(${JSON.stringify(USUAL_GRAPH)});`,
      resolveDir: resolve(folder),
    },
    bundle: true,
    write: false,
    plugins: [{
      name: "trace-calls",
      setup: ({ onLoad }) =>
        onLoad({ filter: /\.js$/ }, async ({ path }) => ({ contents: await traced(path) })),
    }],
  });
  const calls: [path: string, name: string][] = [];
  new Function("CALLS", text)(calls);
  const names = new Map<string, Set<string>>();
  for (const [path, name] of calls) names.set(path, (names.get(path) ?? new Set()).add(name));
  return names;
}

async function printed(path: string): Promise<string> {
  return (await transform(readFileSync(path, "utf8"))).code;
}
