/** The attributes `normalize` and `scale`, which move a layout as a whole. */

import { atan2, cos, sin } from "../../../core/math/trigonometry.ts";
import { leadingNumber, scanNumbers, truthValue } from "../../../core/model/values/scan.ts";
import { dimensionsOf, type OverlapProblem } from "./problem.ts";

/**
 * Puts the first node at the origin, and turns the first edge to the angle that `normalize` gives.
 * Returns whether anything moved.
 */
export function applyNormalize(problem: OverlapProblem): boolean {
  const { attributes, positions, ties: [first] } = problem;
  const text = attributes.text("normalize");
  const degrees = leadingNumber(text) ?? (truthValue(text) ? 0 : undefined);
  if (degrees === undefined) return false;

  const stride = dimensionsOf(problem);
  const [startX, startY] = positions;
  for (let i = 0; i < positions.length; i += stride) {
    positions[i] -= startX;
    positions[i + 1] -= startY;
  }
  const shifted = startX !== 0 || startY !== 0;
  if (!first) return shifted;

  const [tailX, tailY] = positions.subarray(first.tail * stride);
  const [headX, headY] = positions.subarray(first.head * stride);
  const turn = withinHalfTurn(degrees) / 180 * Math.PI - atan2(headY - tailY, headX - tailX);
  if (turn === 0) return shifted;
  const cosine = cos(turn);
  const sine = sin(turn);
  for (let i = 0; i < positions.length; i += stride) {
    const x = positions[i] - tailX;
    const y = positions[i + 1] - tailY;
    positions[i] = x * cosine - y * sine + tailX;
    positions[i + 1] = x * sine + y * cosine + tailY;
  }
  return true;
}

function withinHalfTurn(degrees: number): number {
  const rest = degrees % 360;
  return rest > 180 ? rest - 360 : rest <= -180 ? rest + 360 : rest;
}

/** Applies the `scale` attribute, and returns whether it had an effect. */
export function applyScale(problem: OverlapProblem): boolean {
  const [x = 1, y = x] = scanNumbers(problem.attributes.text("scale"), 2).values;
  if (Math.min(Math.abs(x), Math.abs(y)) < 1e-9 || (x === 1 && y === 1)) return false;
  stretch(problem, x, y);
  return true;
}

export function stretch(problem: OverlapProblem, x: number, y: number): void {
  const { positions } = problem;
  for (let i = 0, stride = dimensionsOf(problem); i < positions.length; i += stride) {
    positions[i] *= x;
    positions[i + 1] *= y;
  }
}
