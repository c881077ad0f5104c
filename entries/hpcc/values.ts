/** Attributes and edges, between `@hpcc-js/wasm-graphviz`'s forms and the library's. */

import * as dotloom from "../../mod.ts";
import type { EdgeInfo, Init, Value } from "./types.ts";

export function html(value: Value): dotloom.Html {
  return dotloom.html(String(value));
}

export function attributesOf({ attrs, htmlAttrs = {} }: Init): dotloom.AttributeValues {
  const labels = Object.entries(htmlAttrs)
    .flatMap(([name, value]) => value === undefined ? [] : [[name, html(value)]]);
  return { ...attrs, ...Object.fromEntries(labels) };
}

/** Empty if the attribute is not set, or there is no such object. */
export function textOf(
  object: Pick<dotloom.NodeView, "attributes"> | undefined,
  name: string,
): string {
  const value = object && Object.hasOwn(object.attributes, name) ? object.attributes[name] : "";
  return typeof value === "string" ? value : value.html;
}

export function infoOf({ tail, head, key = "" }: dotloom.EdgeView): EdgeInfo {
  return { tail, head, key };
}

/** By tail, then by head, each in the order in which the nodes were made. */
export function inGraphvizOrder({ nodes, edges }: dotloom.Subgraph): dotloom.EdgeView[] {
  const positions = new Map(nodes.map(({ name }, index) => [name, index]));
  const compare = (a: string, b: string): number => positions.get(a)! - positions.get(b)!;
  return edges.toSorted((a, b) => compare(a.tail, b.tail) || compare(a.head, b.head));
}
