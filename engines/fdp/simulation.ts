/** What fdp's two simulations share. */

import type { Point } from "../../core/math/geometry.ts";
import type { Rand } from "../../core/math/random/rand.ts";
import type { Context } from "../../core/model/context.ts";
import type { Settings } from "./settings.ts";

export interface Simulation {
  readonly settings: Settings;
  readonly context: Context;
  /** All regions draw from this one generator, so the order of their layouts matters. */
  readonly random: Rand;
}

/** A temperature limits how far a body moves in one step. It falls evenly to 0. */
export function cool(temperature: number, step: number, stepCount: number): number {
  return temperature * (stepCount - step) / stepCount;
}

export function usualTemperature(springLength: number, bodyCount: number): number {
  return springLength * Math.sqrt(bodyCount) / 5;
}

/** Two bodies in the same spot have no direction between them, so they are given a random one. */
export function randomOffset(random: Rand): Point {
  while (true) {
    const offset = { x: 5 - random.next() % 10, y: 5 - random.next() % 10 };
    if (offset.x !== 0 || offset.y !== 0) return offset;
  }
}
