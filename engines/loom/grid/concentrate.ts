/** `concentrate`: edges with the same ends are drawn once, and those with one in common run together. */

import { overlayArrows } from "../../../core/shapes/mod.ts";
import { comparePorts } from "../../layered/graph.ts";
import { labelsOf } from "../../shared/drawing/transform.ts";
import type { Edge } from "../graph.ts";
import type { Bundle } from "../order/bundles.ts";
import type { Slot, Strand } from "./grid.ts";

/** The edge that stays gets the arrowheads of those that point the other way. */
export function withoutTwins(bundle: Bundle): Bundle {
  const edges: Edge[] = [];
  let host: Edge | undefined;
  for (const edge of bundle.edges) {
    const { drawn } = edge;
    const isPlain = edge.isVisible && labelsOf(drawn).every((label) => !label);
    if (!isPlain || !host || !meetAlike(host, edge)) {
      edges.push(edge);
      if (isPlain) host ??= edge;
    } else if (edge.tail !== host.tail) {
      host.drawn.tailArrow = overlayArrows(host.drawn.tailArrow, drawn.headArrow);
      host.drawn.headArrow = overlayArrows(host.drawn.headArrow, drawn.tailArrow);
    }
  }
  return { ...bundle, edges };
}

function meetAlike({ tail, drawn: host }: Edge, other: Edge): boolean {
  const { tailPort, headPort } = other.drawn;
  const [atTail, atHead] = other.tail === tail ? [tailPort, headPort] : [headPort, tailPort];
  return comparePorts(host.tailPort, atTail) === 0 && comparePorts(host.headPort, atHead) === 0;
}

/**
 * Joins each bend to the one on its left if their edges have the same tail or the same head. An edge
 * does so at one of its ends only, since it could not otherwise be followed.
 */
export function joinBends(strands: readonly Strand[]): void {
  const strandAt = new Map(
    strands.flatMap((strand) => strand.slots.map((slot) => [slot, strand] as const)),
  );
  const joinedAt = new Map<Strand, "tail" | "head">();
  const isPlain = ({ kind, tag }: Slot): boolean => kind === "bend" && !tag;
  for (const strand of strands) {
    for (const bend of strand.slots.filter(isPlain)) {
      const neighbor = bend.row.slots[bend.order - 1];
      const other = isPlain(neighbor) ? strandAt.get(neighbor)! : strand;
      const end = other.edge.tail === strand.edge.tail ? "tail" : "head";
      const canJoin = other !== strand && other.edge[end] === strand.edge[end] &&
        [strand, other].every((each) => (joinedAt.get(each) ?? end) === end);
      if (!canJoin) continue;
      bend.isJoined = true;
      joinedAt.set(strand, end).set(other, end);
    }
  }
}
