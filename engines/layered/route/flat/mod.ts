/** Routes within a rank. Matches Graphviz's `make_flat_edge`. */

import type { Link } from "../../draft/elements.ts";
import type { Arrangement } from "../../position/mod.ts";
import { forward, isDrawn } from "../bundles.ts";
import type { Router } from "../router.ts";
import { routeLabelStack, routeSpindle } from "./adjacent.ts";
import { routeArches, routePastLabel } from "./arches.ts";
import { routeThroughPorts } from "../../../dot/pair/mod.ts";

/** @param routePair Routes the edges of a graph of two nodes. */
export function routeFlat(
  router: Router,
  links: readonly Link[],
  routePair: (pair: Arrangement) => void,
): void {
  const { graph, adjacentLinks } = router;
  const lead = forward(links[0]);
  if (links.some((link) => adjacentLinks.has(link))) {
    if (links.some(({ hasPort }) => hasPort)) {
      routeThroughPorts(graph, lead, links.filter(isDrawn), routePair);
    } else if (links.some(({ label }) => label)) routeLabelStack(router, lead, links);
    else routeSpindle(router, lead, links);
  } else if (lead.label) routePastLabel(router, lead);
  else if (graph.problem.edgeStyle === "line") routeSpindle(router, lead, links);
  else routeArches(router, lead, links);
}
