/** Routes within a rank, between nodes that have something between them. */

import { add, type Box, box } from "../../../../core/math/geometry.ts";
import { Side } from "../../../../core/model/drawn/shape.ts";
import { describeEdge } from "../../../../core/model/source/source_graph.ts";
import { placeLabel } from "../../../shared/routing/labels.ts";
import type { Link } from "../../draft/elements.ts";
import type { Vertex } from "../../draft/vertex.ts";
import { type Exit, flatExit, hasArea } from "../ends.ts";
import type { Router } from "../router.ts";

function exitsOf({ graph, space }: Router, link: Link, downward: boolean): [Exit, Exit] {
  const start = flatExit(graph, link, space.around(link.tail, undefined, link), downward);
  return [start, flatExit(graph, link, space.around(link.head, undefined, link), downward, start)];
}

function routeOver(router: Router, link: Link, [start, end]: [Exit, Exit], arch: Box[]): void {
  const boxes = [...start.boxes, ...arch, ...end.boxes.toReversed()].filter(hasArea);
  router.attach(link, router.through(boxes.map((each) => ({ ...each })), start, end));
}

function outermost({ boxes }: Exit): Box {
  return boxes[boxes.length - 1];
}

/** Nested arches, above the rank unless the ports face down. `lead` points to the right. */
export function routeArches(router: Router, lead: Link, links: readonly Link[]): void {
  const [start, end] = [lead.tailPort.sides, lead.headPort.sides];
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

function headroom({ graph }: Router, { tail: { rank, y } }: Link, downward: boolean): number {
  const { separation, hasEdgeLabels } = graph.problem;
  if (downward ? rank >= graph.root.maxRank : rank <= 0) return separation.ranks;
  const own = graph.layer(rank);
  const other = graph.layer(downward ? rank + 1 : hasEdgeLabels ? rank - 2 : rank - 1);
  return downward
    ? y - own.halfHeight - (other.y + other.halfHeight)
    : other.y - other.below - y - own.above;
}

/** One arch, which passes through the top of its label's place on the rank above. */
export function routePastLabel(router: Router, link: Link): void {
  const { tail, head, tailPort, headPort } = link;
  const label = link.label!;
  const bend = bendOfLabel(router, link);
  placeLabel(label, { x: bend.x, y: bend.y });
  if (router.graph.problem.edgeStyle === "line") {
    const [from, to] = [add(tail, tailPort.offset), add(head, headPort.offset)];
    const corner = { x: bend.x, y: bend.y - label.content.size.height / 2 };
    return router.attach(link, [from, from, corner, corner, corner, to, to]);
  }
  const { above, below } = router.graph.layer(tail.rank);
  const top = bend.y + bend.height / 2;
  const bottom = top - Math.max(5, (bend.y - below - tail.y + above) / 6);
  const exits = exitsOf(router, link, false);
  const [from, to] = exits.map(outermost);
  routeOver(router, link, exits, [
    box(from.left, from.top, bend.x - bend.leftWidth, bottom),
    box(from.left, bottom, to.right, top),
    box(bend.x + bend.rightWidth, to.top, to.right, bottom),
  ]);
}

/** Graphviz takes the start of the link's deputy, which for a merged edge is a node or another's. */
function bendOfLabel({ graph }: Router, link: Link): Vertex {
  const { corrections } = graph.problem.sizing.context;
  const taken = link.lastDeputy.tail;
  if (taken.label === link.label || !corrections.allows("label-overlap")) return taken;
  const own = graph.layer(link.tail.rank - 1).vertices.find(({ label }) => label === link.label);
  if (!own) return taken;
  const { source } = link.root.edge!;
  const message = `the label of ${describeEdge(source, graph.problem.drawing.graph)} lies on ` +
    `${taken.node ? "a node" : "another"}, so it is moved`;
  corrections.report("label-overlap", message, source.place);
  return own;
}
