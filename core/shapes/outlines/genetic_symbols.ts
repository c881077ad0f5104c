/** The symbols of the Synthetic Biology Open Language. Most sit on a line that stands for DNA. */

import { midpoint, type Point } from "../../math/geometry.ts";
import type { Figure } from "../../model/drawn/shape.ts";
import { polygon, polyline } from "./figures.ts";
import type { DrawSymbol, Frame } from "./frame.ts";

/** Points from pairs of coordinates, in eighths of the frame's unit from (`x`, its middle). */
function plot({ center, unit }: Frame, eighths: readonly number[], x = center.x): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < eighths.length; i += 2) {
    points.push({ x: x + unit.x * eighths[i] / 8, y: center.y + unit.y * eighths[i + 1] / 8 });
  }
  return points;
}

function strand(frame: Frame, from = frame.topLeft.x, to = frame.topRight.x): Figure {
  return polyline({ x: from, y: frame.center.y }, { x: to, y: frame.center.y });
}

/** A piece of one strand, just above or just below the line. */
function piece(
  frame: Frame,
  level: "above" | "below",
  from: number,
  to: number,
  x?: number,
): Figure {
  const [low, high] = level === "above" ? [1, 5] : [-5, -1];
  return polygon(plot(frame, [from, low, to, low, to, high, from, high], x));
}

// deno-fmt-ignore
const CROSS = [
  2, 4,  2, 5,  1, 6,  2, 7,  2, 8,  1, 8,  0, 7,  -1, 8,
  -2, 8,  -2, 7,  -1, 6,  -2, 5,  -2, 4,  -1, 4,  0, 5,  1, 4,
];
const OCTAGON = [1, 4, 2, 5, 2, 7, 1, 8, -1, 8, -2, 7, -2, 5, -1, 4];
const DASHED_STEM = [[0, 0, 0, 1], [0, 2, 0, 3]];

/** A head of fixed size on the middle of the strand, with the strokes of its stem. */
function marker(frame: Frame, head: readonly number[], stem: readonly number[][] = []): Figure[] {
  const strokes = stem.map((stroke) => polyline(...plot(frame, stroke)));
  return [polygon(plot(frame, head)), ...strokes, strand(frame)];
}

/** The measures that the block arrows share. */
function blockArrow({ topRight, topLeft, bottomLeft, bottomRight, top, unit }: Frame) {
  const inset = unit.y / 2;
  return {
    inset,
    /** The shaft's corner at the left, and the level of its underside. */
    shoulder: { x: topLeft.x, y: topLeft.y - inset },
    underside: bottomLeft.y + inset,
    /** Where a head that points right, or left, meets the shaft. */
    rightNeck: top.start.x - unit.x / 2,
    leftNeck: top.end.x + unit.x / 2,
    rightTip: { x: topRight.x, y: midpoint(topRight, bottomRight).y },
  };
}

function rightArrow(
  frame: Frame,
  tail: (leftNeck: number, underside: number) => Point[],
): Figure[] {
  const { inset, shoulder, underside, rightNeck: x, leftNeck, rightTip } = blockArrow(frame);
  return [polygon([
    { x, y: frame.top.start.y - inset },
    shoulder,
    ...tail(leftNeck, underside),
    { x, y: underside },
    { x, y: frame.bottomRight.y },
    rightTip,
    { x, y: frame.topRight.y },
  ])];
}

function leftArrow(
  frame: Frame,
  tail: (rightNeck: number, underside: number) => Point[],
): Figure[] {
  const { topRight, topLeft, bottomLeft, bottomRight, top, center } = frame;
  const { inset, underside, leftNeck: x, rightNeck } = blockArrow(frame);
  return [polygon([
    { x: topRight.x, y: topRight.y - inset },
    { x, y: topRight.y - inset },
    { x, y: top.end.y },
    { x: topLeft.x, y: center.y },
    { x, y: bottomLeft.y },
    { x, y: underside },
    ...tail(rightNeck, bottomRight.y + inset),
  ])];
}

export const GENETIC_SYMBOLS: Readonly<Record<string, DrawSymbol>> = {
  terminator: (frame) => marker(frame, [2, 0, 2, 4, 6, 4, 6, 8, -6, 8, -6, 4, -2, 4, -2, 0]),
  utr: (frame) => marker(frame, [6, 0, 6, 2, 2, 6, -2, 6, -6, 2, -6, 0]),
  ribosite: (frame) => marker(frame, CROSS, DASHED_STEM),
  rnastab: (frame) => marker(frame, OCTAGON, DASHED_STEM),
  proteasesite: (frame) => marker(frame, CROSS, [[0, 5, 0, 0]]),
  proteinstab: (frame) => marker(frame, OCTAGON, [[0, 4, 0, 0]]),

  promoter(frame) {
    const neck = frame.center.x + frame.width / 8;
    const foot = plot(frame, [0, 12, 0, 0, 4, 0, 4, 8], frame.center.x - frame.width / 4);
    const head = plot(frame, [0, 8, 0, 6, 8, 10, 0, 14], neck);
    return [polygon([...plot(frame, [0, 12], neck), ...foot, ...head]), strand(frame)];
  },

  primersite(frame) {
    const tail = plot(frame, [0, 6, 0, 2], frame.center.x - frame.width / 4);
    return [polygon([...plot(frame, [8, 2, 0, 10, 0, 6]), ...tail]), strand(frame)];
  },

  restrictionsite(frame) {
    const left = plot(frame, [0, 2, 0, 6, -4, 6, -4, -2], frame.center.x - frame.width / 8);
    const [first, ...right] = plot(
      frame,
      [4, 2, 0, -2, 0, -6, 4, -6],
      frame.center.x + frame.width / 8,
    );
    return [
      polygon([first, ...left, ...right]),
      strand(frame, frame.topLeft.x, left[3].x),
      strand(frame, first.x),
    ];
  },

  fivepoverhang(frame) {
    const { x } = frame.topLeft;
    return [
      piece(frame, "above", 0, 16, x),
      piece(frame, "below", 8, 16, x),
      strand(frame, x + 2 * frame.unit.x),
    ];
  },

  threepoverhang(frame) {
    const { topLeft, topRight: { x }, unit } = frame;
    const squared = { ...frame, unit: { x: unit.y, y: unit.y } };
    return [
      polygon(plot(squared, [0, 1, 0, 5, -16, 5, -16, 1], x)),
      polygon(plot(squared, [0, -5, 0, -1, -8, -1, -8, -5], x - unit.x)),
      strand(frame, topLeft.x, x - unit.x - unit.y),
    ];
  },

  noverhang: (frame) => [
    piece(frame, "above", -9, -1),
    piece(frame, "below", -9, -1),
    piece(frame, "below", 1, 9),
    piece(frame, "above", 1, 9),
    strand(frame, frame.center.x + frame.unit.x * 9 / 8),
    strand(frame, frame.center.x - frame.unit.x * 9 / 8, frame.topLeft.x),
  ],

  assembly: (frame) => [
    piece(frame, "above", -8, 8),
    piece(frame, "below", -8, 8),
    strand(frame, frame.center.x + frame.unit.x),
    strand(frame, frame.topLeft.x, frame.center.x - frame.unit.x),
  ],

  insulator(frame) {
    const squared = { ...frame, unit: { x: frame.unit.x, y: frame.unit.x } };
    const outer = plot(squared, [6, 6, 6, -6, -6, -6, -6, 6, 6, 6]);
    return [
      polygon(plot(squared, [4, 4, 4, -4, -4, -4, -4, 4])),
      polyline(...outer),
      strand(frame, outer[0].x),
      strand(frame, frame.topLeft.x, outer[2].x),
    ];
  },

  signature(frame) {
    const { topRight: { x }, topLeft, bottomLeft, top, unit } = frame;
    const { inset, shoulder, underside: y } = blockArrow(frame);
    const baseline = bottomLeft.y + unit.y * 3 / 4;
    return [
      polygon([{ x, y: top.start.y - inset }, shoulder, { x: bottomLeft.x, y }, { x, y }]),
      polyline(...plot(frame, [2, 1, 4, -1], topLeft.x)),
      polyline(...plot(frame, [2, -1, 4, 1], topLeft.x)),
      polyline({ x: topLeft.x + unit.x / 4, y: baseline }, { x: x - unit.x / 4, y: baseline }),
    ];
  },

  cds(frame) {
    const { x, y: top } = frame.top.start;
    const { inset, shoulder, underside: y, rightTip } = blockArrow(frame);
    return [
      polygon([{ x, y: top - inset }, shoulder, { x: frame.bottomLeft.x, y }, { x, y }, rightTip]),
    ];
  },

  rarrow: (frame) => rightArrow(frame, (_, y) => [{ x: frame.bottomLeft.x, y }]),
  larrow: (frame) => leftArrow(frame, (_, y) => [{ x: frame.topRight.x, y }]),
  rpromoter: (frame) =>
    rightArrow(frame, (x, y) => [frame.bottomLeft, { x, y: frame.bottomLeft.y }, { x, y }]),
  lpromoter: (frame) =>
    leftArrow(frame, (x, y) => [{ x, y }, { x, y: frame.bottomRight.y }, frame.bottomRight]),
};
