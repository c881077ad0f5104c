/** Fortune, "A Sweepline Algorithm for Voronoi Diagrams", Algorithmica 2, 1987. */

import { boundsOf, hypotDistance, type Point } from "../../../../core/math/geometry.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { bisect, type Bisector, bySweepOrder, isRightOf, meeting, type Ray } from "./bisector.ts";

/** Where two arcs of the beach line meet. Its two ends have no ray. */
class Breakpoint {
  previous: Breakpoint = this;
  next: Breakpoint = this;
  removed = false;
  /** When it runs into the next one. */
  collision: Collision | undefined;

  constructor(readonly ray?: Ray) {}
}

/** Its x and y are the top of the circle around `vertex`, which is where the sweep gets to it. */
interface Collision extends Point {
  readonly vertex: Point;
  readonly breakpoint: Breakpoint;
}

/** The edges of the Voronoi diagram of distinct sites, as they end. One that never does may come twice. */
export function voronoiEdges(sites: readonly Point[], meter: Meter): Bisector[] {
  return new Sweep(sites.toSorted(bySweepOrder), meter).run();
}

class Sweep {
  readonly #sites: readonly Point[];
  readonly #meter: Meter;
  readonly #edges: Bisector[] = [];
  /** The next one last. */
  readonly #collisions: Collision[] = [];
  readonly #first = new Breakpoint();
  readonly #last = new Breakpoint();
  /** By strip of x: a breakpoint that was lately found there. */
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
    const collisions = this.#collisions;
    const { left, right } = boundsOf(this.#sites);
    for (const site of this.#sites.slice(1)) {
      while (collisions.length > 0 && bySweepOrder(collisions.at(-1)!, site) <= 0) this.#collide();
      this.#meter.spend(this.#shortcuts.length + collisions.length);
      this.#addSite(site, this.#breakpointLeftOf(site, (site.x - left) / (right - left) || 0));
    }
    while (collisions.length > 0) this.#collide();
    for (let open = this.#first.next; open.ray; open = open.next) this.#edges.push(open.ray.line);
    return this.#edges;
  }

  #addSite(site: Point, before: Breakpoint): void {
    const line = bisect(this.#siteBeside(before, "right"), site);
    const left = insertAfter(before, { line, side: "left" });
    const right = insertAfter(left, { line, side: "right" });
    this.#foresee(before, site);
    this.#foresee(right, site);
  }

  #collide(): void {
    const { vertex, breakpoint } = this.#collisions.pop()!;
    const { previous, next } = breakpoint;
    const outer = [this.#siteBeside(breakpoint, "left"), this.#siteBeside(next, "right")];
    this.#forget(next);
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
    this.#foresee(previous, lower);
    this.#foresee(merged, lower);
  }

  #siteBeside({ ray }: Breakpoint, side: Ray["side"]): Point {
    return ray ? ray.line[ray.side === side ? "lower" : "upper"] : this.#sites[0];
  }

  /** Plans the collision with the next breakpoint, ahead of any other at the same place. */
  #foresee(breakpoint: Breakpoint, site: Point): void {
    const { ray, next } = breakpoint;
    const vertex = ray && next.ray && meeting(ray, next.ray);
    if (!vertex) return;
    this.#forget(breakpoint);
    const y = vertex.y + hypotDistance(vertex, site);
    const collision = { x: vertex.x, y, vertex, breakpoint };
    const place = this.#collisions.findLastIndex((other) => bySweepOrder(other, collision) >= 0);
    this.#collisions.splice(place + 1, 0, collision);
    breakpoint.collision = collision;
  }

  #forget(breakpoint: Breakpoint): void {
    if (!breakpoint.collision) return;
    this.#collisions.splice(this.#collisions.lastIndexOf(breakpoint.collision), 1);
    breakpoint.collision = undefined;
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
    if (isLeft(found)) { while (isLeft(found.next)) found = found.next; }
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
