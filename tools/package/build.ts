/** Builds the npm package without JSR: into `dist/` for an install from git, and into `npm/`. */

import { transform } from "esbuild";
import { cpSync, rmSync } from "node:fs";
import { runTask } from "../../conformance/command.ts";
import { filesBelow } from "../../conformance/paths.ts";
import manifest from "../../package.json" with { type: "json" };
import { inTemporaryFolder, run } from "../shell.ts";
import { completeDist, completePackage, npmExports, writeJson } from "./manifest.ts";
import { shipFolder } from "./module_url.ts";

await runTask(async () => {
  for (const folder of ["dist", "npm"]) rmSync(folder, { recursive: true, force: true });
  await emitModules("dist/esm");
  await deriveCommonJs("dist/esm", "dist/script");
  await completeDist("dist");
  // An install from git goes by the checkout's own manifest.
  if (JSON.stringify(manifest.exports) !== JSON.stringify(npmExports())) {
    writeJson("package.json", { ...manifest, exports: npmExports() });
  }
  cpSync("dist", "npm/dist", { recursive: true });
  completePackage();
});

async function emitModules(folder: string): Promise<void> {
  Deno.mkdirSync(folder, { recursive: true });
  await inTemporaryFolder(async (temporary) => {
    const archive = `${temporary}/modules.tgz`;
    await run([Deno.execPath(), "pack", "--allow-dirty", "--no-source-maps", "-o", archive]);
    await run(["tar", "-xzf", archive, "-C", folder, "--strip-components=1"]);
  });
  for (const path of filesBelow(folder)) {
    if (!/\.(?:js|d\.ts)$/.test(path)) Deno.removeSync(`${folder}/${path}`);
  }
  shipFolder(folder, "esm");
  writeJson(`${folder}/package.json`, { type: "module" });
}

async function deriveCommonJs(modules: string, folder: string): Promise<void> {
  cpSync(modules, folder, { recursive: true });
  shipFolder(folder, "script");
  for (const path of filesBelow(folder).filter((path) => path.endsWith(".js"))) {
    const source = Deno.readTextFileSync(`${folder}/${path}`).replace(/^#!.*\n/, "");
    const { code } = await transform(source, {
      format: "cjs",
      platform: "node",
      target: "node20",
      banner: '"use strict";',
    });
    Deno.writeTextFileSync(`${folder}/${path}`, code);
  }
  writeJson(`${folder}/package.json`, { type: "commonjs" });
}
