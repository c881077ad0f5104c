/**
 * The second simulation, which moves bodies apart now that they have sizes. Every pair repels, an
 * overlapping pair more strongly, until no pair overlaps. Matches Graphviz's `fdp_xLayout`, and
 * sums forces in the same order, since the rounding decides the picture.
 */

import { Attributes } from "../../core/model/source/attributes.ts";
import { readNodeMarginInInches, readOverlapMode, removeOverlaps } from "../shared/overlap/mod.ts";
import { copyPlane, withDimensions } from "../shared/sparse/points.ts";
import { cool, type Simulation, usualTemperature } from "./simulation.ts";
import { SolidField } from "./solid_field.ts";
import type { Relaxed } from "./springs.ts";

const USUAL_OVERLAP = "9:prism";

/**
 * Removes overlaps as the `overlap` attribute asks. `9:prism` means up to nine tries at the
 * simulation, and then the method prism if bodies still overlap.
 *
 * @param all The region's attributes. As in Graphviz, only `overlap` and `sep` have any effect.
 */
export function expand(system: Relaxed, all: Attributes, simulation: Simulation): void {
  const { bodies, springs, positions } = system;
  if (bodies.length < 2) return;
  const { context, random, settings } = simulation;
  const declared = new Map([...all.declared].filter(([name]) => /^(overlap|sep)$/.test(name)));
  const attributes = new Attributes(declared, all.inherited, all.own);
  const [, tries = "", method] = /^(?:(?:(\d+)[^:]*)?:)?(.*)/s
    .exec(attributes.text("overlap", USUAL_OVERLAP))!;
  if (Number(tries) > 0) {
    const field = new SolidField(system, readNodeMarginInInches(attributes), random);
    const isClear = simulate(system, field, Number(tries), simulation);
    field.store(positions);
    if (isClear) return;
  }

  const scene = { attributes, bodies, ties: springs, directed: true, random };
  const mode = readOverlapMode(attributes, context.warn, method);
  // With `dim` above 2, prism works in that many dimensions, which changes its x and y too.
  const plane = { dimensions: 2, coordinates: positions };
  const space = withDimensions(plane, settings.dimensions);
  removeOverlaps({ ...scene, positions: space.coordinates }, context, mode);
  copyPlane(space, plane);
}

/** Each try has longer springs than the last, to make more room. Returns whether none overlap. */
function simulate(
  system: Relaxed,
  field: SolidField,
  tries: number,
  simulation: Simulation,
): boolean {
  const { settings: { springLength }, context: { meter } } = simulation;
  const { bodies: { length: count }, stepCount } = system;
  if (!field.hasOverlap(meter)) return true;
  for (let attempt = 0, length = springLength; attempt < tries; attempt++, length += springLength) {
    const hottest = system.temperature || usualTemperature(length, count);
    if (hottest === 0 || stepCount === 0) break;
    for (let step = 0; step < stepCount; step++) {
      if (!field.findForces(length, meter)) return true;
      field.move(cool(hottest, step, stepCount));
    }
  }
  return false;
}
