/** Puts links into their vertices' lists and takes them out. The lists' order decides ties. */

import { findEdge, swapRemove } from "../../shared/structures/adjacency.ts";
import type { DraftLink, DraftVertex } from "./elements.ts";

export function connect(link: DraftLink): DraftLink {
  const { tail, head } = link;
  // Most vertices are bends with one link each way, and `push` would reserve room for 17.
  if (tail.outgoing.length === 0) tail.outgoing = [link];
  else tail.outgoing.push(link);
  if (head.incoming.length === 0) head.incoming = [link];
  else head.incoming.push(link);
  return link;
}

export function disconnect(link: DraftLink): void {
  swapRemove(link.tail.outgoing, link);
  swapRemove(link.head.incoming, link);
}

export function findLink(tail: DraftVertex, head: DraftVertex): DraftLink | undefined {
  return findEdge(tail, tail.outgoing, head, head.incoming);
}

export function connectFlat(link: DraftLink): void {
  link.tail.flatOutgoing.push(link);
  link.head.flatIncoming.push(link);
}

export function disconnectFlat(link: DraftLink): void {
  if (link.origin?.representative === link) link.origin.representative = undefined;
  swapRemove(link.tail.flatOutgoing, link);
  swapRemove(link.head.flatIncoming, link);
}

export function findFlatLink(tail: DraftVertex, head: DraftVertex): DraftLink | undefined {
  return findEdge(tail, tail.flatOutgoing, head, head.flatIncoming);
}

/** Lists a link that is drawn but constrains nothing: a loop, or one that has a representative. */
export function setAside(link: DraftLink): void {
  const { tail, head } = link;
  (tail === head ? tail.loops : tail.parallels).push(link);
}
