/** `splines=curved`: arcs from node to node that take no notice of what is between. */

import { add, ORIGIN, type Point } from "../../../math/geometry.ts";
import { shortestCycleThrough } from "../../routing/cycles.ts";
import { growToLabel, placeEndLabel } from "../../routing/labels.ts";
import { bowedRoute, fannedRoutes } from "../../routing/straight.ts";
import type { Link } from "../layered/link.ts";
import type { Bundle } from "./bundles.ts";
import type { Router } from "./router.ts";

export function routeCurved(router: Router, bundle: Bundle): void {
  const { problem, root, sideways } = router.graph;
  const { links } = bundle;
  // Graphviz gives every bundle's first route to the main edge, and so loses one with other ports.
  const main = problem.concentrate ? bundle.main : links[0].root;
  const from = add(main.tail, main.tailPort.offset);
  const to = add(main.head, main.headPort.offset);
  const routes = links.length === 1 || problem.concentrate
    ? [bowedRoute(from, to, pivotOf(router, main))]
    : fannedRoutes(from, to, links.length, problem.separation.nodes);
  routes.forEach((points, index) => {
    const link = index === 0 ? main : links[index];
    router.attach(link, link.head === main.head ? points : points.reverse());
    for (const end of ["head", "tail"] as const) {
      const label = link.edge?.[`${end}Label`];
      if (label && !label.placed && placeEndLabel(link.edge!, end)) {
        growToLabel(root.box, label, sideways);
      }
    }
  });
}

/** What an edge bows away from: the middle of its shortest cycle, or else of the drawing so far. */
function pivotOf({ graph }: Router, { edge }: Link): Point {
  graph.meter.spend(100 * graph.nodes.length);
  const cycle = edge && shortestCycleThrough(edge.source);
  const { left, bottom, right, top } = graph.root.box;
  if (!cycle) return { x: (left + right) / 2, y: (bottom + top) / 2 };
  const centers = new Map(graph.nodes.map((vertex) => [vertex.node!.source, vertex]));
  const sum = cycle.reduce((total: Point, node) => add(total, centers.get(node)!), ORIGIN);
  return { x: sum.x / cycle.length, y: sum.y / cycle.length };
}
