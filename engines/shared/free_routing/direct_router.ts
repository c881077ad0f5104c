/** Routes that ignore other nodes: lines, arcs and loops. Also attaches any route to its edge. */

import type { Box, Point } from "../../../core/math/geometry.ts";
import type { Drawing, DrawnEdge, EdgeStyle } from "../../../core/model/drawn/drawing.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { nodeSize } from "../drawing/placement.ts";
import { attachSpline } from "../routing/attach.ts";
import { pivotOf } from "../routing/cycles.ts";
import { polylineSpline } from "../routing/fit_spline.ts";
import { growToLabel, placeEndLabels } from "../routing/labels.ts";
import { routeLoops } from "../routing/loops.ts";
import { bowedRoute, fannedRoutes } from "../routing/straight.ts";
import { readSeparation } from "../settings/graph.ts";
import { type Bundle, endsOf } from "./bundles.ts";

const STEPS_PER_ROUTE = 500;

export class DirectRouter {
  readonly #concentrate: boolean;
  readonly #drawing: Drawing;
  readonly #frame: Box;
  /** Between the edges of a bundle. */
  readonly #gap: number;
  readonly #meter: Meter;

  /** @param frame A curved edge that is on no cycle bows away from this box's centre. */
  constructor(drawing: Drawing, frame: Box, meter: Meter) {
    this.#meter = meter;
    this.#drawing = drawing;
    this.#frame = frame;
    this.#gap = readSeparation(drawing.graph).nodes;
    this.#concentrate = drawing.graph.attributes.flag("concentrate");
  }

  /** Under `concentrate`, the first edge of a bundle is the only one drawn. */
  shown(bundle: Bundle): Bundle {
    return this.#concentrate ? bundle.slice(0, 1) : bundle;
  }

  /** @param leader The route runs from its tail. It is reversed for an edge the other way. */
  attach(edge: DrawnEdge, route: readonly Point[], leader = edge): void {
    this.#meter.spend(STEPS_PER_ROUTE);
    const points = edge.head === leader.head ? route : route.toReversed();
    attachSpline(edge, points, "TB", { bounds: this.#drawing.box, orthogonal: false });
    placeEndLabels(edge, this.#drawing.box, false);
  }

  drawLoops(bundle: Bundle): void {
    const loops = this.shown(bundle);
    const [{ tail: node }] = loops;
    const { width, height } = nodeSize(node);
    const host = { ...node.center, leftWidth: width / 2, rightWidth: width / 2, height };
    const routes = routeLoops(host, loops, { width: this.#gap, height: this.#gap }, false);
    loops.forEach((loop, index) => {
      this.attach(loop, routes[index]);
      if (loop.label) growToLabel(this.#drawing.box, loop.label, false);
    });
  }

  /** One line or arc, or a fan of them. */
  drawDirect(bundle: Bundle, style: EdgeStyle): void {
    const edges = this.shown(bundle);
    const [leader] = edges;
    const [from, to] = endsOf(leader);
    if (edges.length === 1 && style !== "curved") return this.attach(leader, [from, from, to, to]);
    if (edges.length === 1) {
      this.#meter.spend(this.#drawing.edges.length);
      const pivot = pivotOf(leader.source, this.#drawing, this.#frame);
      return this.attach(leader, bowedRoute(from, to, pivot));
    }
    fannedRoutes(from, to, edges.length, this.#gap).forEach((route, index) => {
      const edge = edges[index];
      if (edge.head !== leader.head) route.reverse();
      this.attach(edge, style === "polyline" ? polylineSpline(route) : route);
    });
  }
}
