import { extname } from "node:path";
import { filesBelow } from "../conformance/paths.ts";

const TYPES: Readonly<Record<string, string>> = { ".js": "text/javascript", ".css": "text/css" };

/** Serves a built site on loopback, at a free port. */
export function serveFolder(folder: string): Deno.HttpServer<Deno.NetAddr> {
  const files = new Set(filesBelow(folder));
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const path = new URL(url).pathname.slice(1) || "index.html";
    if (!files.has(path)) return new Response(null, { status: 404 });
    const headers = { "content-type": TYPES[extname(path)] ?? "text/html" };
    return new Response(Deno.readFileSync(`${folder}/${path}`), { headers });
  });
}
