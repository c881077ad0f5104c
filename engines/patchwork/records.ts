/**
 * The correction `unused-record`. patchwork makes every node a box, so Graphviz parses a record's
 * label as one label. That fails if it consists of HTML fields separated by bars.
 */

import { DotError } from "../../core/model/diagnostics.ts";
import { isSideways, readRankDirection } from "../../core/model/drawn/rank_direction.ts";
import type { Value } from "../../core/model/source/attributes.ts";
import type { SourceNode } from "../../core/model/source/source_graph.ts";
import { parseMarkup } from "../../core/shapes/html/markup.ts";
import { sizeNode, type Sizing } from "../../core/shapes/mod.ts";
import { type FieldSyntax, parseRecord } from "../../core/shapes/node/record_syntax.ts";

/** A table of the node's fields, if it is a record whose label cannot be read otherwise. */
export function recordAsTable(node: SourceNode, sizing: Sizing): Value | undefined {
  const { graph, context } = sizing;
  const label = node.attributes.value("label");
  if (!label?.html || !/^M?record$/.test(node.attributes.text("shape"))) return undefined;
  if (!context.corrections.allows("unused-record") || isWellFormed(label, sizing)) return undefined;
  // Throws if the record itself is invalid, so that the error quotes the source and not the table.
  sizeNode(node, sizing);
  const message = `patchwork draws no records, so the fields of "${node.givenName}" become a table`;
  context.corrections.report("unused-record", message, label.place);
  const horizontal = !isSideways(readRankDirection(graph));
  return { ...label, text: markupOf(parseRecord(label, context), horizontal) };
}

function isWellFormed(label: Value, { context }: Sizing): boolean {
  try {
    parseMarkup(label, { ...context, warn: () => {} });
    return true;
  } catch (error) {
    if (error instanceof DotError && error.code === "label") return false;
    throw error;
  }
}

function markupOf(field: FieldSyntax, horizontal: boolean): string {
  if (!Array.isArray(field)) return field.text;
  const cells = field.map((inner) => `<TD>${markupOf(inner, !horizontal)}</TD>`);
  const rows = cells.join(horizontal ? "" : "</TR><TR>");
  return `<TABLE BORDER="0" CELLSPACING="0"><TR>${rows}</TR></TABLE>`;
}
