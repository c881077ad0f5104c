import { add, type Box, type Point, type Size } from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import type { Arrow, Port } from "../../../core/model/drawn/shape.ts";
import { insideTest } from "../../../core/shapes/mod.ts";
import { attachBetween, type Terminal } from "../../shared/routing/attach.ts";
import { type CorridorEnd, routeThroughCorridor } from "../../shared/routing/corridor/mod.ts";
import { labelSize } from "../../shared/routing/labels.ts";
import type { Accidents, Arrows } from "../accidents.ts";
import type { End, LayeredGraph, NodeVertex, Vertex } from "../graph.ts";
import type { Coordinates } from "../position/coordinates.ts";
import { isBackward, type Leg, Ports } from "./ports.ts";
import { Space } from "./space.ts";

/** All that changes while edges are routed, and the steps that every kind of route needs. */
export class Router {
  readonly graph: LayeredGraph;
  readonly space: Space;
  readonly ports = new Ports();
  /** The drawing's box. It grows around each route and label. */
  readonly bounds: Box;

  constructor(readonly coordinates: Coordinates, readonly accidents: Accidents) {
    this.graph = coordinates.graph;
    this.space = new Space(coordinates, accidents);
    this.bounds = { ...coordinates.boxes[this.graph.root.index] };
  }

  /** Where a leg's port is. */
  pointAt(leg: Leg, end: End): Point {
    return add(this.space.of(leg[end]), this.ports.at(leg, end).offset);
  }

  /** The size of a flat edge's label, in the rank frame. */
  sizeOf(label: DrawnLabel): Size {
    return labelSize(label, this.graph.sideways && !this.accidents.measuresLabelsUpright);
  }

  /** A route through a corridor, which it may narrow. If none is found, a straight line. */
  through(boxes: Box[], start: CorridorEnd, end: CorridorEnd, narrows = false): Point[] {
    this.graph.meter.spend(boxes.length * (1000 + boxes.length));
    const form = this.graph.problem.edgeStyle === "spline" ? "spline" : "polyline";
    return routeThroughCorridor(boxes, start, end, form, narrows) ??
      [start.point, start.point, end.point, end.point];
  }

  /**
   * Clips a route at its nodes and gives it to the leg's edge, still pointing down or to the right.
   *
   * @param head Where the route ends, if that is not the leg's own head.
   */
  attach(leg: Leg, points: readonly Point[], head = leg.head): void {
    const { original, tail } = leg;
    if (!original?.edge) return;
    const isLeftward = tail.rank === head.rank && tail.order > head.order;
    const from = isLeftward ? head : tail;
    const to = isLeftward ? tail : head;
    const fromPort = this.ports.at(original, from === original.tail ? "tail" : "head");
    const toPort = this.ports.at(original, from === original.tail ? "head" : "tail");

    const { drawn } = original.edge;
    const arrows = this.#arrows(drawn, isBackward(original), tail, to);
    const start = this.#terminal(from, fromPort, arrows[0]);
    const end = this.#terminal(to, toPort, arrows[1]);
    attachBetween(drawn, points, start, end, { bounds: this.bounds, orthogonal: false });
  }

  /** Whether a point, relative to the node's centre, is inside the node. */
  outline(vertex: NodeVertex, use: "clipping" | "sharing"): (point: Point) => boolean {
    const isInside = insideTest(vertex.node, this.graph.problem.sizing.rankDirection, undefined);
    const rightExtent = this.coordinates.rightExtent[vertex.id];
    return this.accidents.distortOutline?.({ vertex, rightExtent, isInside }, use) ?? isInside;
  }

  /** The arrowheads at the two ends of a route. There is none where concentrated edges meet. */
  #arrows(edge: DrawnEdge, backward: boolean, from: Vertex, to: Vertex): Arrows {
    const arrows = [
      from.isJunction ? undefined : backward ? edge.headArrow : edge.tailArrow,
      to.isJunction ? undefined : backward ? edge.tailArrow : edge.headArrow,
    ];
    return backward ? this.accidents.backwardArrows?.(edge, [from, to], arrows) ?? arrows : arrows;
  }

  #terminal(vertex: Vertex, port: Port, arrow: Arrow | undefined): Terminal {
    const { x, y } = this.space.of(vertex);
    const center = { x, y };
    if (!vertex.node || !port.clip) return { center, isInside: undefined, arrow };
    const isInside = port.box
      ? insideTest(vertex.node, this.graph.problem.sizing.rankDirection, port.box)
      : this.outline(vertex as NodeVertex, "clipping");
    return { center, isInside, arrow };
  }
}
