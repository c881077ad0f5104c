/** Splines and polylines that go around obstacles. */

import { ORIGIN, type Point } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { DrawnEdge, DrawnNode, EdgeStyle } from "../../../core/model/drawn/drawing.ts";
import { Side } from "../../../core/model/drawn/shape.ts";
import { Barriers } from "../routing/barriers.ts";
import { fitSpline, polylineSpline } from "../routing/fit_spline.ts";
import { type Bundle, endsOf } from "./bundles.ts";
import type { DirectRouter } from "./direct_router.ts";
import { FreeSpace } from "./lanes/free_space.ts";
import { routesAlong } from "./lanes/mod.ts";
import { isInObstacle, type Obstacle } from "./obstacles.ts";
import { NO_OBSTACLE, type PathEnd, Visibility } from "./visibility.ts";

export class ObstacleRouter {
  readonly #directRouter: DirectRouter;
  readonly #obstacles: readonly Obstacle[];
  readonly #obstacleOf: ReadonlyMap<DrawnNode, number>;
  readonly #visibility: Visibility;
  readonly #context: Context;
  #freeSpace: FreeSpace | undefined;

  /** @param nodes By obstacle: its node. Empty if no edge ends inside an obstacle. */
  constructor(
    directRouter: DirectRouter,
    obstacles: readonly Obstacle[],
    nodes: readonly DrawnNode[],
    context: Context,
  ) {
    this.#directRouter = directRouter;
    this.#obstacles = obstacles;
    this.#obstacleOf = new Map(nodes.map((node, index) => [node, index]));
    this.#visibility = new Visibility(obstacles, context.meter);
    this.#context = context;
  }

  draw(bundle: Bundle, style: EdgeStyle): void {
    const directRouter = this.#directRouter;
    const [leader] = bundle;
    const hasSidePort = (leader.tailPort.sides | leader.headPort.sides) !== Side.none;
    if (!hasSidePort && bundle.length > 1 && this.#pathOf(leader).length === 2) {
      return directRouter.drawDirect(bundle, style);
    }
    if ((hasSidePort || bundle.length > 1) && this.#drawInLanes(bundle, style)) return;
    for (const edge of directRouter.shown(bundle)) {
      const path = this.#pathOf(edge);
      directRouter.attach(
        edge,
        style === "spline" ? this.#splineAlong(path) : polylineSpline(path),
      );
    }
  }

  /** Routes each edge separately, although the splines of a bundle then coincide. */
  drawEach(bundle: Bundle): void {
    for (const edge of bundle) {
      this.#directRouter.attach(edge, this.#splineAlong(this.#pathOf(edge)));
    }
  }

  #pathEndsOf(edge: DrawnEdge): [start: PathEnd, end: PathEnd] {
    const [from, to] = endsOf(edge);
    return [
      { point: from, obstacle: this.#obstacleOf.get(edge.tail) ?? NO_OBSTACLE },
      { point: to, obstacle: this.#obstacleOf.get(edge.head) ?? NO_OBSTACLE },
    ];
  }

  #pathOf(edge: DrawnEdge): Point[] {
    return this.#visibility.shortestPath(...this.#pathEndsOf(edge));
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

  /** Routes the edges side by side through one sleeve. Returns whether there was room. */
  #drawInLanes(bundle: Bundle, style: EdgeStyle): boolean {
    const edges = this.#directRouter.shown(bundle);
    const [leader] = edges;
    const [start, end] = this.#pathEndsOf(leader);
    this.#freeSpace ??= new FreeSpace(this.#obstacles, this.#context.meter);
    const sleeve = this.#freeSpace.sleeveBetween(
      { ...start, sides: leader.tailPort.sides },
      { ...end, sides: leader.headPort.sides },
    );
    const routes = sleeve && routesAlong(sleeve, edges.length, style === "polyline");
    if (routes === "direct") this.#directRouter.drawDirect(bundle, "line");
    else routes?.forEach((route, index) => this.#directRouter.attach(edges[index], route, leader));
    return routes === "direct" || routes?.length === edges.length;
  }
}
