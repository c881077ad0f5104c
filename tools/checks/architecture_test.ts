/** Holds the shipped code to the import rules of docs/internals/architecture.md. */

import { assertEquals } from "@std/assert";
import { basename, dirname, join } from "node:path";
import { filesBelow, ROOT } from "../../conformance/paths.ts";
import config from "../../deno.json" with { type: "json" };

const CORE = ["core/math", "core/model", "core/shapes"];
const RANKLESS = ["neato", "fdp", "sfdp", "circo", "twopi", "osage", "patchwork", "nop", "steady"];

/** Each part of the library, and the other parts that it may import. */
const LIBRARY = {
  "core/math": [],
  "core/model": ["core/math"],
  "core/parse": ["core/model"],
  "core/shapes": ["core/math", "core/model"],
  "engines/shared": CORE,
  "engines/layered": [...CORE, "engines/shared"],
  "engines/dot": [...CORE, "engines/shared", "engines/layered"],
  "engines/loom": [...CORE, "engines/shared", "engines/layered"],
  ...Object.fromEntries(RANKLESS.map((name) => [`engines/${name}`, [...CORE, "engines/shared"]])),
  "render": CORE,
  "api": ["core", "engines", "render"],
  "filters": ["api", "core", "engines/nop", "engines/shared", "render"],
  "mod.ts": ["api", "core/model", "render/layout"],
};

/** The parts that may touch a platform and import packages. */
const ENTRIES = {
  "entries/canvas": ["mod.ts", "api", "core", "render"],
  "entries/pictures": ["mod.ts", "api", "core", "render", "entries/canvas"],
  "entries/png": ["mod.ts", "api", "entries/pictures"],
  "entries/viz": ["mod.ts", "api", "core"],
  "entries/hpcc": ["mod.ts", "core", "filters", "entries/viz"],
  "entries/worker": ["mod.ts", "api", "core"],
  "entries/cli": ["mod.ts", "api", "core", "filters", "render", "entries/pictures"],
  "cli.ts": ["entries/cli"],
};

const MAY_IMPORT = { ...LIBRARY, ...ENTRIES };

const isIn = (path, part) => path === part || path.startsWith(`${part}/`);
const partOf = (path) => Object.keys(MAY_IMPORT).find((part) => isIn(path, part));

function readModule(path) {
  const code = Deno.readTextFileSync(`${ROOT}/${path}`).replace(/\/\*[^]*?\*\/|\/\/ .*/g, "");
  const targets = [...code.matchAll(/(?:\bfrom |\bimport ?\(? *)"(.*?)"/g)].map(([, name]) => name);
  return {
    code,
    imports: targets.filter((name) => name[0] === ".").map((name) => join(dirname(path), name)),
    packages: targets.filter((name) => name[0] !== "."),
  };
}

const modules = new Map(
  ["core", "engines", "render", "api", "filters", "entries"]
    .flatMap((folder) => filesBelow(`${ROOT}/${folder}`).map((file) => `${folder}/${file}`))
    .concat("mod.ts", "cli.ts")
    .filter((path) => path.endsWith(".ts") && !/(?:_test|testing)\.ts$|\/testing\//.test(path))
    .map((path) => [path, readModule(path)]),
);
const library = [...modules].filter(([path]) => partOf(path) in LIBRARY);

Deno.test("every module and every entry of the package has a place in the table", () => {
  const paths = [...modules.keys(), ...Object.values(config.exports).map((path) => join(path))];
  assertEquals(paths.filter((path) => !modules.has(path) || !partOf(path)), []);
});

Deno.test("each part imports only what the table allows", () => {
  const breaches = [...modules].flatMap(([path, { imports }]) => {
    const allowed = [partOf(path), ...MAY_IMPORT[partOf(path)]];
    return imports.filter((to) => !modules.has(to) || !allowed.some((part) => isIn(to, part)))
      .map((to) => `${path} imports ${to}`);
  });
  assertEquals(breaches, []);
});

Deno.test("no module depends on itself, even for a type", () => {
  const cycles = [];
  const finished = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    else if (!finished.has(path)) {
      for (const next of modules.get(path)?.imports ?? []) visit(next, [...trail, path]);
      finished.add(path);
    }
  };
  for (const path of modules.keys()) visit(path, []);
  assertEquals(cycles, []);
});

Deno.test("the library imports no package", () => {
  assertEquals(library.flatMap(([, { packages }]) => packages), []);
});

Deno.test("the canvas entry needs nothing but a browser", () => {
  const needs = [...modules].filter(([path]) => isIn(path, "entries/canvas"))
    .flatMap((
      [, { code, packages }],
    ) => [...packages, ...code.match(/\b(?:Deno|process|Buffer)\./) ?? []]);
  assertEquals(needs, []);
});

Deno.test("the library uses no platform, and no arithmetic that differs between runtimes", () => {
  const banned =
    /\b(?:Deno|process|console)\.|\b(?:eval|fetch)\(|toLocale|localeCompare|Math\.(?:random|pow|hypot|exp|log\w*|a?(?:sin|cos|tan)[h2]?|cbrt)\(| \*\* /;
  const uses = library.flatMap(([path, { code }]) =>
    banned.test(code) ? [`${path}: ${code.match(banned)}`] : []
  );
  assertEquals(uses, []);
});

Deno.test("one module of the library touches WebAssembly", () => {
  const users = library.filter(([, { code }]) => /\bWebAssembly\b/.test(code));
  assertEquals(users.map(([path]) => path), ["core/math/workspace.ts"]);
});

Deno.test("the layered phases read no attribute", () => {
  const readers = library
    .filter(([path, { code }]) => isIn(path, "engines/layered") && /\battributes\b/.test(code));
  assertEquals(readers.map(([path]) => basename(path)), ["problem.ts", "settings.ts"]);
});
