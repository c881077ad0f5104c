/** Where edges without a port aim within a node, so that they meet it apart and in order. */

import { add, type Point } from "../../../core/math/geometry.ts";
import type { End, Slot } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";

/** The distance that is wanted between two aims. */
const AIM_GAP = 10;
/** How far an aim leans towards where its edge is going. */
const LEAN = 0.2;

/** For each end, the points from the node outwards that its route must start with. */
export type Leads = ReadonlyMap<End, readonly Point[]>;

export function aimEnds(places: Places): Leads {
  const leads = new Map<End, readonly Point[]>();
  for (const { slots, index } of places.grid.rows) {
    for (const slot of slots) {
      if (slot.ends.length === 0) continue;
      const center = { x: places.x[slot.id], y: places.bands[index].y };
      if (slot.kind === "anchor") {
        const { top, bottom } = places.boxes[slot.cluster.index];
        center.y = slot.ends[0].heading > 0 ? top : bottom;
      }
      for (const end of slot.ends) {
        leads.set(
          end,
          end.lead.length > 0 ? end.lead.map((point) => add(point, center)) : [center],
        );
      }
      if (!slot.node!.drawn) continue;
      for (const heading of [1, -1]) {
        const free = slot.ends.filter((end) => end.heading === heading && end.lead.length === 0);
        if (free.length > 0) spread(places, slot, free, center, leads);
      }
    }
  }
  return leads;
}

function spread(
  places: Places,
  slot: Slot,
  ends: End[],
  center: Point,
  leads: Map<End, readonly Point[]>,
): void {
  const { x, grid: { graph } } = places;
  // An arch leaves outside the edges to other rows, and a short one outside a long one.
  const keyOf = ({ next }: End): number =>
    next.row === slot.row ? 1e9 / (next.order - slot.order) : next.order;
  // Of arches between the same two nodes, each later one is higher, and so leaves further out.
  const tieOf = ({ next, beside }: End): number =>
    next.row === slot.row && next.order > slot.order ? -beside[0] : beside[0];
  ends.sort((a, b) => keyOf(a) - keyOf(b) || tieOf(a) - tieOf(b));
  const together = (a: End, b: End): boolean =>
    (a.sharedPort !== "" && a.sharedPort === b.sharedPort) ||
    (graph.problem.concentrate && b.next.isJoined && b.next.order === a.next.order + 1);
  const groups: End[][] = [];
  for (const [index, end] of ends.entries()) {
    const shared = end.sharedPort && groups.find(([first]) => together(first, end));
    if (shared) shared.push(end);
    else if (index > 0 && together(ends[index - 1], end)) groups[groups.length - 1].push(end);
    else groups.push([end]);
  }

  const [low, high] = rangeOf(places, slot, ends[0].heading, groups.length);
  const wanted = groups.map((group) =>
    LEAN * (group.reduce((sum, { next }) => sum + x[next.id], 0) / group.length - center.x)
  );
  const gap = Math.min(AIM_GAP, (high - low) / Math.max(groups.length - 1, 1));
  // An edge that can be upright hardly gives way.
  const weights = wanted.map((offset) => Math.abs(offset) < 0.2 ? 100 : 1);
  spaceOut(wanted, gap, low, high, weights).forEach((offset, index) => {
    const aim = { x: center.x + offset, y: center.y };
    const isShared = groups[index].length > 1 && groups[index][0].sharedPort !== "";
    const outside = { x: aim.x, y: aim.y + ends[0].heading * (slot.obstacles[0].box.top + 2) };
    for (const end of groups[index]) leads.set(end, isShared ? [aim, outside] : [aim]);
  });
}

/** The offsets from a node's centre that are well inside it, and clear of the titles above it. */
function rangeOf(places: Places, slot: Slot, heading: number, count: number): [number, number] {
  const { shape } = slot.node!.drawn!;
  const [{ box: { right, top }, squareness }] = slot.obstacles;
  const isPlain = squareness > 0.2 && squareness < 1 || shape.kind === "record" ||
    (shape.kind === "polygon" && shape.rectangular && !shape.fixedShape);
  const crowded = Math.min(AIM_GAP * (count - 1), (isPlain ? 0.75 : 0.2) * right);
  const half = Math.max(isPlain ? 0.8 * (right - top) : 0, crowded);
  let [low, high] = [-half, half];
  const center = places.x[slot.id];
  for (
    let cluster = slot.cluster;
    cluster.parent && !places.grid.sideways;
    cluster = cluster.parent
  ) {
    const title = places.titles[cluster.index];
    const isAhead = title && places.grid.spans[cluster.index][heading > 0 ? 0 : 1] === slot.row &&
      Math.sign(title.top - places.bands[slot.row.index].y) === heading;
    if (!isAhead) continue;
    if (title.right <= center) low = Math.min(Math.max(low, title.right + 6 - center), 0);
    if (title.left >= center) high = Math.max(Math.min(high, title.left - 6 - center), 0);
  }
  return [low, high];
}

/** The values nearest to those wanted that ascend by at least `gap` and lie between the limits. */
export function spaceOut(
  wanted: readonly number[],
  gap: number,
  low: number,
  high: number,
  weights: readonly number[] = [],
): number[] {
  // With the gaps taken out this is isotonic regression, which pools neighbours that are out of order.
  const pools: { mean: number; weight: number; count: number }[] = [];
  wanted.forEach((value, index) => {
    const target = Math.max(low, Math.min(high, value)) - gap * index;
    const pool = { mean: target, weight: weights[index] ?? 1, count: 1 };
    while (pools.length > 0 && pools[pools.length - 1].mean > pool.mean) {
      const { mean, weight, count } = pools.pop()!;
      pool.mean = (pool.mean * pool.weight + mean * weight) / (pool.weight + weight);
      pool.weight += weight;
      pool.count += count;
    }
    pools.push(pool);
  });
  const highest = high - gap * (wanted.length - 1);
  const values: number[] = [];
  for (const { mean, count } of pools) {
    const base = Math.max(low, Math.min(highest, mean));
    for (let each = 0; each < count; each++) values.push(base + gap * values.length);
  }
  return values;
}
