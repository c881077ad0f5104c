/** `samehead` and `sametail`: edges meet a node at one point, in their mean direction. */

import { clipEnd } from "../../../core/math/bezier.ts";
import {
  add,
  ORIGIN,
  type Point,
  scaled,
  subtract,
  thirdOfTheWay,
} from "../../../core/math/geometry.ts";
import { hypot } from "../../../core/math/hypot.ts";
import { round } from "../../../core/math/rounding.ts";
import { CENTER_PORT, type Port } from "../../../core/model/drawn/shape.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";
import { outlineWithLoops } from "./outline.ts";

export function sharePorts(graph: LayeredGraph): void {
  const declared = graph.problem.sizing.graph.defaults.edge;
  if (!declared.has("samehead") && !declared.has("sametail")) return;
  for (const vertex of graph.nodes) {
    for (const end of ["head", "tail"] as const) {
      const ending = graph.edgesAt(vertex)
        .filter((link) => link[end] === vertex && link.tail !== link.head);
      const groups = groupBy(ending, ({ edge }) => edge.source.attributes.text(`same${end}`));
      for (const [name, links] of groups) {
        if (name === "" || links.length < 2) continue;
        const others = links.map(({ tail, head }) => end === "head" ? tail : head);
        const port = portTowards(graph, vertex, others);
        for (const link of links) setPort(link, vertex, port);
      }
    }
  }
}

function unit({ x, y }: Point): Point {
  const length = hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

function portTowards(graph: LayeredGraph, vertex: Vertex, others: readonly Vertex[]): Port {
  const direction = unit(others.map((other) => unit(subtract(other, vertex))).reduce(add, ORIGIN));
  const far = Math.max(
    vertex.leftWidth + vertex.reach,
    vertex.height + graph.problem.separation.ranks,
  );
  // The port often lies halfway between integers. It rounds as Graphviz's does only if the sums
  // are done in the graph's coordinates, and not from the vertex.
  const fromVertex = (point: Point): Point => subtract(point, vertex);
  const end = add(vertex, scaled(direction, far));
  const ray = [
    ORIGIN,
    fromVertex(thirdOfTheWay(vertex, end)),
    fromVertex(thirdOfTheWay(end, vertex)),
    fromVertex(end),
  ] as const;
  const isInside = outlineWithLoops(graph, vertex, undefined);
  const [border] = clipEnd(ray, isInside(ORIGIN) ? "start" : "end", isInside);
  const { x, y } = fromVertex(add(vertex, border));
  return { ...CENTER_PORT, offset: { x: round(x), y: round(y) }, defined: true, clip: false };
}

/** Gives the port to the edge, to the links that stand for it, and to the ends of their chains. */
function setPort(edge: Link, vertex: Vertex, port: Port): void {
  const follow = (start: Link, next: (link: Link) => readonly Link[] | false): void => {
    for (let link: Link | undefined = start; link;) {
      if (link.head === vertex) link.headPort = port;
      if (link.tail === vertex) link.tailPort = port;
      const onward: readonly Link[] | false = link.kind === "segment" && next(link);
      link = onward && onward.length === 1 ? onward[0] : undefined;
    }
  };
  for (let link: Link | undefined = edge; link; link = link.deputy) {
    follow(link, ({ head }) => head.isVirtual && head.outgoing);
    follow(link, ({ tail }) => tail.isVirtual && tail.incoming);
  }
}
