/**
 * Computes a Voronoi diagram. Fortune, "A Sweepline Algorithm for Voronoi Diagrams", Algorithmica
 * 2, 1987.
 */

import { boundsOf, hypotDistance, type Point } from "../../../../core/math/geometry.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { bisect, type Bisector, bySweepOrder, isRightOf, meeting, type Ray } from "./bisector.ts";

/** Where two arcs of the beach line meet. The sentinels at the two ends of the line have no ray. */
class Breakpoint {
  previous: Breakpoint = this;
  next: Breakpoint = this;
  removed = false;
  /** The event at which it meets the next breakpoint. */
  event: CircleEvent | undefined;

  constructor(readonly ray?: Ray) {}
}

/** Two breakpoints meet at `vertex` when the sweep reaches (x, y), the top of its circle. */
interface CircleEvent extends Point {
  readonly vertex: Point;
  readonly breakpoint: Breakpoint;
}

/** The Voronoi edges of distinct sites, in order of completion. An unbounded one may come twice. */
export function voronoiEdges(sites: readonly Point[], meter: Meter): Bisector[] {
  return new Sweep(sites.toSorted(bySweepOrder), meter).run();
}

class Sweep {
  readonly #sites: readonly Point[];
  readonly #meter: Meter;
  readonly #edges: Bisector[] = [];
  /** Pending circle events, sorted so that the earliest is last. */
  readonly #events: CircleEvent[] = [];
  readonly #first = new Breakpoint();
  readonly #last = new Breakpoint();
  /** By vertical strip: a breakpoint recently found there, where the next search starts. */
  readonly #shortcuts: (Breakpoint | undefined)[];

  constructor(sites: readonly Point[], meter: Meter) {
    this.#sites = sites;
    this.#meter = meter;
    this.#first.next = this.#last;
    this.#last.previous = this.#first;
    const strips = 2 * Math.floor(Math.sqrt(sites.length + 4));
    this.#shortcuts = [this.#first, ...new Array(strips - 2), this.#last];
  }

  run(): Bisector[] {
    const events = this.#events;
    const { left, right } = boundsOf(this.#sites);
    for (const site of this.#sites.slice(1)) {
      while (events.length > 0 && bySweepOrder(events.at(-1)!, site) <= 0) {
        this.#handleCircleEvent();
      }
      this.#meter.spend(this.#shortcuts.length + events.length);
      this.#addSite(site, this.#breakpointLeftOf(site, (site.x - left) / (right - left) || 0));
    }
    while (events.length > 0) this.#handleCircleEvent();
    for (let open = this.#first.next; open.ray; open = open.next) this.#edges.push(open.ray.line);
    return this.#edges;
  }

  #addSite(site: Point, before: Breakpoint): void {
    const line = bisect(this.#siteBeside(before, "right"), site);
    const left = insertAfter(before, { line, side: "left" });
    const right = insertAfter(left, { line, side: "right" });
    this.#scheduleEvent(before, site);
    this.#scheduleEvent(right, site);
  }

  #handleCircleEvent(): void {
    const { vertex, breakpoint } = this.#events.pop()!;
    const { previous, next } = breakpoint;
    const outer = [this.#siteBeside(breakpoint, "left"), this.#siteBeside(next, "right")];
    this.#cancelEvent(next);
    for (const ended of [breakpoint, next]) {
      const { line, side } = ended.ray!;
      line[side] = vertex;
      if (line.left && line.right) this.#edges.push(line);
      ended.removed = true;
    }
    previous.next = next.next;

    const falls = outer[0].y > outer[1].y;
    const [lower, upper] = falls ? outer.reverse() : outer;
    const line = bisect(lower, upper);
    line[falls ? "left" : "right"] = vertex;
    const merged = insertAfter(previous, { line, side: falls ? "right" : "left" });
    this.#scheduleEvent(previous, lower);
    this.#scheduleEvent(merged, lower);
  }

  #siteBeside({ ray }: Breakpoint, side: Ray["side"]): Point {
    return ray ? ray.line[ray.side === side ? "lower" : "upper"] : this.#sites[0];
  }

  /** Schedules the meeting with the next breakpoint, before any other event at the same point. */
  #scheduleEvent(breakpoint: Breakpoint, site: Point): void {
    const { ray, next } = breakpoint;
    const vertex = ray && next.ray && meeting(ray, next.ray);
    if (!vertex) return;
    this.#cancelEvent(breakpoint);
    const y = vertex.y + hypotDistance(vertex, site);
    const event = { x: vertex.x, y, vertex, breakpoint };
    const place = this.#events.findLastIndex((other) => bySweepOrder(other, event) >= 0);
    this.#events.splice(place + 1, 0, event);
    breakpoint.event = event;
  }

  #cancelEvent(breakpoint: Breakpoint): void {
    if (!breakpoint.event) return;
    this.#events.splice(this.#events.lastIndexOf(breakpoint.event), 1);
    breakpoint.event = undefined;
  }

  /** @param share How far across all sites this one is, from 0 to 1. */
  #breakpointLeftOf(site: Point, share: number): Breakpoint {
    const shortcuts = this.#shortcuts;
    const strip = Math.min(Math.floor(share * shortcuts.length), shortcuts.length - 1);
    let found: Breakpoint | undefined;
    for (let offset = 0; !found || found.removed; offset = offset < 0 ? -offset : -offset - 1) {
      found = shortcuts[strip + offset];
    }
    const isLeft = (point: Breakpoint): boolean =>
      point.ray ? isRightOf(point.ray, site) : point === this.#first;
    if (isLeft(found)) {
      while (isLeft(found.next)) found = found.next;
    }
    while (!isLeft(found)) found = found.previous;
    if (strip > 0 && strip < shortcuts.length - 1) shortcuts[strip] = found;
    return found;
  }
}

function insertAfter(previous: Breakpoint, ray: Ray): Breakpoint {
  const added = new Breakpoint(ray);
  added.previous = previous;
  added.next = previous.next;
  added.next.previous = added;
  previous.next = added;
  return added;
}
