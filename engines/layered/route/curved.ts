/** `splines=curved`: arcs from node to node that take no notice of what is between. */

import { pivotOf } from "../../shared/routing/cycles.ts";
import { placeEndLabels } from "../../shared/routing/labels.ts";
import { bowedRoute, fannedRoutes } from "../../shared/routing/straight.ts";
import { type Bundle, isDrawn } from "./bundles.ts";
import type { Router } from "./router.ts";

export function routeCurved(router: Router, bundle: Bundle): void {
  const { graph: { problem, root, sideways, meter }, coordinates, accidents, bounds } = router;
  const links = bundle.links.filter(isDrawn);
  // Only under `concentrate` does the main edge stand for all. Graphviz always takes it, and so
  // loses a parallel edge with other ports.
  const main = problem.concentrate ? bundle.main : links[0].original;
  const from = router.pointAt(main, "tail");
  const to = router.pointAt(main, "head");
  const bows = links.length === 1 || problem.concentrate;
  if (bows) meter.spend(100 * problem.nodes.length);
  const frame = accidents.freezesCurveFrame ? coordinates.boxes[root.index] : bounds;
  const routes = bows
    ? [bowedRoute(from, to, pivotOf(main.edge!.drawn.source, problem.drawing, frame))]
    : fannedRoutes(from, to, links.length, problem.separation.nodes);
  routes.forEach((points, index) => {
    const link = index === 0 ? main : links[index];
    router.attach(link, link.head === main.head ? points : points.reverse());
    if (link.edge) placeEndLabels(link.edge.drawn, bounds, sideways);
  });
}
