/**
 * Routes between ranks: a corridor of boxes along the chain, and a spline fitted inside it.
 * Gansner, Koutsofios, North and Vo, "A Technique for Drawing Directed Graphs", section 5.
 */

import type { Box, Point } from "../../../core/math/geometry.ts";
import { CENTER_PORT } from "../../../core/model/drawn/shape.ts";
import { labelSize } from "../../shared/routing/labels.ts";
import type { Link, Vertex } from "../graph.ts";
import type { Bundle } from "./bundles.ts";
import { type Exit, hasArea, regularExit } from "./ends.ts";
import type { Leg } from "./ports.ts";
import type { Router } from "./router.ts";
import { CORRIDOR_WIDTH, type Space } from "./space.ts";

interface Route {
  readonly points: Point[];
  /** The node or junction at which it ends. */
  readonly end: Vertex;
}

export function routeRegular(router: Router, { links, main }: Bundle): void {
  const { edgeStyle, separation } = router.graph.problem;
  const { ports } = router;
  const lead = ports.forward(links[0]);
  // A long parallel edge has no chain of its own, and follows the main edge's.
  const borrows = lead.head.rank - lead.tail.rank > 1;
  const first = borrows ? startOfChain(router, lead, main) : lead;
  const { points, end } = (edgeStyle === "line" ? directRoute(router, first) : undefined) ??
    corridorRoute(router, first, borrows ? arrivalOf(router, lead, links[0]) : undefined);

  const shiftInner = (by: number): void => {
    for (let i = 1; i < points.length - 1; i++) points[i] = { x: points[i].x + by, y: points[i].y };
  };
  if (links.length > 1) shiftInner(-separation.nodes * (links.length - 1) / 2);
  router.attach(first, points, end);
  for (let i = 1; i < links.length; i++) {
    shiftInner(separation.nodes);
    router.attach(ports.forward(links[i]), points);
  }
}

/** The first link of the main edge's chain, as it would be for a parallel edge. */
function startOfChain({ ports }: Router, parallel: Leg, main: Link): Leg {
  const { tail, original } = parallel;
  const { head } = main.lastRepresentative;
  const tailPort = ports.at(parallel, "tail");
  return { tail, head, tailPort, headPort: CENTER_PORT, label: undefined, original };
}

/** The leg whose head port a parallel edge arrives at. */
function arrivalOf({ ports, accidents }: Router, lead: Leg, link: Link): Leg {
  if (lead !== link || !accidents.clipsParallelHeads) return lead;
  const { tail, head, tailPort, label } = lead;
  return { tail, head, tailPort, headPort: ports.at(lead, "head"), label, original: undefined };
}

/** For `splines=line`: straight across the ranks, with one corner at the label. */
function directRoute(router: Router, first: Leg): Route | undefined {
  const { graph } = router;
  const edge = first.original!;
  const ranks = Math.abs(edge.head.rank - edge.tail.rank);
  if (ranks === 1 || (ranks === 2 && graph.problem.hasEdgeLabels)) return undefined;
  const ends = [router.pointAt(edge, "tail"), router.pointAt(edge, "head")];
  const [from, to] = first.tail === edge.tail ? ends : ends.reverse();
  const end = first.tail === edge.tail ? edge.head : edge.tail;
  if (!edge.label) return { points: [from, from, to, to], end };

  const { width, height } = labelSize(edge.label, graph.sideways);
  const { x, y } = edge.label.center;
  const side = (to.y - from.y) * (x - from.x) - (y - from.y) * (to.x - from.x) > 0 ? 1 : -1;
  const corner = { x: x + side * width / 2, y: y - side * height / 2 };
  return { points: [from, from, corner, corner, corner, to, to], end };
}

function isPlainBend(vertex: Vertex): boolean {
  return vertex.isVirtual && !vertex.isJunction && vertex.outgoing.length > 0;
}

/** How many bends in a row lie straight below this one. */
function uprightRun(space: Space, bend: Vertex): number {
  const { x } = space.of(bend);
  let count = 0;
  for (let next = bend.outgoing[0].head; isPlainBend(next) && space.of(next).x === x; count++) {
    next = next.outgoing[0].head;
  }
  return count;
}

/**
 * A long upright run of bends is drawn as a straight line, with a corridor on either side of it.
 *
 * @param arrival The link that has the port at the far end, if the chain's last does not.
 */
function corridorRoute(router: Router, first: Leg, arrival: Leg | undefined): Route {
  const { graph, space } = router;
  const longRun = graph.problem.hasEdgeLabels ? 5 : 3;
  const points: Point[] = [];
  let start = regularExit(router, first, "tail", space.around(first.tail, undefined, first));
  for (let leading = first;;) {
    const middle = [space.below(leading.tail.rank)];
    let link = leading;
    let run = 0;
    while (isPlainBend(link.head) && run < longRun) {
      const next = link.head.outgoing[0];
      run = uprightRun(space, link.head);
      middle.push(space.around(link.head, link, next), space.below(link.head.rank));
      link = next;
    }
    if (!isPlainBend(link.head)) {
      const last = arrival ?? link;
      const end = regularExit(router, last, "head", space.around(link.head, link, undefined));
      return {
        points: points.concat(routeStretch(router, leading, start, middle, end)),
        end: last.head,
      };
    }

    let [onward] = link.head.outgoing;
    const end = regularExit(router, link, "head", space.around(link.head, link, onward));
    const stretch = routeStretch(router, leading, start, middle, { ...end, angle: Math.PI / 2 });
    for (const point of stretch) points.push(point);
    points.push(stretch[stretch.length - 1], stretch[stretch.length - 1]);
    for (let skipped = 2; skipped < run; skipped++) [onward] = onward.head.outgoing;
    const room = space.around(onward.tail, onward.tail.incoming[0], onward);
    start = { ...regularExit(router, onward, "tail", room), angle: -Math.PI / 2 };
    leading = onward;
  }
}

function routeStretch(router: Router, first: Leg, start: Exit, middle: Box[], end: Exit): Point[] {
  const before = start.boxes.filter(hasArea);
  const boxes = before.concat(middle.filter(hasArea), end.boxes.filter(hasArea).reverse());
  widen(boxes, before.length, middle.length);
  const points = router.through(boxes, start, end, isPlainBend(first.head));
  releaseSlack(router.space, first, boxes);
  const from = points[0];
  const to = points[points.length - 1];
  const straightens = router.graph.problem.edgeStyle === "line" && points.length > 4;
  return straightens ? [from, from, to, to] : points;
}

/**
 * Opens up boxes that are too narrow, and makes each box on a rank overlap the strips beside it.
 * From `first` on, strips and boxes on ranks alternate; the last of the `count` is left as it is.
 */
function widen(boxes: Box[], first: number, count: number): void {
  const end = Math.min(first + count - 1, boxes.length);
  for (let i = first; i < end; i++) {
    const { left, right } = boxes[i];
    const isStrip = (i - first) % 2 === 0;
    if (isStrip ? left + CORRIDOR_WIDTH <= right : left < right) continue;
    boxes[i].left = (left + right) / 2 - CORRIDOR_WIDTH / 2;
    boxes[i].right = (left + right) / 2 + CORRIDOR_WIDTH / 2;
  }
  for (let i = first + 1; i < end; i += 2) {
    const { left, right } = boxes[i];
    const above = boxes[i - 1];
    const below = boxes.at(i + 1);
    if (above.left + CORRIDOR_WIDTH > right) above.left = right - CORRIDOR_WIDTH;
    if (above.right - CORRIDOR_WIDTH < left) above.right = left + CORRIDOR_WIDTH;
    if (!below) continue;
    below.right = Math.max(below.right, left + CORRIDOR_WIDTH);
    below.left = Math.min(below.left, right - CORRIDOR_WIDTH);
  }
}

/** Shrinks each bend to what its route took, which leaves the rest to later routes. */
function releaseSlack(space: Space, first: Leg, boxes: readonly Box[]): void {
  let index = 0;
  for (let bend = first.head; isPlainBend(bend); bend = bend.outgoing[0].head) {
    const { y } = space.of(bend);
    while (index < boxes.length && boxes[index].bottom > y) index++;
    if (index === boxes.length) return;
    const { left, right, top } = boxes[index];
    if (top >= y) space.narrow(bend, left, right);
  }
}
