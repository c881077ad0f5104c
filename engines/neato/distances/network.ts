/** A component as a sparse matrix of desired edge lengths. */

import type { Warn } from "../../../core/model/diagnostics.ts";
import type { DrawnNode } from "../../../core/model/drawn/drawing.ts";
import type { Meter } from "../../../core/model/meter.ts";
import {
  describeEdge,
  type SourceEdge,
  type SourceGraph,
} from "../../../core/model/source/source_graph.ts";
import { neighbors, type SparseMatrix } from "../../shared/sparse/matrix.ts";
import type { Settings } from "../settings.ts";

/** Each edge is listed at both ends, outgoing edges first. Loops are left out. */
export interface Network extends SparseMatrix {
  /** For each entry, the first of the parallel edges that it represents. */
  readonly edges: readonly SourceEdge[];
}

export function readLength(edge: SourceEdge, graph: SourceGraph, warn: Warn): number {
  const { attributes } = edge;
  const length = attributes.number("len", attributes.text("len") ? 0 : 1);
  if (length > 0) return length;
  const cause = `len of ${describeEdge(edge, graph)} must be above 0, and counts as 1`;
  warn("attribute", cause, attributes.place("len"));
  return 1;
}

/** Of parallel edges, KK uses the shortest, sgd keeps all, and the other modes use the longest. */
export function networkOf(
  nodes: readonly DrawnNode[],
  mode: Settings["mode"],
  lengthOf: (edge: SourceEdge) => number,
): Network {
  const size = nodes.length;
  const indexOf = new Map(nodes.map(({ source }, index) => [source, index]));
  const start = new Int32Array(size + 1);
  const entryOf = new Int32Array(size).fill(-1);
  const columns: number[] = [];
  const lengths: number[] = [];
  const edges: SourceEdge[] = [];
  nodes.forEach(({ source }, row) => {
    for (const edge of [...source.outEdges, ...source.inEdges]) {
      const column = indexOf.get(edge.tail === source ? edge.head : edge.tail)!;
      if (column === row) continue;
      const length = mode === "KK" ? lengthOf(edge) : Math.fround(lengthOf(edge));
      const twin = entryOf[column];
      if (twin >= start[row] && mode !== "sgd") {
        lengths[twin] = (mode === "KK" ? Math.min : Math.max)(lengths[twin], length);
        continue;
      }
      entryOf[column] = columns.length;
      columns.push(column);
      lengths.push(length);
      edges.push(edge);
    }
    start[row + 1] = columns.length;
  });
  return {
    size,
    start,
    column: Int32Array.from(columns),
    value: Float64Array.from(lengths),
    edges,
  };
}

/** `model=subset`: an edge is as long as the count of nodes that neighbour just one of its ends. */
export function withSubsetLengths(network: Network, meter: Meter): Network {
  const { size, start, column } = network;
  const around = Array.from({ length: size }, (_, node) => new Set(neighbors(network, node)));
  const value = new Float64Array(column.length);
  around.forEach((own, node) => {
    for (let entry = start[node]; entry < start[node + 1]; entry++) {
      const other = around[column[entry]];
      meter.spend(Math.min(own.size, other.size));
      const [few, many] = own.size < other.size ? [own, other] : [other, own];
      value[entry] = own.size + other.size;
      for (const neighbor of few) if (many.has(neighbor)) value[entry] -= 2;
    }
  });
  return { ...network, value };
}
