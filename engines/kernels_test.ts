import { assertEquals } from "@std/assert";
import { KERNEL_NODES } from "../core/math/workspace.ts";
import { render } from "../mod.ts";

const SETTINGS = ["neato", "neato; mode=hier", "neato; mode=ipsep", "neato; dim=3", "fdp"];

/** Draws a tree with `WebAssembly` replaced. */
function draw(settings, nodes, host) {
  const edges = Array.from({ length: nodes - 1 }, (_, i) => `${i >> 1} -> ${i + 1}`);
  const real = globalThis.WebAssembly;
  globalThis.WebAssembly = host;
  try {
    return render(`digraph { maxiter=20; layout=${settings}; ${edges.join(";")} }`);
  } finally {
    globalThis.WebAssembly = real;
  }
}

/** A host that counts the kernels which start. */
function countingHost() {
  const { Memory, Module, Instance } = WebAssembly;
  const host = { Memory, Module, started: 0 };
  host.Instance = function (...parameters) {
    const instance = new Instance(...parameters);
    host.started++;
    return instance;
  };
  return host;
}

Deno.test("a large graph has the same bytes where WebAssembly is missing or refused", () => {
  const refusing = countingHost();
  refusing.Module = function () {
    throw new EvalError("refused");
  };
  for (const settings of SETTINGS) {
    const allowing = countingHost();
    const picture = draw(settings, KERNEL_NODES, allowing);
    assertEquals(allowing.started, 1, settings);
    assertEquals(draw(settings, KERNEL_NODES, refusing), picture, settings);
    assertEquals(draw(settings, KERNEL_NODES, undefined), picture, settings);
  }
});

Deno.test("a small graph starts no kernel", () => {
  const host = countingHost();
  for (const settings of SETTINGS) draw(settings, KERNEL_NODES - 1, host);
  assertEquals(host.started, 0);
});
