/** Routes within a rank. Matches Graphviz's `make_flat_edge`. */

import type { Link } from "../../graph.ts";
import { isDrawn } from "../bundles.ts";
import type { Leg } from "../ports.ts";
import type { Router } from "../router.ts";
import { routeLabelStack, routeSpindle } from "./adjacent.ts";
import { routeArches, routePastLabel } from "./arches.ts";

/**
 * Routes the edges between two neighbours on a rank, where one of them has a port, and places their
 * labels. `lead` is the first of the links, pointing to the right.
 */
export type NeighborRouter = (router: Router, lead: Leg, links: readonly Link[]) => void;

export function routeFlat(
  router: Router,
  links: readonly Link[],
  routeNeighbors: NeighborRouter,
): void {
  const { graph, ports, coordinates: { adjacentLinks } } = router;
  const lead = ports.forward(links[0]);
  if (links.some((link) => adjacentLinks.has(link))) {
    if (links.some((link) => ports.anyDefined(link))) {
      routeNeighbors(router, lead, links.filter(isDrawn));
    } else if (links.some(({ label }) => label)) routeLabelStack(router, lead, links);
    else routeSpindle(router, lead, links);
  } else if (lead.label) routePastLabel(router, lead, links[0]);
  else if (graph.problem.edgeStyle === "line") routeSpindle(router, lead, links);
  else routeArches(router, lead, links);
}
