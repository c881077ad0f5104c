/** The initial positions: from `pos`, on a circle, or at random, as `start` asks. */

import { cos, sin } from "../../core/math/trigonometry.ts";
import type { SourceNode } from "../../core/model/source/source_graph.ts";
import { leadingNumber } from "../../core/model/values/scan.ts";
import { type Position, readGivenPosition } from "../shared/settings/given_position.ts";
import type { Job } from "./problem.ts";

/** A node's `pos`, `z` and `pin`. Any further coordinates are random. */
export function readPosition(node: SourceNode, job: Job): Position | undefined {
  const { graph, settings: { dimensions, inputScale }, context } = job;
  const given = readGivenPosition(node, Math.min(dimensions, 3), inputScale, context);
  if (!given) return undefined;
  const z = leadingNumber(node.attributes.text("z"));
  if (z !== undefined && dimensions > 2) given.coordinates[2] ??= z / inputScale;
  return { ...given, coordinates: completed(given.coordinates, graph.nodes.length, job) };
}

/** Seeds the generator, and gives each node a position. `start=self` leaves that to the solver. */
export function startingPositions(
  given: readonly (Position | undefined)[],
  job: Job,
): readonly (Position | undefined)[] {
  const { start, seed } = job.settings;
  const fixed = start === "regular" ? onCircle(given.length, job) : given;
  job.drand.reseed(seed);
  return fixed.map((position) =>
    start === "self" ? undefined : position ?? { coordinates: completed([], 1, job), pinned: false }
  );
}

export function onCircle(count: number, job: Job): Position[] {
  let angle = 0;
  return Array.from({ length: count }, () => {
    const coordinates = completed([count * cos(angle), count * sin(angle)], count, job);
    angle += 2 * Math.PI / count;
    return { coordinates, pinned: false };
  });
}

function completed(coordinates: number[], range: number, { settings, drand }: Job): number[] {
  while (coordinates.length < settings.dimensions) coordinates.push(range * drand.next());
  return coordinates;
}
