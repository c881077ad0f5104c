/** What a graph shows of its nodes and edges. Views are frozen, since assigning would do nothing. */

import type { Attributes } from "../core/model/source/attributes.ts";
import type { SourceEdge, SourceNode } from "../core/model/source/source_graph.ts";
import { type Html, html } from "./values.ts";

/** A node, as it is at the time of reading. */
export interface NodeView {
  /** The node's name. */
  readonly name: string;
  /** Its own attributes and the defaults that reach it. */
  readonly attributes: Readonly<Record<string, string | Html>>;
}

/** An edge, as it is at the time of reading. Its graph knows it again, even among parallel ones. */
export interface EdgeView {
  /** The name of the node that it starts at. */
  readonly tail: string;
  /** The name of the node that it ends at. */
  readonly head: string;
  /** What tells it from other edges between the same nodes, if it was given one. */
  readonly key: string | undefined;
  /** Its own attributes and the defaults that reach it. Ports are `tailport` and `headport`. */
  readonly attributes: Readonly<Record<string, string | Html>>;
}

export function nodeView({ givenName, attributes }: SourceNode): NodeView {
  return Object.freeze({ name: givenName, attributes: attributesView(attributes) });
}

export function edgeView({ tail, head, key, attributes }: SourceEdge): EdgeView {
  const ends = { tail: tail.givenName, head: head.givenName };
  return Object.freeze({ ...ends, key, attributes: attributesView(attributes) });
}

/** The values that an object has, whether its own or from a default. */
export function attributesView(attributes: Attributes): Readonly<Record<string, string | Html>> {
  const entries = attributes.stated().map(([name, value]) => [
    name,
    value.html ? Object.freeze(html(value.text)) : value.text,
  ]);
  return Object.freeze(Object.fromEntries(entries));
}
