/**
 * Greedy placement of external labels. A *site* is a node, a placed label or a point on an edge,
 * and a *tag* is a label to put next to a site. Matches Graphviz's `placeLabels`.
 */

import { type Box, box, type Point, type Size } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { RTree } from "./r_tree.ts";

/** A rectangle or a point, by its lower left corner. */
export interface Site {
  readonly corner: Point;
  readonly size: Size;
  readonly tag: Tag | undefined;
}

/** A label that is to touch its site. Until it is placed, `corner` is the last place tried. */
export interface Tag {
  corner: Point;
  readonly size: Size;
  placed: boolean;
}

/** How many steps a tag takes when it slides along the bottom of its site. */
const SLIDE_STEPS = 8;

/** @param force Whether a tag with no free position is placed where it overlaps least. */
export function placeTags(sites: readonly Site[], force: boolean, meter: Meter): void {
  const placer = new TagPlacer(sites, meter);
  for (const site of sites) if (site.tag) placer.place(site, site.tag, force);
}

class TagPlacer {
  readonly #index: RTree<Site>;
  /** The sites that have no area, from left to right. */
  readonly #points: Site[];
  readonly #meter: Meter;
  /** The site that the current tag has overlapped most, over the positions tried so far. */
  #worstBlocker: Site | undefined;

  constructor(sites: readonly Site[], meter: Meter) {
    const extent = sites.reduce(
      (most, { corner, size }) => Math.max(most, corner.x + size.width, corner.y + size.height),
      1,
    );
    const entries = sites.map((item) => ({ item, box: reachOf(item) }));
    this.#index = new RTree(entries, round(extent), meter);
    this.#points = sites.filter(({ size }) => !(size.width > 0 && size.height > 0))
      .sort((a, b) => a.corner.x - b.corner.x);
    this.#meter = meter;
  }

  place(site: Site, tag: Tag, force: boolean): void {
    this.#worstBlocker = undefined;
    let best = { corner: tag.corner, area: Infinity };
    for (const corner of this.#candidates(site, tag)) {
      tag.corner = corner;
      const area = this.#coveredArea(site, tag);
      tag.placed = area === 0 && !this.#coversPoint(site, tag);
      if (tag.placed) return;
      if (area < best.area) best = { corner, area };
    }
    tag.placed = force || best.area === 0;
    if (tag.placed) tag.corner = best.corner;
  }

  /** Lower left corners for the tag, in order of preference. */
  *#candidates({ corner: { x, y }, size }: Site, tag: Tag): Generator<Point> {
    const left = x - tag.size.width;
    const right = x + size.width;
    const below = y - tag.size.height;
    const above = y + size.height;
    yield* [{ x: left, y: above }, { x: left, y }, { x: left, y: below }];
    yield* [{ x, y: above }, { x, y: below }];
    yield* [{ x: right, y: above }, { x: right, y }, { x: right, y: below }];
    if (!this.#worstBlocker) return;
    const stride = (2 * tag.size.width + size.width) / SLIDE_STEPS;
    for (let step = 0, at = right; step <= SLIDE_STEPS && at >= left; step++, at -= stride) {
      yield { x: at, y: below };
    }
  }

  #coveredArea(site: Site, tag: Tag): number {
    const area = roundedBox(tag);
    const neighbors = this.#index.search(area);
    this.#meter.spend(neighbors.length + 1);
    let sum = 0;
    for (const other of neighbors) {
      if (other === site) continue;
      sum += this.#overlapCost(area, other, other);
      if (other.tag?.placed) sum += this.#overlapCost(area, other, other.tag);
    }
    return sum;
  }

  /** As in Graphviz: the overlap's area, or the area shared with `#worstBlocker` if larger. */
  #overlapCost(area: Box, owner: Site, part: Site | Tag): number {
    const own = commonArea(area, part);
    if (own === 0) return 0;
    const worstBlocker = this.#worstBlocker;
    const worst = worstBlocker &&
      Math.max(commonArea(area, worstBlocker), commonArea(area, worstBlocker.tag ?? worstBlocker));
    if (worst && worst > own) return worst;
    this.#worstBlocker = owner;
    return own;
  }

  #coversPoint(site: Site, { corner: { x, y }, size }: Tag): boolean {
    const points = this.#points;
    let first = 0;
    for (let end = points.length; first < end;) {
      const middle = (first + end) >> 1;
      if (points[middle].corner.x > x) end = middle;
      else first = middle + 1;
    }
    for (let i = first; i < points.length && points[i].corner.x < x + size.width; i++) {
      const { corner } = points[i];
      if (points[i] !== site && corner.y > y && corner.y < y + size.height) return true;
      this.#meter.spend(1);
    }
    return false;
  }
}

/** A box that holds the site and every place that its tag can take. */
function reachOf({ corner: { x, y }, size, tag }: Site): Box {
  const { width, height } = tag?.size ?? { width: 0, height: 0 };
  return box(
    Math.floor(x - width),
    Math.floor(y - height),
    Math.ceil(x + size.width + width),
    Math.ceil(y + size.height + height),
  );
}

function roundedBox({ corner: { x, y }, size }: Site | Tag): Box {
  return box(round(x), round(y), round(x + size.width), round(y + size.height));
}

function commonArea(area: Box, { corner: { x, y }, size }: Site | Tag): number {
  const width = Math.min(area.right, round(x + size.width)) - Math.max(area.left, round(x));
  const height = Math.min(area.top, round(y + size.height)) - Math.max(area.bottom, round(y));
  return width > 0 && height > 0 ? width * height : 0;
}
