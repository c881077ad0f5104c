/** The small edits that people make to a graph, at random places. */

import type { Graph, Layout } from "../../../mod.ts";
import type { Dice } from "../../generate/dice.ts";

export const EDITS = ["add a leaf", "add an edge", "remove a node", "lengthen a label"] as const;

export type Edit = typeof EDITS[number];

const MORE_TEXT = " and some more";

/** @param drawn The graph's layout, whose nodes are the ones to choose from. */
export function applyEdit(graph: Graph, drawn: Layout, edit: Edit, dice: Dice): void {
  const node = dice.pick(drawn.nodes);
  const others = drawn.nodes.filter((other) => other !== node);
  if (edit === "add a leaf") graph.edge(node.name, freeName(graph));
  else if (edit === "add an edge") graph.edge(node.name, dice.pick(others).name);
  else if (edit === "remove a node") graph.removeNode(node.name);
  else {
    const { label = "\\N" } = graph.findNode(node.name)!.attributes;
    // The text goes within the last field of a record, or the first cell of a table.
    const longer = typeof label === "string"
      ? label.replace(/(?<!\\)(?=[\s}]*$)/, MORE_TEXT)
      : { html: label.html.replace(/(?=<\/td>)|$/i, MORE_TEXT) };
    graph.node(node.name, { label: longer });
  }
}

function freeName(graph: Graph): string {
  let number = graph.nodes.length;
  while (graph.findNode(`leaf${number}`)) number++;
  return `leaf${number}`;
}
