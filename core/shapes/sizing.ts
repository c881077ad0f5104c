import type { Context } from "../model/context.ts";
import type { Place } from "../model/diagnostics.ts";
import type { RankDirection } from "../model/drawn/rank_direction.ts";
import type { Attributes } from "../model/source/attributes.ts";
import type { SourceGraph, SourceNode } from "../model/source/source_graph.ts";
import type { Escapes } from "./text/escapes.ts";

/** What sizing needs to know beyond the object itself. */
export interface Sizing {
  readonly graph: SourceGraph;
  /** The direction that the engine uses. Records follow the graph's own `rankdir` regardless. */
  readonly rankDirection: RankDirection;
  /** Where directions differ within the graph: the one that a node's fields and ports follow. */
  readonly directionOf?: (node: SourceNode) => RankDirection;
  readonly context: Context;
}

/** The graph, node or edge that a label belongs to. */
export interface LabelOwner {
  readonly attributes: Attributes;
  readonly escapes: Escapes;
  /** The width that its lines break at, in points, or 0 if they do not. */
  readonly wrap: number;
  readonly sizing: Sizing;
}

/** Where the character at `offset` of a label is, given the place of its opening delimiter. */
export function placeWithin(
  label: { readonly text: string; readonly place: Place | undefined },
  offset: number,
): Place | undefined {
  if (!label.place) return undefined;
  const lines = label.text.slice(0, offset).split("\n");
  const start = lines.length === 1 ? label.place.column + 1 : 1;
  return { line: label.place.line + lines.length - 1, column: start + lines.at(-1)!.length };
}
