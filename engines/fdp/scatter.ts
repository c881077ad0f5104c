/** First positions for the bodies of a system. Matches Graphviz's `initPositions`. */

import { boundsOf, ORIGIN, type Point } from "../../core/math/geometry.ts";
import { Drand48 } from "../../core/math/random/drand48.ts";
import { atan2, cos, sin } from "../../core/math/trigonometry.ts";
import type { Settings } from "./settings.ts";
import { type Gate, otherEnd, springsAt, type System } from "./system.ts";

const SLACK = 1.2;

/** The room that a system starts in. */
export interface Arena {
  /** The origin of all positions during the first simulation. */
  readonly center: Point;
  /** Half of its width and height. */
  readonly reach: Point;
}

/** An arena that has room for every body, and holds those with a given position. */
export function arenaFor({ bodies }: System, { springLength }: Settings): Arena {
  const solidCount = bodies.filter(({ kind }) => kind !== "gate").length;
  const usual = SLACK * (springLength * (Math.sqrt(solidCount) + 1) / 2);
  const starts = bodies.flatMap(({ start }) => start ?? []);
  if (starts.length < 2) return { center: starts.at(0) ?? ORIGIN, reach: { x: usual, y: usual } };

  const { left, bottom, right, top } = boundsOf(starts);
  const { x, y } = withArea(SLACK * (right - left), SLACK * (top - bottom), usual);
  const diagonal = atan2(y, x);
  return {
    center: { x: (left + right) / 2, y: (bottom + top) / 2 },
    reach: { x: x / cos(diagonal), y: y / sin(diagonal) },
  };
}

/** Half the sides of a box, which is first enlarged to an area of at least (2 × `usual`)². */
function withArea(width: number, height: number, usual: number): Point {
  const area = 4 * usual * usual;
  const share = width * height / area;
  const divisor = 2 * Math.sqrt(Math.min(share, 1));
  if (share > 0) return { x: width / divisor, y: height / divisor };
  if (width > 0) return { x: width / 2, y: area / width / 2 };
  return height > 0 ? { x: area / height / 2, y: height / 2 } : { x: usual, y: usual };
}

/** Each body's x and y, from the arena's centre. */
export function scatter(system: System, arena: Arena, seed: number): Float64Array {
  const { center, reach } = arena;
  const random = new Drand48(seed);
  // Positions are measured from the centre, so adding it here is Graphviz's slip, kept to match.
  const onWall = ({ angle }: Gate): Point => (
    { x: reach.x * cos(angle) + center.x, y: reach.y * sin(angle) + center.y }
  );
  const points = system.bodies.map((body) => body.kind === "gate" ? onWall(body.gate) : body.start);
  const incident = system.isWalled ? springsAt(system) : [];
  system.bodies.forEach(({ kind, start }, body) => {
    if (kind === "gate") return;
    if (start) points[body] = { x: start.x - center.x, y: start.y - center.y };
    else if (system.isWalled) {
      const neighbors = incident[body].flatMap((spring) => points[otherEnd(spring, body)] ?? []);
      points[body] = among(neighbors, arena, random);
    } else {
      points[body] = { x: reach.x * (2 * random.next() - 1), y: reach.y * (2 * random.next() - 1) };
    }
  });
  return Float64Array.from(points.flatMap((point) => [point!.x, point!.y]));
}

/** The mean of the neighbours that have a position already, or a random spot within the wall. */
function among(neighbors: readonly Point[], { center, reach }: Arena, random: Drand48): Point {
  if (neighbors.length === 0) {
    const angle = 2 * Math.PI * random.next();
    const radius = 0.9 * random.next();
    return { x: radius * reach.x * cos(angle), y: radius * reach.y * sin(angle) };
  }
  const mean = neighbors.reduce((sofar, { x, y }, count) => (
    { x: (sofar.x * count + x) / (count + 1), y: (sofar.y * count + y) / (count + 1) }
  ));
  if (neighbors.length > 1) return mean;
  // A body must not start exactly on its only neighbour.
  return { x: 0.98 * mean.x + 0.1 * center.x, y: 0.9 * mean.y + 0.1 * center.y };
}
