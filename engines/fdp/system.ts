/** A region as bodies and springs. Matches Graphviz's `deriveGraph`. */

import type { Size } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import {
  byVisitOrder,
  type SourceEdge,
  type SourceNode,
} from "../../core/model/source/source_graph.ts";
import type { Region, Regions } from "../shared/drawing/regions.ts";
import { readClusterStart, readNodeStart, type Settings, type Start } from "./settings.ts";

/**
 * Where an edge crosses the border of a cluster. Inside the cluster it is a body on the border,
 * with a spring to the edge's inner node, which draws that node towards the edge's other end.
 */
export interface Gate {
  readonly edge: SourceEdge;
  readonly inner: SourceNode;
  /** The direction from the cluster's centre, in radians. */
  readonly angle: number;
}

/** What a body stands for. */
type Subject =
  | { readonly kind: "node"; readonly node: DrawnNode }
  | { readonly kind: "cluster"; readonly cluster: Region }
  | { readonly kind: "gate"; readonly gate: Gate };

/** What the forces move: a node, a whole cluster, or a gate. */
export type Body = Subject & {
  /** The position that the graph gives it. */
  readonly start: Start | undefined;
  /** A cluster has no size until its inside is laid out. */
  inches: Size;
};

/** All the edges between two bodies. `tail` is the body with the lower number. */
export interface Spring {
  readonly tail: number;
  readonly head: number;
  readonly edges: readonly SourceEdge[];
}

export interface System {
  /** Clusters, then nodes, then gates. */
  readonly bodies: readonly Body[];
  /** Sorted by tail and then by head. */
  readonly springs: readonly Spring[];
  /** Whether there is a wall: an ellipse that the gates stay on, and the other bodies within. */
  readonly isWalled: boolean;
}

const NO_SIZE: Size = { width: 0, height: 0 };

export function systemOf(
  region: Region,
  gates: readonly Gate[],
  regions: Regions,
  settings: Settings,
  context: Context,
): System {
  const { warn, meter } = context;
  const bodies: Body[] = [];
  const numberOf = new Map<Region | SourceNode | undefined, number>();
  for (const cluster of region.children) {
    const start = readClusterStart(cluster.source, settings, warn);
    numberOf.set(cluster, bodies.push({ kind: "cluster", cluster, start, inches: NO_SIZE }) - 1);
  }
  for (const node of region.nodes) {
    // A stand-in is no body. Its edges pull on the cluster that it is in.
    if (node.source.cluster) continue;
    const start = readNodeStart(node.source, settings, context);
    const { inches } = node.shape;
    numberOf.set(node.source, bodies.push({ kind: "node", node, start, inches }) - 1);
  }
  const bodyOf = (node: SourceNode): number | undefined =>
    numberOf.get(node) ?? numberOf.get(regions.childAround(node, region));

  // Graphviz orders a spring's two bodies by their memory addresses, which mostly rise as they
  // are made. So their numbers stand for those here.
  const springs = new Map<number, Spring & { edges: SourceEdge[] }>();
  const stride = bodies.length + gates.length;
  const connect = (a: number, b: number, edge: SourceEdge): void => {
    const [tail, head] = a < b ? [a, b] : [b, a];
    const key = tail * stride + head;
    if (!springs.has(key)) springs.set(key, { tail, head, edges: [] });
    springs.get(key)!.edges.push(edge);
  };
  for (const edge of region.source.edges.toSorted(byVisitOrder)) {
    meter.spend(50);
    const [tail, head] = [bodyOf(edge.tail), bodyOf(edge.head)];
    if (tail !== undefined && head !== undefined && tail !== head) connect(tail, head, edge);
  }
  for (const gate of gates) {
    const inner = bodyOf(gate.inner);
    if (inner === undefined) continue;
    connect(inner, bodies.length, gate.edge);
    bodies.push({ kind: "gate", gate, start: undefined, inches: NO_SIZE });
  }
  const sorted = [...springs.values()].sort((a, b) => a.tail - b.tail || a.head - b.head);
  return { bodies, springs: sorted, isWalled: gates.length > 0 };
}

/** By body: the springs that it is the tail of, and then those that it is the head of. */
export function springsAt({ bodies, springs }: System): Spring[][] {
  const lists = bodies.map((): Spring[] => []);
  for (const spring of springs) lists[spring.tail].push(spring);
  for (const spring of springs) lists[spring.head].push(spring);
  return lists;
}

export function otherEnd({ tail, head }: Spring, body: number): number {
  return tail === body ? head : tail;
}

/** A system with the x and y of each body, in inches. */
export interface PlacedSystem extends System {
  readonly positions: Float64Array;
}

export function withoutGates({ bodies, springs, positions }: PlacedSystem): PlacedSystem {
  const solid = bodies.filter(({ kind }) => kind !== "gate");
  return {
    bodies: solid,
    springs: springs.filter(({ head }) => head < solid.length),
    positions: positions.subarray(0, 2 * solid.length),
    isWalled: false,
  };
}
