/** The library's filters, with the results that `@hpcc-js/wasm-graphviz` gives. */

import { acyclic, tred, unflatten, type UnflattenOptions } from "../../filters/mod.ts";
import { printGraph } from "../../filters/output.ts";
import { firstGraph } from "./draw.ts";
import type { AcyclicResult, TredResult } from "./types.ts";

export function breakCycles(source: string, writes: boolean): AcyclicResult {
  const graph = firstGraph(source);
  const result = { acyclic: false, num_rev: 0, outFile: "" };
  if (!graph) return result;
  const mended = acyclic(graph, {
    onReverse(_edge, isMerged): void {
      result.acyclic = true;
      if (!isMerged) result.num_rev++;
    },
  });
  return writes ? { ...result, outFile: printGraph(mended, {}) } : result;
}

export function reduce(source: string, verbose: boolean, listsEdges: boolean): TredResult {
  const graph = firstGraph(source);
  if (!graph) return { out: "", err: "" };
  const { name = "%1" } = graph;
  let err = "";
  const reduced = tred(graph, {
    onWarning: ({ message }) => err += `warning: ${message}\n`,
    onRemove({ tail, head }): void {
      if (listsEdges) err += `removed edge: ${name}: "${tail}" -> "${head}"\n`;
    },
  });
  return { out: printGraph(reduced, {}), err: verbose ? `${err}Finished graph ${name}\n` : err };
}

export function spread(source: string, options: UnflattenOptions): string {
  const graph = firstGraph(source);
  return graph ? printGraph(unflatten(graph, options), {}) : "";
}
