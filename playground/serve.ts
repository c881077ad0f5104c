/** `deno task playground`: builds the static site and serves it on this machine. */

import { build, stop } from "esbuild";
import { Flags, runTask } from "../conformance/command.ts";
import { cacheFolder, exists, ROOT } from "../conformance/paths.ts";
import config from "../deno.json" with { type: "json" };
import { npmInstall } from "../tools/shell.ts";

const USAGE = `deno task playground [--port N] [--build]

Builds the playground into .cache/playground/site, which any static host can serve, and serves it
on localhost (port 8000). With --build it only builds.`;

const PACKAGES = [
  "codemirror",
  "@codemirror/lint",
  "@viz-js/lang-dot",
  "@panzoom/panzoom",
] as const;
const TYPES: Readonly<Record<string, string>> = {
  "index.html": "text/html; charset=utf-8",
  "style.css": "text/css",
  "main.js": "text/javascript",
  "thread.js": "text/javascript",
};

/** Returns the site's folder. */
export async function buildSite(): Promise<string> {
  const folder = `${cacheFolder()}/playground`;
  const outdir = `${folder}/site`;
  Deno.mkdirSync(outdir, { recursive: true });
  if (!exists(`${folder}/package.json`)) Deno.writeTextFileSync(`${folder}/package.json`, "{}");
  await npmInstall(folder, ...PACKAGES.map((name) => config.imports[name].slice("npm:".length)));
  await build({
    entryPoints: ["main", "thread"].map((name) => `${ROOT}/playground/${name}.ts`),
    nodePaths: [`${folder}/node_modules`],
    bundle: true,
    minify: true,
    format: "esm",
    outdir,
  });
  await stop();
  for (const name of ["index.html", "style.css"]) {
    Deno.copyFileSync(`${ROOT}/playground/${name}`, `${outdir}/${name}`);
  }
  return outdir;
}

export function serveSite(site: string, port: number): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve({ hostname: "127.0.0.1", port }, ({ url }) => {
    const name = new URL(url).pathname.slice(1) || "index.html";
    if (!Object.hasOwn(TYPES, name)) return new Response("Not found\n", { status: 404 });
    // A worker takes its policy from its own response, not from the page.
    const headers = { "content-type": TYPES[name], "content-security-policy": "script-src 'self'" };
    return new Response(Deno.readFileSync(`${site}/${name}`), { headers });
  });
}

if (import.meta.main) {
  await runTask(async () => {
    const flags = new Flags(USAGE, ["port"], ["build"]);
    const site = await buildSite();
    if (flags.has("build")) console.log(site);
    else serveSite(site, flags.positive("port") ?? 8000);
  });
}
