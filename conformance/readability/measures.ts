/** How well a picture reads, from its `Layout` alone. docs/internals/readability.md has the method. */

import type { Layout } from "../../mod.ts";
import { findFaults, isVisible } from "../faults/mod.ts";
import { countCrossings } from "./crossings.ts";
import { lengthOf, routesOf, turningOf } from "./routes.ts";

export interface Measures {
  readonly faults: number;
  /** Its kind, and the two things that it is between. */
  readonly firstFault: string | null;
  readonly crossings: number;
  /** In square points. */
  readonly area: number;
  /** Of all edges, in points. */
  readonly length: number;
  /** The turning of all edges, in right angles. */
  readonly bends: number;
}

export function measure(layout: Layout): Measures {
  const faults = findFaults(layout);
  const routes = layout.edges.filter(isVisible).flatMap(routesOf);
  return {
    faults: faults.length,
    firstFault: faults.length > 0 ? `${faults[0].kind}: ${faults[0].between.join(" and ")}` : null,
    crossings: countCrossings(routes),
    area: layout.width * layout.height,
    length: routes.reduce((sum, route) => sum + lengthOf(route), 0),
    bends: routes.reduce((sum, route) => sum + turningOf(route), 0),
  };
}
