/** `@viz-js/viz`'s inputs as the library's. */

import { graphAround } from "../../api/graph.ts";
import { GraphState } from "../../api/graph_state.ts";
import { readAll } from "../../api/input.ts";
import { contextOf, presetsOf } from "../../api/options.ts";
import type * as dotloom from "../../mod.ts";
import type { GraphBuilder } from "../../core/model/source/graph_builder.ts";
import { fromObject } from "./graph_object.ts";
import type { Graph, ImageSize, RenderOptions } from "./types.ts";

/**
 * The graph, unless the source has none. Unlike `-G`, `-N` and `-E`, the given defaults yield to
 * the graph's own.
 */
export function toGraph(
  input: string | Graph,
  given: Omit<RenderOptions, "images">,
  onWarning: (diagnostic: dotloom.Diagnostic) => void,
): dotloom.Graph | undefined {
  if (typeof input !== "string") return fromObject(input, given);
  const presets = presetsOf(given);
  const prepare = (builder: GraphBuilder): void => {
    for (const kind of ["graph", "node", "edge"] as const) {
      builder.setDefaults(builder.root, kind, [...presets[kind]]);
    }
  };
  const context = contextOf({ exact: given.exact, onWarning });
  const [first] = readAll(input, { ...context, prepare, firstOnly: true }, undefined);
  return first && graphAround(new GraphState(first));
}

/** Each size as an empty SVG, so that its units mean what they do to Graphviz. */
export function toImages(images: readonly ImageSize[] = []): Record<string, Uint8Array> {
  return Object.fromEntries(images.map(({ name, width, height }) => {
    if (typeof name !== "string") throw new Error("image name must be a string");
    if (![width, height].every((length) => ["number", "string"].includes(typeof length))) {
      throw new Error(`the width and height of the image "${name}" must be numbers or strings`);
    }
    return [name, new TextEncoder().encode(`<svg width="${width}" height="${height}"/>`)];
  }));
}

/** Graphviz lets a plugin follow the name of a format or an engine, as in `svg:svg:core`. */
export function withoutPlugin(name: string): string {
  return String(name).split(":")[0];
}
