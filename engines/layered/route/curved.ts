/** `splines=curved`: arcs from node to node that take no notice of what is between. */

import { add } from "../../../core/math/geometry.ts";
import { pivotOf } from "../../shared/routing/cycles.ts";
import { placeEndLabels } from "../../shared/routing/labels.ts";
import { bowedRoute, fannedRoutes } from "../../shared/routing/straight.ts";
import { type Bundle, isDrawn } from "./bundles.ts";
import type { Router } from "./router.ts";

export function routeCurved(router: Router, bundle: Bundle): void {
  const { problem, root, sideways, meter } = router.graph;
  const links = bundle.links.filter(isDrawn);
  // Graphviz gives every bundle's first route to the main edge, and so loses one with other ports.
  const main = problem.concentrate ? bundle.main : links[0].root;
  const from = add(main.tail, main.tailPort.offset);
  const to = add(main.head, main.headPort.offset);
  const bows = links.length === 1 || problem.concentrate;
  if (bows) meter.spend(100 * problem.nodes.length);
  const routes = bows
    ? [bowedRoute(from, to, pivotOf(main.edge!.source, problem.drawing, router.frame))]
    : fannedRoutes(from, to, links.length, problem.separation.nodes);
  routes.forEach((points, index) => {
    const link = index === 0 ? main : links[index];
    router.attach(link, link.head === main.head ? points : points.reverse());
    if (link.edge) placeEndLabels(link.edge, root.box, sideways);
  });
}
