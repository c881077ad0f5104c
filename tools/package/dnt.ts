/** Builds the npm package into `npm/` with dnt, which needs JSR. */

import { build, emptyDir } from "@deno/dnt";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { inTemporaryFolder } from "../shell.ts";
import { completeDist } from "./dist.ts";
import { DNT_OPTIONS, dntSources } from "./dnt_input.ts";
import { completePackage, ENTRIES, LIBRARY_IMPORTS, writeJson } from "./manifest.ts";

await emptyDir("npm/dist");
await inTemporaryFolder(async (folder) => {
  for (const [path, source] of dntSources()) {
    Deno.mkdirSync(dirname(join(folder, "source", path)), { recursive: true });
    Deno.writeTextFileSync(join(folder, "source", path), source);
  }
  writeJson(`${folder}/imports.json`, { imports: LIBRARY_IMPORTS });
  await build({
    entryPoints: ENTRIES.map(([name, path]) => ({ name, path: join(folder, "source", path) })),
    outDir: `${folder}/package`,
    // deno.json links stand-ins for @std, which dnt must not follow.
    configFile: false,
    importMap: `${folder}/imports.json`,
    ...DNT_OPTIONS,
    // CommonJS is derived from the chunks.
    scriptModule: false,
    test: false,
    // Deno has checked the same source, and with the libraries that it is written against.
    typeCheck: false,
    skipSourceOutput: true,
    compilerOptions: { target: "ES2022", lib: ["ESNext", "DOM"] },
    package: { name: manifest.name, version: manifest.version },
  });
  cpSync(`${folder}/package/esm`, "npm/dist/esm", { recursive: true });
});
await completeDist("npm/dist");
completePackage();
