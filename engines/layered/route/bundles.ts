/** Groups the links that share a route, in the order in which they are routed. */

import type { LayeredGraph } from "../draft/mod.ts";
import { comparePorts, Link } from "../draft/elements.ts";
import type { Arrangement } from "../position/mod.ts";

export interface Bundle {
  readonly links: readonly Link[];
  /** The edge whose links stand for all of them. */
  readonly main: Link;
}

interface Entry {
  readonly link: Link;
  readonly main: Link;
  /** Whether the link starts a chain, rather than being flat or a passenger. */
  readonly leads: boolean;
}

/** Whether a link points up, or to the left. */
export function isBackward({ tail, head }: Link): boolean {
  return tail.rank === head.rank ? tail.order > head.order : tail.rank > head.rank;
}

/** The link itself if it points down or to the right, and otherwise a copy that does. */
export function forward(link: Link): Link {
  if (!isBackward(link)) return link;
  const reversed = new Link(link.head, link.tail, "segment");
  reversed.tailPort = link.headPort;
  reversed.headPort = link.tailPort;
  reversed.label = link.label;
  reversed.deputy = link.deputy;
  reversed.origin = link;
  return reversed;
}

/** Loops come first, then flat edges, then short and upright ones: earlier routes get more room. */
export function findBundles({ graph, adjacentLinks }: Arrangement): Bundle[] {
  const entries = listEntries(graph);
  const listed = new Set(entries.filter(({ leads }) => !leads).map(({ link }) => link));
  // Graphviz knows the direction only of the links that it lists.
  const portsOf = ({ link, main }: Entry): Link =>
    link.hasPort ? forward(link) : listed.has(main) ? forward(main) : main;
  const byPorts = (a: Entry, b: Entry): number => {
    const [first, second] = [portsOf(a), portsOf(b)];
    return comparePorts(first.tailPort, second.tailPort) ||
      comparePorts(first.headPort, second.headPort);
  };
  entries.sort((a, b) =>
    urgency(b.link) - urgency(a.link) ||
    Math.abs(a.main.tail.rank - a.main.head.rank) - Math.abs(b.main.tail.rank - b.main.head.rank) ||
    Math.abs(a.main.tail.x - a.main.head.x) - Math.abs(b.main.tail.x - b.main.head.x) ||
    a.main.sequence - b.main.sequence ||
    byPorts(a, b) ||
    Number(b.leads) - Number(a.leads) ||
    a.link.sequence - b.link.sequence
  );

  const joins = (first: Entry, next: Entry): boolean => {
    if (first.main !== next.main) return false;
    if (adjacentLinks.has(first.link)) return true;
    const needsOwnRoute = urgency(first.link) === FLAT && first.link.label !== next.link.label;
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

function urgency(link: Link): number {
  if (link.tail === link.head) return link.hasPort ? 2 : 3;
  return link.isFlat ? FLAT : 0;
}

function listEntries(graph: LayeredGraph): Entry[] {
  const entries: Entry[] = [];
  const list = (link: Link, leads: boolean): void => {
    entries.push({ link, main: link.lastDeputy.root, leads });
  };
  for (const { vertices } of graph.layers()) {
    for (const vertex of vertices) {
      if (vertex.isVirtual && !vertex.isJunction) continue;
      for (const link of vertex.outgoing) if (isDrawn(link)) list(link, true);
      for (const link of vertex.flatOutgoing) list(link, false);
      for (const link of vertex.passengers) list(link, false);
    }
  }
  return entries;
}
