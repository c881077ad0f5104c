/** Puts the edge function under a bounded load, and checks each answer and the server's memory. */

import { Buffer } from "node:buffer";
import { Flags, runTask, TaskError } from "../../conformance/command.ts";
import { KERNEL_NODES } from "../../core/math/workspace.ts";
import handler from "../../examples/edge/main.ts";
import { engines, render } from "../../mod.ts";
import { confirm, inTemporaryFolder } from "../shell.ts";
import { type Server, SERVERS, startServer } from "./servers.ts";

const USAGE = `Usage: deno task check:edge [--server deno,workerd] [--rounds 40]`;

const CLIENTS = 8;
const REQUESTS_PER_ROUND = 200;

/** How far the peak of the later rounds may lie above that of the earlier, which warm up. */
const GROWTH_ALLOWED = 1.15;

interface Trial {
  readonly graph: string;
  readonly engine?: string;
  readonly status: number;
}

const ENGINES = engines.map(({ names }) => names[0]).filter((name) => !name.startsWith("nop"));

const numbers = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** No two good graphs are alike, so an answer to another request cannot pass. */
function trialOf(serial: number): Trial {
  const edges = (count: number, nodes: number): string =>
    numbers(count).map((i) => `${i % nodes} -> ${(i * i + 7 * i + 1) % 1009 % nodes}`).join("\n");
  if (serial % 100 === 1) return { graph: `digraph { ${edges(1900, 300)} }`, status: 422 };
  if (serial % 20 === 2) return { graph: `graph { ${numbers(1500).join(" ")} }`, status: 422 };
  if (serial % 20 === 3) return { graph: `graph { ${"a ".repeat(50_000)} }`, status: 413 };
  if (serial % 20 === 4) return { graph: `digraph { a -> ${serial} -> }`, status: 400 };
  if (serial % 20 === 5) return { graph: "graph { a [label=<<b>x</i>>] }", status: 400 };
  if (serial % 100 === 7) {
    // neato and fdp ask for WebAssembly on a graph of this size, and workerd refuses.
    const tree = numbers(KERNEL_NODES).map((node) => `${node >> 1} -> ${node + 1}`).join("\n");
    const engine = serial % 200 === 7 ? "neato" : "fdp";
    return { graph: `digraph { label=${serial} maxiter=40 ${tree} }`, engine, status: 200 };
  }
  const graph = `digraph { label=${serial} ${edges(5 + serial % 17, 12)} }`;
  return { graph, engine: ENGINES[serial % ENGINES.length], status: 200 };
}

async function attempt(url: string, serial: number): Promise<number> {
  const { graph, engine = "dot", status } = trialOf(serial);
  const response = status === 200 && serial % 3 === 0
    ? await fetch(`${url}?${new URLSearchParams({ engine, graph })}`)
    : await fetch(`${url}?engine=${engine}`, { method: "POST", body: graph });
  const text = await response.text();
  if (response.status === status && (status !== 200 || text === render(graph, { engine }))) {
    return status;
  }
  throw new TaskError(`Request ${serial} got a wrong ${response.status}: ${text.slice(0, 300)}`);
}

/** Each server must give the bytes that the handler gives here, where the tests look at them. */
async function attemptPng(url: string, serial: number): Promise<number> {
  const graph = `digraph { label="№ ${serial}" a -> b; b [fontname=Helvetica] }`;
  const request = new Request(`${url}?${new URLSearchParams({ format: "png", graph })}`);
  const [served, own] = await Promise.all([fetch(request), handler.fetch(request)]);
  const isSame = Buffer.from(await served.arrayBuffer()).equals(await own.bytes());
  if (served.headers.get("content-type") === "image/png" && isSame) return served.status;
  throw new TaskError(`Request ${serial} got a wrong PNG, with the status ${served.status}`);
}

async function load(name: string, server: Server, rounds: number): Promise<void> {
  const counts: Record<number, number> = {};
  const memory: number[] = [];
  let serial = 0;
  for (let round = 1; round <= rounds; round++) {
    await Promise.all(
      numbers(CLIENTS).map(async () => {
        while (serial < round * REQUESTS_PER_ROUND) {
          const status = await (serial % 20 === 6 ? attemptPng : attempt)(server.url, serial++);
          counts[status] = (counts[status] ?? 0) + 1;
        }
      }),
    );
    memory.push(await server.residentMegabytes());
  }
  confirm(true, `${name}: every answer is right: ${JSON.stringify(counts)}`);
  const earlier = Math.max(...memory.slice(0, Math.ceil(rounds / 2)));
  const isFlat = Math.max(...memory) <= GROWTH_ALLOWED * earlier;
  confirm(isFlat, `${name}: memory is flat, in MB after each round: ${memory.join(" ")}`);
}

await runTask(async () => {
  const flags = new Flags(USAGE, ["server", "rounds"]);
  for (const name of flags.choices("server", Object.keys(SERVERS)) ?? Object.keys(SERVERS)) {
    await inTemporaryFolder(async (folder) => {
      await using server = await startServer(SERVERS[name], folder);
      await load(name, server, flags.positive("rounds") ?? 40);
    });
  }
});
