/** `@hpcc-js/wasm-graphviz`'s source and options, as a render of the library's. */

import * as dotloom from "../../mod.ts";
import { toGraph, toImages, withoutPlugin } from "../viz/input.ts";
import type { Engine, Format, Options } from "./types.ts";

/** The first graph of a source, if it has one. Nothing after that graph is read. */
export function firstGraph(
  source: string | undefined,
  { exact, onWarning = () => {} }: Options = {},
): dotloom.Graph | undefined {
  return source ? toGraph(source, { exact }, onWarning) : undefined;
}

export function draw(
  graph: dotloom.Graph,
  format: Format = "svg",
  engine: Engine = "dot",
  options: Options = {},
): string {
  const { images = [], files = [], nop = 0, yInvert, exact, trusted, onWarning } = options;
  const encoder = new TextEncoder();
  return dotloom.render(graph, {
    format: withoutPlugin(format),
    // As in Graphviz, `nop` means nothing to the other engines.
    engine: engine === "neato" && nop > 0 ? (nop > 1 ? "nop2" : "nop") : withoutPlugin(engine),
    images: {
      ...Object.fromEntries(files.map(({ path, data }) => [path, encoder.encode(data)])),
      ...toImages(images.map(({ path, width, height }) => ({ name: path, width, height }))),
    },
    ...{ yInvert, exact, trusted, onWarning },
  });
}
