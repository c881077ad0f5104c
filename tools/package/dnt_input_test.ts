import { assert, assertEquals } from "@std/assert";
import { stop, transform } from "esbuild";
import config from "../../deno.json" with { type: "json" };
import { DNT_OPTIONS, dntSources } from "./dnt_input.ts";
import { shipped } from "./module_url.ts";

/** What makes dnt 0.43.2 add each of its polyfills, by `visit_node` in `rs-lib/src/polyfills/`. */
const TRIGGERS = {
  arrayFindLast: /\.findLast(?:Index)?\(/,
  arrayFromAsync: /\bArray\.fromAsync\b|\} = Array\b/,
  errorCause: /\.cause\b/,
  importMeta: /\bimport\.meta\b/,
  objectHasOwn: /\bObject\.hasOwn\b|\} = Object\b/,
  promiseWithResolvers: /\bPromise\.withResolvers\b|\} = Promise\b/,
  stringReplaceAll: /\.replaceAll\(/,
};

const sources = dntSources();

Deno.test("these rules were read from the version of dnt that is used", () => {
  assertEquals(config.imports["@deno/dnt"], "jsr:@deno/dnt@0.43.2");
});

Deno.test("dnt finds no reason for a polyfill or a shim", () => {
  // It refuses to make CommonJS with this one turned off, and shims only the globals it is given.
  assertEquals([DNT_OPTIONS.polyfills.importMeta, DNT_OPTIONS.shims], [undefined, {}]);
  const active = Object.entries(TRIGGERS).filter(([name]) => DNT_OPTIONS.polyfills[name] !== false);
  const found = [...sources].flatMap(([path, source]) =>
    active.filter(([, trigger]) => trigger.test(source)).map(([name]) => `${path}: ${name}`)
  );
  assertEquals(found, []);
});

Deno.test("dnt is given every entry, and each can become CommonJS", async () => {
  for (const entry of Object.values(config.exports)) assert(sources.has(entry.slice(2)), entry);
  // Like dnt, esbuild refuses an `await` at the top of a module.
  const awaiting = [...sources].filter(([, source]) => source.includes("await "));
  await Promise.all(
    awaiting.map(([sourcefile, source]) =>
      transform(source, { loader: "ts", format: "cjs", sourcefile })
    ),
  ).finally(stop);
});

Deno.test("the module that dnt saw in disguise is shipped as bundlers and Node need it", () => {
  const [esm, script] = ["esm", "script"]
    .map((format) => shipped(sources.get("entries/worker/spawn.ts"), format));
  assert(esm.includes('new Worker(new URL("./serve.js", import.meta.url)'));
  assert(script.includes("__filename") && !TRIGGERS.importMeta.test(script));
});
