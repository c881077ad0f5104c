/** `deno task playground`: builds the static site and serves it on this machine. */

import { Flags, runTask } from "../conformance/command.ts";
import { buildSite } from "./site/build.ts";

const USAGE = `deno task playground [--port N] [--build]

Builds the playground into .cache/playground/site, which any static host can serve, and serves it
on localhost (port 8000). With --build it only builds.`;

const TYPES: Readonly<Record<string, string>> = {
  "index.html": "text/html; charset=utf-8",
  "style.css": "text/css",
  "main.js": "text/javascript",
  "thread.js": "text/javascript",
  "png_thread.js": "text/javascript",
};

/** Answers a request from the built site in the folder `site`. */
export function answerFrom(site: string, { url }: Request): Response {
  const name = new URL(url).pathname.slice(1) || "index.html";
  if (!Object.hasOwn(TYPES, name)) return new Response("Not found\n", { status: 404 });
  // A worker takes its policy from its own response, not from the page.
  const headers = { "content-type": TYPES[name], "content-security-policy": "script-src 'self'" };
  return new Response(Deno.readFileSync(`${site}/${name}`), { headers });
}

if (import.meta.main) {
  await runTask(async () => {
    const flags = new Flags(USAGE, ["port"], ["build"]);
    const site = await buildSite();
    if (flags.has("build")) return console.log(site);
    const port = flags.positive("port") ?? 8000;
    Deno.serve({ hostname: "127.0.0.1", port }, (request) => answerFrom(site, request));
  });
}
