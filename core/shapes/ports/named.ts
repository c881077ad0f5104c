/** The parts of a label that an edge can name. */

import type { Box } from "../../math/geometry.ts";
import type { DrawnNode } from "../../model/drawn/drawing.ts";
import { preorder } from "../../model/traversal.ts";
import { framesOf } from "../html/mod.ts";
import type { Target } from "./compass.ts";

/** A record field, table or cell with a port name. Its box is from the node's centre. */
export interface NamedPort extends Target {
  readonly name: string;
  readonly box: Readonly<Box>;
}

/** The named parts of a node, in the order of its label. */
export function namedPorts({ shape, label }: DrawnNode): NamedPort[] {
  const ports: NamedPort[] = [];
  if (shape.kind === "record") {
    for (const { port: name, box, sides } of preorder([shape.root], (field) => field.fields)) {
      if (name) ports.push({ name, box, sides });
    }
  } else if (label.kind === "html" && label.content.kind === "table") {
    for (const { appearance: { port: name }, box, sides } of framesOf(label.content)) {
      if (name) ports.push({ name, box, sides });
    }
  }
  return ports;
}

/** The names in a table match in any case; those in a record do not. */
export function findPart(node: DrawnNode, wanted: string): NamedPort | undefined {
  const ports = namedPorts(node);
  if (node.shape.kind === "record") return ports.find(({ name }) => name === wanted);
  const folded = foldCase(wanted);
  return ports.find(({ name }) => name.length === wanted.length && foldCase(name) === folded);
}

function foldCase(text: string): string {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}
