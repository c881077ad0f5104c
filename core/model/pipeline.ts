import type { Context } from "./context.ts";
import type { Drawing } from "./drawn/drawing.ts";
import type { RankDirection } from "./drawn/rank_direction.ts";
import type { SourceGraph, SourceNode, SourceSubgraph } from "./source/source_graph.ts";

/** Turns a graph into a drawing. */
export type LayOut = (graph: SourceGraph, context: Context) => Drawing;

/** What must be known of an engine to hold its picture still, or to draw as it does without it. */
export interface Traits {
  /**
   * How it follows `previous`: `layers` reads the context's memory, and `springs` is not run at all,
   * since its nodes can stay and new ones settle between them.
   */
  readonly steadiness?: "layers" | "springs";
  /** Whether it decides the sizes of nodes itself. */
  readonly isTiling?: boolean;
  /** Unless this says otherwise, it draws them all. */
  readonly drawsCluster?: (cluster: SourceSubgraph) => boolean;
  /** For an engine that takes the graph otherwise than as it stands. */
  readonly read?: (graph: SourceGraph, context: Context) => Interpretation;
}

export interface Interpretation {
  /** With the ends of its edges that are at clusters. */
  readonly graph: SourceGraph;
  /** Where directions differ within the graph: the one that a node's fields and ports follow. */
  readonly directionOf?: (node: SourceNode) => RankDirection;
}

/** Turns a graph into a format. `drawing` lays it out on first use: some formats never need it. */
export type Write<Output = string> = (
  graph: SourceGraph,
  drawing: () => Drawing,
  context: Context,
) => Output;
