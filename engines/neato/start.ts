/** Where the nodes stand before the layout begins. */

import { Drand48 } from "../../math/random/drand48.ts";
import { cos, sin } from "../../math/trigonometry.ts";
import { leadingNumber, scanNumbers } from "../../model/scan.ts";
import type { SourceNode } from "../../model/source_graph.ts";
import type { Job } from "./problem.ts";

export interface Position {
  /** One for each dimension, in inches. */
  readonly coordinates: readonly number[];
  readonly pinned: boolean;
}

/** A node's `pos`, `z` and `pin`. Further dimensions are drawn at random. */
export function readPosition(
  { attributes, givenName }: SourceNode,
  job: Job,
): Position | undefined {
  const { dimensions, inputScale } = job.settings;
  const text = attributes.text("pos");
  if (!text) return undefined;
  const { values, rest } = scanNumbers(text, Math.min(dimensions, 3));
  if (values.length < 2) {
    const cause = `pos "${text}" of node "${givenName}" is ignored; it needs two numbers`;
    return void job.context.warn("attribute", cause, attributes.place("pos"));
  }
  const z = leadingNumber(attributes.text("z"));
  if (z !== undefined && dimensions > 2) values[2] ??= z;
  return {
    coordinates: completed(values.map((value) => value / inputScale), job.graph.nodes.length, job),
    pinned: rest[0] === "!" || attributes.flag("pin"),
  };
}

/** Seeds the generator, and finds a position for each node unless the mode is to find its own. */
export function startingPositions(
  given: readonly (Position | undefined)[],
  job: Job,
): readonly (Position | undefined)[] {
  const { start, seed } = job.settings;
  const fixed = start === "regular" ? onCircle(given.length, job) : given;
  job.drand = new Drand48(seed);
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
