/** Groups the links that share a route, in the order in which they are routed. */

import { comparePorts, type LayeredGraph, type Link } from "../graph.ts";
import type { Leg, Ports } from "./ports.ts";
import type { Router } from "./router.ts";

export interface Bundle {
  readonly links: readonly Link[];
  /** The edge whose links stand for all of them. */
  readonly main: Link;
}

interface Entry {
  readonly link: Link;
  readonly main: Link;
  /** Whether the link starts a chain, rather than being flat, a loop or a parallel. */
  readonly leads: boolean;
  readonly urgency: number;
}

/** Loops come first, then flat edges, then short and upright ones: earlier routes get more room. */
export function findBundles({ graph, coordinates, ports, accidents }: Router): Bundle[] {
  const entries = listEntries(graph, ports);
  const { x, adjacentLinks } = coordinates;
  const chainless = new Set(entries.filter(({ leads }) => !leads).map(({ link }) => link));
  const portsOf = ({ link, main }: Entry): Leg => {
    if (ports.anyDefined(link)) return ports.forward(link);
    return accidents.comparesPortsUnreversed && !chainless.has(main) ? main : ports.forward(main);
  };
  const byPorts = (a: Entry, b: Entry): number => {
    const [first, second] = [portsOf(a), portsOf(b)];
    return comparePorts(ports.at(first, "tail"), ports.at(second, "tail")) ||
      comparePorts(ports.at(first, "head"), ports.at(second, "head"));
  };
  entries.sort((a, b) =>
    b.urgency - a.urgency ||
    Math.abs(a.main.tail.rank - a.main.head.rank) - Math.abs(b.main.tail.rank - b.main.head.rank) ||
    Math.abs(x[a.main.tail.id] - x[a.main.head.id]) -
      Math.abs(x[b.main.tail.id] - x[b.main.head.id]) ||
    a.main.sequence - b.main.sequence ||
    byPorts(a, b) ||
    Number(b.leads) - Number(a.leads) ||
    a.link.sequence - b.link.sequence
  );

  const joins = (first: Entry, next: Entry): boolean => {
    if (first.main !== next.main) return false;
    if (adjacentLinks.has(first.link)) return true;
    const needsOwnRoute = first.urgency === FLAT && first.link.label !== next.link.label;
    return !next.leads && !needsOwnRoute && byPorts(first, next) === 0;
  };
  const bundles: Bundle[] = [];
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    while (end < entries.length && joins(entries[start], entries[end])) end++;
    bundles.push({
      links: entries.slice(start, end).map(({ link }) => link),
      main: entries[start].main,
    });
  }
  return bundles.filter(({ links }) => links.some(isDrawn));
}

/** An order link that was merged into an edge takes a place in its bundle, but is not drawn. */
export function isDrawn({ kind }: Link): boolean {
  return kind !== "order";
}

const FLAT = 1;

function urgencyOf(link: Link, ports: Ports): number {
  if (link.tail === link.head) return ports.anyDefined(link) ? 2 : 3;
  return link.isFlat ? FLAT : 0;
}

function listEntries(graph: LayeredGraph, ports: Ports): Entry[] {
  const entries: Entry[] = [];
  const list = (link: Link, leads: boolean): void => {
    entries.push({
      link,
      main: link.lastRepresentative.original,
      leads,
      urgency: urgencyOf(link, ports),
    });
  };
  for (const vertices of graph.layers()) {
    for (const vertex of vertices) {
      if (vertex.isVirtual && !vertex.isJunction) continue;
      for (const link of vertex.outgoing) if (isDrawn(link)) list(link, true);
      for (const link of vertex.flatOutgoing) list(link, false);
      for (const link of vertex.parallels) list(link, false);
      for (const link of vertex.loops) list(link, false);
    }
  }
  return entries;
}
