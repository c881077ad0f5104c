/** Routes within a rank, between nodes that have something between them. */

import { type Box, box } from "../../../../core/math/geometry.ts";
import { Side } from "../../../../core/model/drawn/shape.ts";
import { growToLabel, placeLabel } from "../../../shared/routing/labels.ts";
import type { Link, Vertex } from "../../graph.ts";
import { type Exit, flatExit, hasArea } from "../ends.ts";
import type { Leg } from "../ports.ts";
import type { Router } from "../router.ts";

function exitsOf(router: Router, link: Leg, downward: boolean): [Exit, Exit] {
  const { space } = router;
  const start = flatExit(router, link, space.around(link.tail, undefined, link), downward);
  return [start, flatExit(router, link, space.around(link.head, undefined, link), downward, start)];
}

function routeOver(router: Router, link: Leg, [start, end]: [Exit, Exit], arch: Box[]): void {
  const boxes = [...start.boxes, ...arch, ...end.boxes.toReversed()].filter(hasArea);
  router.attach(link, router.through(boxes.map((each) => ({ ...each })), start, end));
}

function outermost({ boxes }: Exit): Box {
  return boxes[boxes.length - 1];
}

/** Nested arches, above the rank unless the ports face down. `lead` points to the right. */
export function routeArches(router: Router, lead: Leg, links: readonly Link[]): void {
  const [start, end] = [router.ports.at(lead, "tail").sides, router.ports.at(lead, "head").sides];
  const downward = (start === Side.bottom && end !== Side.top) ||
    (end === Side.bottom && start !== Side.top);
  const stepX = router.graph.problem.separation.nodes / (links.length + 1);
  const stepY = headroom(router, lead, downward) / (links.length + 1);
  const exits = exitsOf(router, lead, downward);
  const [from, to] = exits.map(outermost);
  const sign = downward ? -1 : 1;
  const band = (left: number, right: number, near: number, far: number): Box =>
    downward ? box(left, far, right, near) : box(left, near, right, far);
  const baseOf = ({ top, bottom }: Box): number => downward ? bottom : top;
  links.forEach((link, index) => {
    const level = baseOf(from) + sign * (index + 1) * stepY;
    routeOver(router, link, exits, [
      band(from.left, from.right + (index + 1) * stepX, baseOf(from), level),
      band(from.left, to.right, level, level + sign * stepY),
      band(to.left - (index + 1) * stepX, to.right, baseOf(to), level),
    ]);
  });
}

/** A `NeighborRouter`: an arch for each edge, with the labels stacked in the gap below them. */
export function archBetweenNeighbors(router: Router, lead: Leg, links: readonly Link[]): void {
  const [left, right] = [router.space.of(lead.tail), router.space.of(lead.head)];
  const x = (left.x + left.rightExtent + right.x - right.leftWidth) / 2;
  let { y } = left;
  for (const link of links) {
    routeArches(router, router.ports.forward(link), [link]);
    if (!link.label) continue;
    placeLabel(link.label, { x, y });
    growToLabel(router.bounds, link.label, router.graph.sideways);
    y -= router.sizeOf(link.label).height;
  }
}

/** The free height between a link's rank and the next rank of nodes. */
function headroom(router: Router, { tail }: Leg, downward: boolean): number {
  const { graph, coordinates: { band } } = router;
  const { rank } = tail;
  const { y } = router.space.of(tail);
  const { separation, hasEdgeLabels } = graph.problem;
  if (downward ? rank >= graph.root.maxRank : rank <= 0) return separation.ranks;
  const own = band(rank);
  const other = band(downward ? rank + 1 : hasEdgeLabels ? rank - 2 : rank - 1);
  return downward
    ? y - own.halfHeight - (other.y + other.halfHeight)
    : other.y - other.below - y - own.above;
}

/** One arch, which passes through the top of its label's place on the rank above. */
export function routePastLabel(router: Router, lead: Leg, link: Link): void {
  const label = link.label!;
  const bend = router.space.of(bendOfLabel(router, lead, link));
  placeLabel(label, { x: bend.x, y: bend.y });
  if (router.graph.problem.edgeStyle === "line") {
    const [from, to] = [router.pointAt(lead, "tail"), router.pointAt(lead, "head")];
    const corner = { x: bend.x, y: bend.y - router.sizeOf(label).height / 2 };
    return router.attach(lead, [from, from, corner, corner, corner, to, to]);
  }
  const tail = router.space.of(lead.tail);
  const { above, below } = router.coordinates.band(lead.tail.rank);
  const top = bend.y + bend.height / 2;
  const bottom = top - Math.max(5, (bend.y - below - tail.y + above) / 6);
  const exits = exitsOf(router, lead, false);
  const [from, to] = exits.map(outermost);
  routeOver(router, lead, exits, [
    box(from.left, from.top, bend.x - bend.leftWidth, bottom),
    box(from.left, bottom, to.right, top),
    box(bend.x + bend.rightWidth, to.top, to.right, bottom),
  ]);
}

/** As a rule a link's representative starts at its label's bend, but not if the link was merged. */
function bendOfLabel({ graph, accidents }: Router, lead: Leg, link: Link): Vertex {
  const { tail: usual } = link.representative ? link.lastRepresentative : lead;
  if (usual.label === link.label) return usual;
  const own = graph.layer(link.tail.rank - 1).find(({ label }) => label === link.label) ?? usual;
  return own === usual ? own : accidents.chooseLabelBend?.(link, own, usual) ?? own;
}
