/** Finds room beside their edges for the labels that the engine kept no place for. */

import { boundsOf, type Box, boxAround, overlap, type Point } from "../../math/geometry.ts";
import type { DrawnEdge } from "../../model/drawing.ts";
import type { Meter } from "../../model/meter.ts";
import { labelSize, placeLabel } from "../../engines/routing/labels.ts";
import { LABEL_GAP } from "./stops.ts";

/** Where along a segment a label is tried, best first. */
const SHARES = [0.5, 0.3, 0.7, 0.1, 0.9, 0, 1];
/** Covering a node or a label is as bad as crossing this many edges. */
const COVERING = 1000;

/** `lines` are the corners of each edge. Each label is added to `obstacles`. */
export function placeBesideEdges(
  edges: readonly DrawnEdge[],
  lines: readonly (readonly Point[])[],
  obstacles: Box[],
  sideways: boolean,
  meter: Meter,
): void {
  const segmentsOf = lines.map((line) => line.slice(1).map((end, i) => boundsOf([line[i], end])));
  const segments = segmentsOf.flat();
  edges.forEach(({ label }, index) => {
    if (!label || label.placed) return;
    const size = labelSize(label, sideways);
    let least = Infinity;
    for (const share of SHARES) {
      for (const { left, bottom, right, top } of segmentsOf[index]) {
        for (const side of [1, -1]) {
          meter.spend(obstacles.length + segments.length);
          const center = left === right
            ? { x: left + side * (LABEL_GAP + size.width / 2), y: bottom + share * (top - bottom) }
            : { x: left + share * (right - left), y: top + side * (LABEL_GAP + size.height / 2) };
          const area = boxAround(center, size);
          const hits = (boxes: Box[]): number => boxes.filter((box) => overlap(area, box)).length;
          const cost = COVERING * hits(obstacles) + hits(segments);
          if (cost >= least) continue;
          least = cost;
          placeLabel(label, center);
        }
      }
    }
    obstacles.push(boxAround(label.center, size));
  });
}
