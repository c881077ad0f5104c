import { assert, assertEquals } from "@std/assert";
import {
  check,
  DotError,
  Graph,
  html,
  layout,
  parseAll,
  render,
  renderFormats,
} from "../../mod.ts";
import { addRandomStatements, randomStart } from "../../api/testing.ts";
import { createWorker } from "./mod.ts";

const SOURCE = "digraph { a -> b [color=blurple] }";
/** fdp would go on for hours. */
const ENDLESS = `graph { layout=fdp; maxiter=2000000000; a -- b -- c -- d -- a }`;

function withWorker(name, test) {
  Deno.test(name, async () => {
    const worker = createWorker();
    try {
      await test(worker);
    } finally {
      worker.close();
    }
  });
}

const failureOf = (promise) => promise.then(() => assert(false, "it resolved"), (error) => error);

withWorker("each call gives what the library gives", async (worker) => {
  const warnings = [];
  const results = await Promise.all([
    worker.render(SOURCE, { engine: "circo", onWarning: ({ code }) => warnings.push(code) }),
    worker.renderFormats(new TextEncoder().encode(SOURCE), ["plain", "xdot"]),
    worker.layout(SOURCE),
    worker.check(SOURCE),
  ]);
  assertEquals(results, [
    render(SOURCE, { engine: "circo" }),
    renderFormats(SOURCE, ["plain", "xdot"]),
    layout(SOURCE),
    check(SOURCE),
  ]);
  assertEquals(warnings, ["attribute"]);
});

withWorker("corrections cross from the worker, and exact crosses to it", async (worker) => {
  const source = 'graph { a [width="1,5" color="red:blue"] }';
  const heard = [];
  await worker.render(source, {
    onWarning: ({ severity, code }) => heard.push(`${severity} ${code}`),
  });
  assertEquals(heard, ["correction decimal-comma", "correction color-list"]);
  const exact = { exact: true };
  for (const input of [source, parseAll(source, exact)[0]]) {
    assertEquals(await worker.render(input, exact), render(source, exact));
  }
});

withWorker("a graph crosses to the worker as it was at the call", async (worker) => {
  const [, parsed] = parseAll(
    "graph {} digraph { { node [shape=box]; x } subgraph cluster_a { y } }",
  );
  for (const graph of [parsed, new Graph({ name: "G", strict: true })]) {
    const group = graph.set({ rankdir: "LR" }).subgraph("cluster_a").nodeDefaults({ color: "red" });
    group.subgraph().node("p", { label: html("<b>p</b>") }).edgeDefaults({ dir: "both" });
    graph.edge({ node: "q", port: "n" }, [group, "x"], { label: "l" });
    const expected = render(graph, { format: "xdot" });
    const pending = worker.render(graph, { format: "xdot" });
    graph.node("late");
    assertEquals(await pending, expected);
  }
});

withWorker("a graph of random statements gives what it gives without a worker", async (worker) => {
  for (let seed = 1; seed <= 120; seed++) {
    const graph = addRandomStatements(randomStart(seed), seed);
    const formats = ["canon", "xdot", "dot_json"];
    const exact = seed % 3 === 0;
    const [direct, remote] = [[], []];
    assertEquals(
      await worker.renderFormats(graph, formats, { exact, onWarning: (each) => remote.push(each) }),
      renderFormats(graph, formats, { exact, onWarning: (each) => direct.push(each) }),
      `seed ${seed}`,
    );
    assertEquals(remote, direct, `seed ${seed}`);
  }
});

withWorker("a listener that has heard of a correction is not told again", async (worker) => {
  const heard = [];
  const onWarning = ({ code }) => heard.push(code);
  await worker.render(parseAll('graph { "a\r\nb" }', { onWarning })[0], { onWarning });
  assertEquals(heard, ["line-ends"]);
});

withWorker("a failure arrives as a DotError with its place", async (worker) => {
  const error = await failureOf(worker.render("graph {\n a -- }"));
  assert(error instanceof DotError);
  assertEquals([error.code, error.line, error.column], ["syntax", 2, 7]);
  assertEquals((await failureOf(worker.render(SOURCE, { images: () => {} }))).code, "option");
});

withWorker("an abort ends a layout in progress, and the calls behind it go on", async (worker) => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const onProgress = ({ phase }) => phase === "placing" && (waiting.abort(), running.abort());
  const [first, second, third] = await Promise.all([
    failureOf(worker.render(ENDLESS, { signal: running.signal, onProgress })),
    failureOf(worker.render(ENDLESS, { signal: waiting.signal })),
    worker.render(SOURCE),
  ]);
  assertEquals([first.code, second.code, third], ["aborted", "aborted", render(SOURCE)]);
  assertEquals(
    (await failureOf(worker.render(SOURCE, { signal: running.signal }))).code,
    "aborted",
  );
});

withWorker("a listener that throws fails its own call, and not the next", async (worker) => {
  const onWarning = () => {
    throw new RangeError("no warnings allowed");
  };
  const failing = failureOf(worker.render(SOURCE, { onWarning }));
  assertEquals(await worker.render(SOURCE), render(SOURCE));
  assert(await failing instanceof RangeError);
});

Deno.test("a thread that fails rejects the call", async () => {
  const broken = Object.assign(new EventTarget(), {
    postMessage: () => broken.dispatchEvent(new ErrorEvent("error", { message: "out of order" })),
    terminate() {},
  });
  const worker = createWorker({ spawn: () => broken });
  assertEquals((await failureOf(worker.render(SOURCE))).message, "out of order");
  worker.close();
});

withWorker("closing aborts what is not done", async (worker) => {
  const pending = failureOf(worker.render(ENDLESS));
  worker.close();
  assertEquals((await pending).code, "aborted");
});
