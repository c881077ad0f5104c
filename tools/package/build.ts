/** Builds the npm package without JSR: into `dist/` for an install from git, and into `npm/`. */

import { cpSync, rmSync } from "node:fs";
import { runTask } from "../../conformance/command.ts";
import { filesBelow } from "../../conformance/paths.ts";
import manifest from "../../package.json" with { type: "json" };
import { inTemporaryFolder, run } from "../shell.ts";
import { completeDist } from "./dist.ts";
import { completePackage, npmExports, writeJson } from "./manifest.ts";

await runTask(async () => {
  for (const folder of ["dist", "npm"]) rmSync(folder, { recursive: true, force: true });
  await emitModules("dist/esm");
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
}
