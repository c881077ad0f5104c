/** Holds the library to the import rules of docs/architecture.md. */

import { assertEquals } from "@std/assert";
import { dirname, join } from "node:path";
import { filesBelow, ROOT } from "../../conformance/paths.ts";

const MAY_IMPORT = {
  math: [],
  model: ["math"],
  parse: ["model"],
  shapes: ["model", "math"],
  engines: ["shapes", "model", "math"],
  render: ["shapes", "model", "math"],
  check: ["shapes", "model"],
  enhance: ["render", "engines", "shapes", "model", "math"],
  api: ["enhance", "check", "render", "engines", "shapes", "parse", "model"],
};
const ENGINES = ["dot", "neato", "fdp", "sfdp", "circo", "twopi", "osage", "patchwork", "nop"];

const modules = new Map(
  Object.keys(MAY_IMPORT)
    .flatMap((folder) => filesBelow(`${ROOT}/${folder}`).map((file) => `${folder}/${file}`))
    .filter((path) => path.endsWith(".ts") && !/(?:_test|testing)\.ts$/.test(path))
    .map((path) => {
      const code = Deno.readTextFileSync(`${ROOT}/${path}`).replace(/\/\*[^]*?\*\/|\/\/ .*/g, "");
      const imports = [...code.matchAll(/^(?:import|export) (type )?[^;]*?from "(.*?)";/gm)]
        .map(([, isType, target]) => ({ isType, target: join(dirname(path), target) }));
      return [path, { code, imports }];
    }),
);

function importsWhere(breaksRule) {
  return [...modules].flatMap(([path, { imports }]) =>
    imports.filter(({ target }) => breaksRule(path.split("/"), target.split("/"), target))
      .map(({ target }) => `${path} imports ${target}`)
  );
}

Deno.test("folders import only those below them, and no package", () => {
  const breaches = importsWhere(([from], [to], target) =>
    !modules.has(target) || (from !== to && !MAY_IMPORT[from].includes(to))
  );
  assertEquals(breaches, []);
});

Deno.test("nothing in engines/ imports from another engine's folder", () => {
  const breaches = importsWhere(([from, own], [, other]) =>
    from === "engines" && ENGINES.includes(other) && other !== own
  );
  assertEquals(breaches, []);
});

Deno.test("no module depends on itself at run time", () => {
  const remaining = new Set(modules.keys());
  const waits = (path) =>
    modules.get(path).imports.some(({ isType, target }) => !isType && remaining.has(target));
  for (let before = Infinity; remaining.size < before;) {
    before = remaining.size;
    for (const path of remaining) if (!waits(path)) remaining.delete(path);
  }
  assertEquals([...remaining], []);
});

Deno.test("the library uses no platform, and no arithmetic that differs between runtimes", () => {
  const banned =
    /\b(?:Deno|process|console|WebAssembly)\.|\b(?:eval|fetch)\(|toLocale|localeCompare|Math\.(?:random|pow|hypot|exp|log\w*|a?(?:sin|cos|tan)[h2]?|cbrt)\(| \*\* /;
  const uses = [...modules].flatMap(([path, { code }]) =>
    banned.test(code) ? [`${path}: ${code.match(banned)}`] : []
  );
  assertEquals(uses, []);
});
