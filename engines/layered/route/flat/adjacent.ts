/** Routes between neighbours on a rank, for edges without ports. */

import { add, type Point, type Size, thirdOfTheWay } from "../../../../core/math/geometry.ts";
import { routeInPolygon } from "../../../shared/routing/corridor/mod.ts";
import { growToLabel, placeLabel } from "../../../shared/routing/labels.ts";
import type { Link } from "../../graph.ts";
import type { Leg } from "../ports.ts";
import type { Router } from "../router.ts";

/** The gap between stacked labels. */
const GAP = 6;

/** Spreads the edges evenly over the height of the left node. `lead` points to the right. */
export function routeSpindle(router: Router, lead: Leg, links: readonly Link[]): void {
  const { edgeStyle } = router.graph.problem;
  const { space, ports } = router;
  const from = add(space.of(lead.tail), ports.at(links[0], "tail").offset);
  const to = add(space.of(lead.head), ports.at(links[0], "head").offset);
  const spread = links.length > 1 ? lead.tail.height : 0;
  let y = from.y - spread / 2;
  for (const link of links) {
    const first = { x: thirdOfTheWay(from, to).x, y };
    const second = { x: thirdOfTheWay(to, from).x, y };
    router.attach(
      link,
      edgeStyle === "spline" || edgeStyle === "line"
        ? [from, first, second, to]
        : [from, from, first, first, first, second, second, second, to, to],
    );
    y += spread / (links.length - 1);
  }
}

/**
 * The edge with the widest label goes straight. The others go round the labels so far, below and
 * above in turn.
 */
export function routeLabelStack(
  router: Router,
  { tail, head }: Leg,
  links: readonly Link[],
): void {
  const sizeOf = ({ label }: Link): Size =>
    label ? router.sizeOf(label) : { width: -1, height: -1 };
  const [widest, ...others] = links.toSorted((a, b) =>
    sizeOf(b).width - sizeOf(a).width || sizeOf(b).height - sizeOf(a).height
  );
  const [from, to] = [tail, head].map((end) => router.space.of(end)).map(({ x, y }) => ({ x, y }));
  const [gapStart, gapEnd] = [from.x + tail.rightWidth, to.x - head.leftWidth];
  const x = (gapStart + gapEnd) / 2;
  const sidesOf = (link: Link): [number, number] =>
    link.label
      ? [x - sizeOf(link).width / 2, x + sizeOf(link).width / 2]
      : [(2 * gapStart + gapEnd) / 3, (gapStart + 2 * gapEnd) / 3];

  router.attach(widest, [from, from, to, to]);
  placeLabel(widest.label!, { x, y: from.y + (sizeOf(widest).height + GAP) / 2 });
  let bottom = from.y + GAP / 2;
  let top = bottom + sizeOf(widest).height;
  const form = router.graph.problem.edgeStyle === "polyline" ? "polyline" : "spline";
  others.forEach((link, index) => {
    const height = link.label ? sizeOf(link).height : 0;
    const goesBelow = index % 2 === 0;
    if (goesBelow) bottom -= GAP + height;
    const polygon = goesBelow
      ? channelBelow(from, to, sidesOf(others[0]), bottom)
      : channelAbove(from, to, sidesOf(widest), top);
    const y = goesBelow ? bottom + height / 2 : top + height / 2 + GAP;
    if (!goesBelow) top += height + GAP;
    if (link.label) placeLabel(link.label, { x, y });
    router.attach(link, routeInPolygon(polygon, from, to, form) ?? [from, from, to, to]);
  });
  if (router.accidents.boundsMissStackedLabels) return;
  for (const { label } of links) {
    if (label) growToLabel(router.bounds, label, router.graph.sideways);
  }
}

function channelBelow(from: Point, to: Point, [left, right]: number[], y: number): Point[] {
  return [
    from,
    { x: from.x, y: y - GAP },
    { x: to.x, y: y - GAP },
    to,
    { x: right, y: to.y },
    { x: right, y },
    { x: left, y },
    { x: left, y: from.y },
  ];
}

function channelAbove(from: Point, to: Point, [left, right]: number[], y: number): Point[] {
  return [
    from,
    { x: left, y: from.y },
    { x: left, y },
    { x: right, y },
    { x: right, y: to.y },
    to,
    { x: to.x, y: y + GAP },
    { x: from.x, y: y + GAP },
  ];
}
