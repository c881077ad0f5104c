/** Flat links: makes them acyclic, and puts each rank in an order that they all agree with. */

import { depthFirst } from "../../../core/model/traversal.ts";
import type { Cluster } from "../draft/cluster.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import { connectFlat, disconnectFlat, type Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";
import type { Memory, Precedence } from "./memory.ts";

/** Reverses back edges, and records for each rank which vertex must precede which. */
export function breakFlatCycles(graph: LayeredGraph, scope: Cluster, memory: Memory): void {
  for (let rank = scope.minRank; rank <= scope.maxRank; rank++) {
    const row = graph.verticesIn(scope, rank);
    graph.meter.spend(10 * row.length);
    row.forEach((vertex, index) => memory.setFlatIndex(vertex, index));
    if (row.every(({ flatOutgoing }) => flatOutgoing.length === 0)) continue;

    const precedence: Precedence = [];
    const precede = (left: Vertex, right: Vertex): void =>
      void (precedence[memory.flatIndex(left)] ??= new Set()).add(memory.flatIndex(right));
    const unvisited = new Set(row);
    for (const start of unvisited) {
      unvisited.delete(start);
      depthFirst(start, ({ flatOutgoing }) => flatOutgoing, (link, isOnPath) => {
        const { tail, head } = link;
        if (link.weight === 0 || (graph.root.clusters.length > 0 && !scope.holds(link))) return;
        if (!isOnPath(head)) {
          precede(tail, head);
          return unvisited.delete(head) ? head : undefined;
        }
        precede(head, tail);
        disconnectFlat(link);
        if (link.kind !== "order") connectReversed(link, graph, scope);
        return "removed";
      });
    }
    memory.precedence(scope).set(rank, precedence);
  }
}

/** Sorts each rank topologically, and turns round the weightless links that point the wrong way. */
export function sortByFlatLinks(graph: LayeredGraph, scope: Cluster, memory: Memory): void {
  if (!scope.hasFlatLinks) return;
  const mirrored = graph.sideways && scope === graph.root;
  for (let rank = scope.minRank; rank <= scope.maxRank; rank++) {
    const row = graph.verticesIn(scope, rank);
    graph.meter.spend(10 * row.length);
    if (row.length === 0) continue;
    const sorted = mirrored ? successorsFirst(row, scope) : successorsFirst(row.reverse(), scope);
    if (!mirrored) sorted.reverse();
    const { start } = graph.span(scope, rank);
    graph.layer(rank).splice(start, row.length, sorted);

    for (const { flatOutgoing, order } of sorted) {
      for (let i = 0; i < flatOutgoing.length;) {
        const link = flatOutgoing[i];
        if (mirrored ? link.head.order > order : link.head.order < order) {
          disconnectFlat(link);
          connectReversed(link, graph, scope);
        } else i++;
      }
    }
    memory.forgetCrossings(rank, rank);
  }
}

function successorsFirst(row: readonly Vertex[], scope: Cluster): Vertex[] {
  const binds = ({ weight, tail, head }: Link): boolean =>
    weight !== 0 && scope.covers(tail) && scope.covers(head);
  const sorted: Vertex[] = [];
  const unvisited = new Set(row);
  for (const start of row) {
    if (start.flatIncoming.some(binds) || !unvisited.delete(start)) continue;
    if (start.flatOutgoing.length === 0) {
      sorted.push(start);
      continue;
    }
    depthFirst(
      start,
      ({ flatOutgoing }) => flatOutgoing,
      (link) => binds(link) && unvisited.delete(link.head) ? link.head : undefined,
      (vertex) => sorted.push(vertex),
    );
  }
  // Where there are clusters, order links between bends can still form a cycle.
  return sorted.concat([...unvisited]);
}

function connectReversed(link: Link, graph: LayeredGraph, scope: Cluster): void {
  const { tail, head } = link;
  const opposite = head.flatOutgoing.find((other) => other.head === tail);
  if (opposite) {
    link.mergeInto(opposite);
    if (opposite.kind === "order") opposite.origin ??= link;
    tail.passengers.push(link);
    return;
  }
  const reversed = link.derive(head, tail, link.kind === "order" ? "order" : "segment");
  reversed.label = link.label;
  connectFlat(reversed);
  scope.hasFlatLinks = graph.root.hasFlatLinks = true;
}
