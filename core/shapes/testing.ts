/** Sizes a graph's nodes and edges for tests, without an engine. */

import type { ImageSize } from "../model/context.ts";
import { NO_CORRECTIONS } from "../model/corrections.ts";
import type { Warn } from "../model/diagnostics.ts";
import type { DrawnEdge, DrawnNode } from "../model/drawn/drawing.ts";
import { readRankDirection } from "../model/drawn/rank_direction.ts";
import { DEFAULT_LIMITS, type Limits } from "../model/limits.ts";
import { Meter } from "../model/meter.ts";
import { parseGraphs } from "../parse/mod.ts";
import { sizeEdge, sizeNode } from "./mod.ts";

export interface Sized {
  readonly nodes: readonly DrawnNode[];
  readonly edges: readonly DrawnEdge[];
  readonly warnings: readonly string[];
}

/** `statements` are the body of a digraph, and start on line 2. */
export function sized(
  statements: string,
  options: { limits?: Partial<Limits>; images?: Record<string, ImageSize> } = {},
): Sized {
  const warnings: string[] = [];
  const warn: Warn = (_code, message) => void warnings.push(message);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const [graph] = parseGraphs(`digraph {\n${statements}\n}`, limits, warn);
  const imageSize = (name: string): ImageSize | undefined => options.images?.[name];
  const flags = { trusted: false, yInvert: false, reduce: false, inputScale: undefined };
  const meter = new Meter(limits);
  const context = { warn, corrections: NO_CORRECTIONS, limits, meter, imageSize, ...flags };
  const sizing = { graph, rankDirection: readRankDirection(graph), context };
  const nodes = graph.nodes.map((node) => sizeNode(node, sizing));
  const edges = graph.edges.map((edge) =>
    sizeEdge(edge, nodes[edge.tail.index], nodes[edge.head.index], sizing)
  );
  return { nodes, edges, warnings };
}

export function assertNear(actual: number, expected: number, tolerance = 1e-9): void {
  if (Math.abs(actual - expected) <= tolerance) return;
  throw new Error(`${actual} is not within ${tolerance} of ${expected}`);
}
