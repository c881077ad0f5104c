/** Splines and polylines that go around obstacles. */

import { ORIGIN, type Point } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { DrawnEdge, DrawnNode, EdgeStyle } from "../../../core/model/drawn/drawing.ts";
import { Side } from "../../../core/model/drawn/shape.ts";
import { Barriers } from "../routing/barriers.ts";
import { fitSpline, polylineSpline } from "../routing/fit_spline.ts";
import { type Bundle, endsOf } from "./bundles.ts";
import type { Drafter } from "./direct_router.ts";
import { FreeSpace } from "./lanes/free_space.ts";
import { routesAlong } from "./lanes/mod.ts";
import { isInObstacle, type Obstacle } from "./obstacles.ts";
import { type Lookout, NO_OBSTACLE, Visibility } from "./visibility.ts";

export class Detours {
  readonly #drafter: Drafter;
  readonly #obstacles: readonly Obstacle[];
  readonly #obstacleOf: ReadonlyMap<DrawnNode, number>;
  readonly #visibility: Visibility;
  readonly #context: Context;
  #freeSpace: FreeSpace | undefined;

  /** @param nodes Those that the obstacles stand for, if edges end in them. */
  constructor(
    drafter: Drafter,
    obstacles: readonly Obstacle[],
    nodes: readonly DrawnNode[],
    context: Context,
  ) {
    this.#drafter = drafter;
    this.#obstacles = obstacles;
    this.#obstacleOf = new Map(nodes.map((node, index) => [node, index]));
    this.#visibility = new Visibility(obstacles, context.meter);
    this.#context = context;
  }

  draw(bundle: Bundle, style: EdgeStyle): void {
    const drafter = this.#drafter;
    const [leader] = bundle;
    const hasSidePort = (leader.tailPort.sides | leader.headPort.sides) !== Side.none;
    if (!hasSidePort && bundle.length > 1 && this.#pathOf(leader).length === 2) {
      return drafter.drawDirect(bundle, style);
    }
    if ((hasSidePort || bundle.length > 1) && this.#drawInLanes(bundle, style)) return;
    for (const edge of drafter.shown(bundle)) {
      const path = this.#pathOf(edge);
      drafter.attach(edge, style === "spline" ? this.#splineAlong(path) : polylineSpline(path));
    }
  }

  /** Gives each edge a spline of its own, even though they coincide. */
  drawEach(bundle: Bundle): void {
    for (const edge of bundle) this.#drafter.attach(edge, this.#splineAlong(this.#pathOf(edge)));
  }

  #lookoutsOf(edge: DrawnEdge): [start: Lookout, end: Lookout] {
    const [from, to] = endsOf(edge);
    return [
      { point: from, obstacle: this.#obstacleOf.get(edge.tail) ?? NO_OBSTACLE },
      { point: to, obstacle: this.#obstacleOf.get(edge.head) ?? NO_OBSTACLE },
    ];
  }

  #pathOf(edge: DrawnEdge): Point[] {
    return this.#visibility.shortestPath(...this.#lookoutsOf(edge));
  }

  #splineAlong(path: readonly Point[]): Point[] {
    const obstacles = this.#obstacles;
    const [start, end] = [path[0], path[path.length - 1]].map((point) =>
      this.#obstacleOf.size > 0
        ? obstacles.find((corners) => isInObstacle(corners, point))
        : undefined
    );
    const barriers = new Barriers();
    for (const corners of obstacles) {
      if (corners !== start && corners !== end) barriers.addAround(corners);
    }
    this.#context.meter.spend(obstacles.length * path.length);
    return fitSpline(path, barriers, ORIGIN, ORIGIN);
  }

  /** Routes the edges side by side through one channel. Returns whether there was room. */
  #drawInLanes(bundle: Bundle, style: EdgeStyle): boolean {
    const edges = this.#drafter.shown(bundle);
    const [leader] = edges;
    const [start, end] = this.#lookoutsOf(leader);
    this.#freeSpace ??= new FreeSpace(this.#obstacles, this.#context.meter);
    const channel = this.#freeSpace.channelBetween(
      { ...start, sides: leader.tailPort.sides },
      { ...end, sides: leader.headPort.sides },
    );
    const routes = channel && routesAlong(channel, edges.length, style === "polyline");
    if (routes === "direct") this.#drafter.drawDirect(bundle, "line");
    else routes?.forEach((route, index) => this.#drafter.attach(edges[index], route, leader));
    return routes === "direct" || routes?.length === edges.length;
  }
}
