/** What must compile against the public types, and what must not. `deno check` is its test. */

import { createWorker } from "../../entries/worker/mod.ts";
import * as dotloom from "../../mod.ts";

const { check, createRenderer, dot, Graph, layout, render, renderFormats, svg } = dotloom;

export function namesAreChecked(text: string, isSmall: boolean): string[] {
  render(text, { engine: isSmall ? "neato" : "sfdp", format: "xdot1.2" });
  // @ts-expect-error: misspelt.
  render(text, { engine: "noeto" });
  // @ts-expect-error: misspelt.
  render(text, { engine: text, format: isSmall ? "svg" : "svgg" });
  // @ts-expect-error: misspelt.
  layout(text, { engine: "noeto" });
  // @ts-expect-error: misspelt.
  check(text, { engine: "noeto" });
  // @ts-expect-error: misspelt.
  renderFormats(text, ["svg", "cmapz"]);
  // @ts-expect-error: misspelt.
  createRenderer({ engines: [dot], formats: [svg] }).render(text, { format: "svgg" });
  // @ts-expect-error: misspelt.
  createWorker().render(text, { engine: "noeto" });
  const outputs = renderFormats(text, ["svg", "cmapx"], { engine: "circo" });
  // @ts-expect-error: it was not asked for.
  return [outputs.svg, outputs.cmapx, outputs.plain];
}

export function stringsPass(text: string, options: dotloom.RenderOptions): string {
  const loose = { engine: "dot", format: "svg" };
  for (const given of [options, loose]) render(text, given);
  render(text, { ...options, engine: text, format: `xdot${text}` as const });
  createWorker().layout(text, { engine: options.engine });
  return renderFormats(text, [text])[text] + renderFormats<"svg">(text, ["svg"]).svg;
}

export function anyAttributePasses(text: string, values: dotloom.AttributeValues): void {
  const attributes: dotloom.NodeAttributes = { shape: text, width: "1", mine: true };
  const graph = new Graph().set(values).node(text, attributes).edge(text, text, { color: null });
  render(graph, { graphAttributes: values, nodeAttributes: attributes });
  // @ts-expect-error: a value is never a list.
  graph.node(text, { style: ["bold"] });
}
