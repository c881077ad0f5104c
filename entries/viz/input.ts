/** `@viz-js/viz`'s inputs as the library's. */

import { graphAround } from "../../api/graph.ts";
import { GraphState } from "../../api/graph_state.ts";
import { emptySource, readAll } from "../../api/input.ts";
import { contextOf, presetsOf } from "../../api/options.ts";
import * as dotloom from "../../mod.ts";
import type { GraphBuilder } from "../../core/model/source/graph_builder.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { Defaults, Graph, ImageSize, RenderOptions, Subgraph } from "./types.ts";

/** Unlike `-G`, `-N` and `-E`, the given defaults yield to the graph's own. */
export function toGraph(
  input: string | Graph,
  given: Omit<RenderOptions, "images">,
  onWarning: (diagnostic: dotloom.Diagnostic) => void,
): dotloom.Graph {
  if (typeof input !== "string") return build(input, given);
  const presets = presetsOf(given);
  const prepare = (builder: GraphBuilder): void => {
    for (const kind of ["graph", "node", "edge"] as const) {
      builder.setDefaults(builder.root, kind, [...presets[kind]]);
    }
  };
  const options = { exact: given.exact, onWarning };
  const [first] = readAll(input, { ...contextOf(options), prepare }, undefined);
  if (!first) throw emptySource();
  return graphAround(new GraphState(first));
}

function build(input: Graph, given: Defaults): dotloom.Graph {
  const { name, directed, strict } = input;
  const graph = new dotloom.Graph({ name, directed, strict });
  type Step = readonly [Subgraph, dotloom.Subgraph | undefined];
  setDefaults(graph, given);
  preorder<Step>([[input, undefined]], ([object, parent]) => {
    const part = parent?.subgraph(object.name) ?? graph;
    setDefaults(part, object);
    for (const { name, attributes } of object.nodes ?? []) part.node(String(name), attributes);
    for (const { tail, head, attributes } of object.edges ?? []) {
      part.edge(String(tail), String(head), attributes);
    }
    return (object.subgraphs ?? []).map((child) => [child, part]);
  });
  return graph;
}

function setDefaults(part: dotloom.Subgraph, defaults: Defaults): void {
  const { graphAttributes = {}, nodeAttributes = {}, edgeAttributes = {} } = defaults;
  part.set(graphAttributes).nodeDefaults(nodeAttributes).edgeDefaults(edgeAttributes);
}

/** Each size as an empty SVG, so that its units mean what they do to Graphviz. */
export function toImages(images: readonly ImageSize[] = []): Record<string, Uint8Array> {
  return Object.fromEntries(images.map(({ name, width, height }) => {
    if (![width, height].every((length) => ["number", "string"].includes(typeof length))) {
      throw new Error(`the width and height of the image "${name}" must be numbers or strings`);
    }
    return [name, new TextEncoder().encode(`<svg width="${width}" height="${height}"/>`)];
  }));
}
