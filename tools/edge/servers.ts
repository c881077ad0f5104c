/** The edge function under real servers, on loopback. */

import { extname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { TaskError } from "../../conformance/command.ts";
import { ROOT } from "../../conformance/paths.ts";
import { run, tool } from "../shell.ts";
import { buildEdgeFunction } from "./build.ts";

const HOST = "127.0.0.1";

/** As tight as a host's. With room to spare, V8 lets garbage pile up, which looks like a leak. */
const HEAP_FLAGS = ["--max-old-space-size=64", "--max-semi-space-size=4"];

/** The command that serves on a port. `folder` is for its files. */
type Launcher = (port: number, folder: string) => string[] | Promise<string[]>;

export const SERVERS: Readonly<Record<string, Launcher>> = {
  deno: (port) => [
    ...[Deno.execPath(), "serve", "--quiet", "--no-prompt", `--host=${HOST}`, `--port=${port}`],
    ...["--allow-read", `--v8-flags=${HEAP_FLAGS}`],
    `${ROOT}/examples/edge/main.ts`,
  ],
  async workerd(port, folder) {
    const files = await buildEdgeFunction(folder);
    Deno.writeTextFileSync(`${folder}/config.capnp`, workerdConfig(port, files));
    return [await tool("workerd"), "serve", `${folder}/config.capnp`];
  },
};

const MODULE_KINDS: Readonly<Record<string, string>> = {
  ".js": "esModule",
  ".wasm": "wasm",
  ".bin": "data",
};

function workerdConfig(port: number, files: readonly string[]): string {
  const modules = files.map((name) =>
    `(name = "${name}", ${MODULE_KINDS[extname(name)]} = embed "${name}")`
  );
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (
          modules = [${modules}],
          compatibilityDate = "2026-01-01")),
        (name = "internet", network = (allow = []))],
      v8Flags = ${JSON.stringify(HEAP_FLAGS)},
      sockets = [(name = "http", address = "${HOST}:${port}", http = (), service = "main")]);`;
}

export interface Server extends AsyncDisposable {
  readonly url: string;
  residentMegabytes(): Promise<number>;
}

export async function startServer(launcher: Launcher, folder: string): Promise<Server> {
  const port = freePort();
  const [program, ...args] = await launcher(port, folder);
  const child = new Deno.Command(program, { args, stdin: "null" }).spawn();
  const server: Server = {
    url: `http://${HOST}:${port}/`,
    residentMegabytes: async () =>
      Math.round(Number(await run(["ps", "-o", "rss=", "-p", `${child.pid}`])) / 1024),
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await child.status;
    },
  };
  for (let tries = 0; tries < 200; tries++) {
    if (await fetch(server.url, { method: "HEAD" }).catch(() => false)) return server;
    await setTimeout(100);
  }
  await server[Symbol.asyncDispose]();
  throw new TaskError(`${program} did not start to serve`);
}

function freePort(): number {
  using listener = Deno.listen({ hostname: HOST, port: 0 });
  return listener.addr.port;
}
