/** `samehead` and `sametail`: edges meet a node at one point, in their mean direction. */

import { clipEnd } from "../../../core/math/bezier.ts";
import {
  add,
  ORIGIN,
  type Point,
  scaled,
  subtract,
  thirdOfTheWay,
  unit,
} from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import { CENTER_PORT, type Port } from "../../../core/model/drawn/shape.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Link, NodeVertex, Vertex } from "../graph.ts";
import type { Ports } from "./ports.ts";
import type { Router } from "./router.ts";

export function sharePorts(router: Router): void {
  const { graph, ports } = router;
  if (!graph.problem.sharesPorts) return;
  for (const vertex of graph.nodes) {
    for (const end of ["head", "tail"] as const) {
      const ending = graph.edgesAt(vertex)
        .filter((link) => link[end] === vertex && link.tail !== link.head);
      for (const [name, links] of groupBy(ending, ({ edge }) => edge.sharedPorts?.[end])) {
        if (!name || links.length < 2) continue;
        const others = links.map(({ tail, head }) => router.space.of(end === "head" ? tail : head));
        const port = portTowards(router, vertex, others);
        for (const link of links) setPort(ports, link, vertex, port);
      }
    }
  }
}

function portTowards(router: Router, vertex: NodeVertex, others: readonly Point[]): Port {
  const center = router.space.of(vertex);
  const fromCenter = (point: Point): Point => subtract(point, center);
  const direction = unit(others.map((other) => unit(fromCenter(other))).reduce(add, ORIGIN));
  const far = Math.max(
    vertex.leftWidth + center.rightExtent,
    vertex.height + router.graph.problem.separation.ranks,
  );
  // The port often lies halfway between integers. It rounds as Graphviz's does only if the sums
  // are done in the graph's coordinates, and not from the centre.
  const end = add(center, scaled(direction, far));
  const ray = [
    ORIGIN,
    fromCenter(thirdOfTheWay(center, end)),
    fromCenter(thirdOfTheWay(end, center)),
    fromCenter(end),
  ] as const;
  const isInside = router.outline(vertex, "sharing");
  const [border] = clipEnd(ray, isInside(ORIGIN) ? "start" : "end", isInside);
  const { x, y } = fromCenter(add(center, border));
  return { ...CENTER_PORT, offset: { x: round(x), y: round(y) }, defined: true, clip: false };
}

/** Gives the port to the edge, to the links that stand for it, and to the ends of their chains. */
function setPort(ports: Ports, edge: Link, vertex: Vertex, port: Port): void {
  const follow = (start: Link, next: (link: Link) => readonly Link[] | false): void => {
    for (let link: Link | undefined = start; link;) {
      if (link.head === vertex) ports.set(link, "head", port);
      if (link.tail === vertex) ports.set(link, "tail", port);
      const onward: readonly Link[] | false = link.kind === "segment" && next(link);
      link = onward && onward.length === 1 ? onward[0] : undefined;
    }
  };
  for (let link: Link | undefined = edge; link; link = link.representative) {
    follow(link, ({ head }) => head.isVirtual && head.outgoing);
    follow(link, ({ tail }) => tail.isVirtual && tail.incoming);
  }
}
