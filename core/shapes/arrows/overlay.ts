import type { Arrow, ArrowPart, ArrowShape } from "../../model/drawn/shape.ts";

/** By Graphviz's code for each shape, less one. */
const CODED_SHAPES: readonly ArrowShape[] = [
  "normal",
  "crow",
  "tee",
  "box",
  "diamond",
  "dot",
  "curve",
  "gap",
];

/**
 * The one arrowhead of two edges that `concentrate` draws as one. Graphviz takes the bitwise union
 * of their codes, so two different shapes give a third, or none.
 */
export function overlayArrows(a: Arrow | undefined, b: Arrow | undefined): Arrow | undefined {
  if (!a || !b) return a ?? b;
  if (a.parts.length < b.parts.length) return overlayArrows(b, a);
  const codeOf = (part: ArrowPart): number => CODED_SHAPES.indexOf(part.shape) + 1;
  const parts = a.parts.flatMap((part, i) => {
    const other = b.parts[i] ?? part;
    const shape = CODED_SHAPES[(codeOf(part) | codeOf(other)) - 1];
    return !shape ? [] : {
      shape,
      inverted: part.inverted || other.inverted,
      open: part.open || other.open,
      left: part.left || other.left,
      right: part.right || other.right,
    };
  });
  return { parts };
}
