/** Finds a free position for a label, close to its node or edge and to where the label was. */

import { type Cubic, pointOn } from "../../../core/math/bezier.ts";
import {
  boundsOf,
  type Box,
  boxAround,
  distance,
  encloses,
  padded,
  type Point,
} from "../../../core/math/geometry.ts";
import {
  type DrawnEdge,
  type DrawnLabel,
  type DrawnNode,
  tailToHead,
} from "../../../core/model/drawn/drawing.ts";
import { isVisible } from "../../../core/shapes/style.ts";
import { BoxIndex } from "../structures/box_index.ts";
import { cubicsOf, enters, TOUCH_DEPTH } from "./curves.ts";
import { type Scene, trueSize } from "./scene.ts";

/** A label with the node or edge that it belongs to. */
export interface Caption {
  readonly label: DrawnLabel;
  readonly owner: DrawnEdge | DrawnNode;
  /** The part of an edge that it belongs to. */
  readonly at: "tail" | "middle" | "head";
}

/** The distances to try between a label and its owner, in points. */
const NEAR_GAPS = [2, 6, 12, 20, 30, 44];
/** Tried last. At these distances a label may seem to belong elsewhere, but it can be read. */
const FAR_GAPS = [64, 90, 130, 180];
/** An edge within this many points of its label counts as beside it. */
const BESIDE = 3;
/** Directions from an anchor to the label's centre, in halves of the label's width and height. */
const BEARINGS = [
  { across: 1, up: 0 },
  { across: 0, up: 1 },
  { across: -1, up: 0 },
  { across: 0, up: -1 },
  { across: 1, up: 1 },
  { across: -1, up: 1 },
  { across: 1, up: -1 },
  { across: -1, up: -1 },
  { across: 0.5, up: 1 },
  { across: -0.5, up: 1 },
  { across: 0.5, up: -1 },
  { across: -0.5, up: -1 },
];
/** Where along an edge a label may be: as shares of its length, or in points from an end. */
const MIDDLE_SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9];
const END_DISTANCES = [0, 8, 16, 28];
const SAMPLES_PER_CURVE = 12;

/** The cost per point of gap to the owner. Moving the label by one point costs 1. */
const GAP_COST = 5;
/** Charged for each curve that crosses the label. */
const CROSSING_COST = 50;
/** Charged once if another edge is as close to the label as its own. */
const OTHER_EDGE_COST = 20;
const OFF_PAGE_COST = 15;

/** What a place costs beyond its distances. Any value from `enough` up rules it out. */
type Surcharge = (area: Box, gap: number, enough: number) => number;

export class LabelSpots {
  readonly #scene: Scene;
  readonly #isFree: (area: Box) => boolean;
  readonly #curves: BoxIndex<
    { readonly edge: DrawnEdge; readonly curve: Cubic; readonly box: Box }
  >;

  constructor(scene: Scene, isFree: (area: Box) => boolean) {
    this.#scene = scene;
    this.#isFree = isFree;
    const curves = scene.drawing.edges.filter(({ source }) => isVisible(source.attributes))
      .flatMap((edge) => curvesOf(edge).map((curve) => ({ edge, curve, box: boundsOf(curve) })));
    this.#curves = BoxIndex.of(curves, scene.context.meter);
  }

  /** The best centre at which the label covers nothing, if there is one. */
  findFree(caption: Caption): Point | undefined {
    const surcharge: Surcharge = (area, gap, enough) =>
      this.#isFree(area) ? this.#costOfSurroundings(caption, area, gap, enough) : Infinity;
    return this.#cheapest(caption, NEAR_GAPS, surcharge) ??
      this.#cheapest(caption, FAR_GAPS, surcharge);
  }

  /** Where the label goes if nothing is free. */
  fallback(caption: Caption): Point {
    return this.#cheapest(caption, NEAR_GAPS, () => 0) ?? caption.label.center;
  }

  /** The first places tried are mostly good, so few of the later ones need their surcharge. */
  #cheapest(caption: Caption, gaps: readonly number[], surcharge: Surcharge): Point | undefined {
    const { label } = caption;
    const size = this.#scene.toRankSize(trueSize(label));
    const anchors = anchorsOf(this.#scene, caption);
    const [{ left, bottom }] = anchors;
    const origin = label.placed ? label.center : { x: left, y: bottom };
    this.#scene.context.meter.spend(20 * anchors.length * gaps.length * BEARINGS.length);
    let best: Point | undefined;
    let least = Infinity;
    for (const { left, bottom, right, top } of anchors) {
      for (const gap of gaps) {
        for (const { across, up } of BEARINGS) {
          const center = {
            x: (left + right + across * (right - left + size.width + 2 * gap)) / 2,
            y: (bottom + top + up * (top - bottom + size.height + 2 * gap)) / 2,
          };
          const cost = GAP_COST * gap + distance(center, origin);
          if (cost >= least) continue;
          const total = cost + surcharge(boxAround(center, size), gap, least - cost);
          if (total < least) [best, least] = [center, total];
        }
      }
    }
    return best;
  }

  /** What the page's border and the edges add to a spot's cost. Counting stops at `enough`. */
  #costOfSurroundings({ owner }: Caption, area: Box, gap: number, enough: number): number {
    const { drawing, context: { meter } } = this.#scene;
    const [core, nearby] = [padded(area, -TOUCH_DEPTH), padded(area, "splines" in owner ? gap : 0)];
    let cost = encloses(drawing.box, area) ? 0 : OFF_PAGE_COST;
    let hasOtherEdge = false;
    this.#curves.some(nearby, ({ edge, curve }) => {
      meter.spend(100);
      if (!enters(curve, nearby)) return false;
      if (enters(curve, core)) cost += CROSSING_COST;
      if (edge !== owner && !hasOtherEdge) cost += OTHER_EDGE_COST;
      hasOtherEdge ||= edge !== owner;
      return cost >= enough;
    });
    return cost;
  }
}

/** Whether an edge passes close by its label, but not through it. */
export function isBeside(scene: Scene, { label, owner }: Caption): boolean {
  const area = boxAround(label.center, scene.toRankSize(label.content.size));
  const curves = "splines" in owner ? curvesOf(owner) : [];
  const passesWithin = (gap: number): boolean =>
    curves.some((curve) => enters(curve, padded(area, gap)));
  return passesWithin(BESIDE) && !passesWithin(-2 * TOUCH_DEPTH);
}

function curvesOf({ splines }: DrawnEdge): Cubic[] {
  return tailToHead(splines).flatMap(({ points }) => cubicsOf(points));
}

/** What the label is placed around, best first: its node's box, or points along its edge. */
function anchorsOf(scene: Scene, { owner, at }: Caption): Readonly<Box>[] {
  if (!("splines" in owner)) return [scene.bodyOf(owner).box];
  const trace = curvesOf(owner).flatMap((curve) =>
    Array.from(
      { length: SAMPLES_PER_CURVE + 1 },
      (_, step) => pointOn(curve, step / SAMPLES_PER_CURVE),
    )
  );
  if (at === "head") trace.reverse();
  let length = 0;
  const reached = trace.map((point, index) => {
    length += distance(trace[index - 1] ?? point, point);
    return length;
  });
  const stations = at === "middle"
    ? MIDDLE_SHARES.map((share) => share * length)
    : END_DISTANCES.map((station) => Math.min(station, length / 2));
  return stations.map((station) => {
    const after = Math.max(reached.findIndex((each) => each >= station), 1);
    const [from, to] = [trace[after - 1], trace[after]];
    const share = (station - reached[after - 1]) / (reached[after] - reached[after - 1]) || 0;
    return boundsOf([{ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }]);
  });
}
