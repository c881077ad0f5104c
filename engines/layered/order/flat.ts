/** Flat links, which join two vertices of one rank: makes them acyclic, and puts each rank in an order that they all agree with. */

import { depthFirst } from "../../../core/model/traversal.ts";
import type { DraftCluster, DraftLink, DraftVertex } from "../draft/elements.ts";
import { connectFlat, disconnectFlat, setAside } from "../draft/linking.ts";
import type { Draft } from "../draft/mod.ts";
import type { Memory, Precedence } from "./memory.ts";

/** Reverses back edges, and records for each rank which vertex must precede which. */
export function breakFlatCycles(graph: Draft, scope: DraftCluster, memory: Memory): void {
  for (let rank = scope.minRank; rank <= scope.maxRank; rank++) {
    const row = graph.verticesIn(scope, rank);
    graph.meter.spend(10 * row.length);
    memory.flatKeys.renumber(row);
    if (row.every(({ flatOutgoing }) => flatOutgoing.length === 0)) continue;

    const precedence: Precedence = [];
    const precede = (left: DraftVertex, right: DraftVertex): void =>
      void (precedence[memory.flatKeys.of(left)] ??= new Set()).add(memory.flatKeys.of(right));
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
export function sortByFlatLinks(graph: Draft, scope: DraftCluster, memory: Memory): void {
  if (!scope.hasFlatLinks) return;
  const mirrored = graph.sideways && scope === graph.root;
  for (let rank = scope.minRank; rank <= scope.maxRank; rank++) {
    const row = graph.verticesIn(scope, rank);
    graph.meter.spend(10 * row.length);
    if (row.length === 0) continue;
    const sorted = mirrored ? successorsFirst(row, scope) : successorsFirst(row.reverse(), scope);
    if (!mirrored) sorted.reverse();
    graph.replace(rank, { start: graph.span(scope, rank).start, count: row.length }, sorted);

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

function successorsFirst(row: readonly DraftVertex[], scope: DraftCluster): DraftVertex[] {
  const binds = ({ weight, tail, head }: DraftLink): boolean =>
    weight !== 0 && scope.covers(tail) && scope.covers(head);
  const sorted: DraftVertex[] = [];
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

function connectReversed(link: DraftLink, graph: Draft, scope: DraftCluster): void {
  const { tail, head } = link;
  const opposite = head.flatOutgoing.find((other) => other.head === tail);
  if (opposite) {
    link.mergeInto(opposite);
    if (opposite.kind === "order") opposite.origin ??= link;
    setAside(link);
    return;
  }
  const reversed = link.derive(head, tail, link.kind === "order" ? "order" : "segment");
  reversed.label = link.label;
  connectFlat(reversed);
  scope.hasFlatLinks = graph.root.hasFlatLinks = true;
}
