import type { Box, Point } from "../../../core/math/geometry.ts";
import type { DrawnEdge } from "../../../core/model/drawn/drawing.ts";
import type { Arrow, Port } from "../../../core/model/drawn/shape.ts";
import { describeEdge } from "../../../core/model/source/source_graph.ts";
import { insideTest } from "../../../core/shapes/mod.ts";
import { attachBetween, type Terminal } from "../../shared/routing/attach.ts";
import { type CorridorEnd, routeThroughCorridor } from "../../shared/routing/corridor/mod.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";
import type { Arrangement } from "../position/mod.ts";
import { isBackward } from "./bundles.ts";
import { outlineWithLoops } from "./outline.ts";
import { Space } from "./space.ts";

/** What every kind of route needs: the free space, a way through it, and a way onto its edge. */
export class Router {
  readonly graph: LayeredGraph;
  readonly adjacentLinks: ReadonlySet<Link>;
  readonly space: Space;
  /** Curves bow away from its centre. It grows with each route, unless it is a component's. */
  readonly frame: Box;

  constructor({ graph, adjacentLinks }: Arrangement) {
    this.graph = graph;
    this.adjacentLinks = adjacentLinks;
    this.space = new Space(graph);
    this.frame = graph.problem.isComponent ? { ...graph.root.box } : graph.root.box;
  }

  /** Narrows the boxes to the route. Where Graphviz finds none and drops the edge, goes straight. */
  through(boxes: Box[], start: CorridorEnd, end: CorridorEnd): Point[] {
    this.graph.meter.spend(boxes.length * (1000 + boxes.length));
    const form = this.graph.problem.edgeStyle === "spline" ? "spline" : "polyline";
    return routeThroughCorridor(boxes, start, end, form) ??
      [start.point, start.point, end.point, end.point];
  }

  /**
   * Gives a link's edge a spline, still pointing down or to the right.
   *
   * @param head Where the route ends, if that is not the link's own head.
   */
  attach(link: Link, points: readonly Point[], head = link.head): void {
    const { root } = link;
    if (!root.edge) return;
    const isLeftward = link.tail.rank === head.rank && link.tail.order > head.order;
    const [from, to] = isLeftward ? [head, link.tail] : [link.tail, head];
    const [fromPort, toPort] = from === root.tail
      ? [root.tailPort, root.headPort]
      : [root.headPort, root.tailPort];

    const [startArrow, endArrow] = this.#arrows(root.edge, isBackward(root), [link.tail, to]);
    const start = this.#terminal(from, fromPort, startArrow);
    const end = this.#terminal(to, toPort, endArrow);
    attachBetween(root.edge, points, start, end, {
      bounds: this.graph.root.box,
      orthogonal: false,
    });
  }

  /** The arrowheads at the two ends of a route. There should be none where edges meet. */
  #arrows(edge: DrawnEdge, backward: boolean, ends: readonly Vertex[]): (Arrow | undefined)[] {
    const atNodes = (arrows: (Arrow | undefined)[]): (Arrow | undefined)[] =>
      arrows.map((arrow, end) => ends[end].isJunction ? undefined : arrow);
    if (!backward) return atNodes([edge.tailArrow, edge.headArrow]);
    const right = atNodes([edge.headArrow, edge.tailArrow]);
    // Graphviz drops those at junctions before it allows for the edge pointing backwards.
    const graphviz = atNodes([edge.tailArrow, edge.headArrow]).reverse();
    const { corrections } = this.graph.problem.sizing.context;
    const isWrong = graphviz.some((arrow, end) => arrow !== right[end]);
    if (!isWrong || !corrections.allows("arrow-at-fork")) return graphviz;
    const name = describeEdge(edge.source, this.graph.problem.drawing.graph);
    const message = `the arrowhead of ${name} is at a fork, so it is moved to its node`;
    corrections.report("arrow-at-fork", message, edge.source.place);
    return right;
  }

  #terminal(vertex: Vertex, port: Port, arrow: Arrow | undefined): Terminal {
    const { sizing } = this.graph.problem;
    const center = { x: vertex.x, y: vertex.y };
    if (!vertex.node || !port.clip) return { center, isInside: undefined, arrow };
    const isInside = vertex.node.appearance
      ? outlineWithLoops(this.graph, vertex, port.box)
      : insideTest(vertex.node, sizing.rankDirection, port.box);
    return { center, isInside, arrow };
  }
}
