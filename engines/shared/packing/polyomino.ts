/** The cells of a square grid that a component covers. Matches Graphviz's `genPoly`. */

import { add, type Box, type Point, type Size } from "../../../core/math/geometry.ts";
import { round, roundToInteger } from "../../../core/math/rounding.ts";
import type { Spline } from "../../../core/model/drawn/drawing.ts";
import type { Packing } from "./settings.ts";

/** What packing needs to know of a component, in points. */
export interface Silhouette {
  readonly bounds: Box;
  readonly nodes: readonly SilhouetteNode[];
  readonly edges: readonly SilhouetteEdge[];
  /** The boxes of the outermost clusters. */
  readonly clusters: readonly Box[];
}

export interface SilhouetteNode {
  readonly center: Point;
  readonly size: Size;
  /** The node's cluster. With `packmode=cluster`, its nodes and inner edges cover no cells. */
  readonly group?: object;
}

interface SilhouetteEdge {
  readonly tail: SilhouetteNode;
  readonly head: SilhouetteNode;
  /** Without any, the edge counts as a straight line. */
  readonly splines: readonly Spline[];
  readonly label?: SilhouetteNode;
}

const COORDINATE_BITS = 15;
const COORDINATE_MASK = (1 << COORDINATE_BITS) - 1;

/**
 * A small integer for a cell. The grid wraps around after 32,768 cells, which at worst keeps two
 * components further apart than they need be.
 */
export function cellKey(x: number, y: number): number {
  return (x & COORDINATE_MASK) << COORDINATE_BITS | (y & COORDINATE_MASK);
}

export class Polyomino {
  /** The x and y of each cell, once. */
  readonly cells: number[] = [];
  readonly #keys = new Set<number>();
  readonly #step: number;
  readonly #shift: Point;

  /**
   * @param step The side of a cell.
   * @param corner Where on the grid the lower left corner of the bounds goes.
   */
  constructor(silhouette: Silhouette, { mode, margin }: Packing, step: number, corner: Point) {
    const { bounds, nodes, edges, clusters } = silhouette;
    this.#step = step;
    this.#shift = { x: corner.x - round(bounds.left), y: corner.y - round(bounds.bottom) };
    if (mode === "graph") {
      this.#coverBox(bounds, margin);
      return;
    }
    const hides = ({ group }: SilhouetteNode): boolean => mode === "cluster" && group !== undefined;
    for (const cluster of mode === "cluster" ? clusters : []) this.#coverBox(cluster, margin);
    for (const node of nodes) if (!hides(node)) this.#coverNode(node, margin);
    for (const edge of edges) {
      if (!hides(edge.tail) || edge.tail.group !== edge.head.group) this.#coverEdge(edge);
      if (edge.label) this.#coverNode(edge.label, margin);
    }
  }

  #coverNode({ center, size }: SilhouetteNode, margin: number): void {
    const { x, y } = roundedPoint(center);
    const dx = round(margin + size.width / 2);
    const dy = round(margin + size.height / 2);
    this.#coverBox({ left: x - dx, bottom: y - dy, right: x + dx, top: y + dy }, 0);
  }

  #coverBox({ left, bottom, right, top }: Box, margin: number): void {
    const low = this.#cellAt({ x: round(left) - margin, y: round(bottom) - margin });
    const high = this.#cellAt({ x: round(right) + margin, y: round(top) + margin });
    for (let x = 0; x <= high.x - low.x; x++) {
      for (let y = 0; y <= high.y - low.y; y++) this.#cover(low.x + x, low.y + y);
    }
  }

  #coverEdge({ tail, head, splines }: SilhouetteEdge): void {
    if (splines.length === 0) this.#coverLine(roundedPoint(tail.center), head.center);
    for (const { startArrow, points, endArrow } of splines) {
      if (startArrow) this.#coverLine(startArrow.tip, points[0]);
      for (let i = 1; i < points.length; i++) this.#coverLine(points[i - 1], points[i]);
      if (endArrow) this.#coverLine(points[points.length - 1], endArrow.tip);
    }
  }

  /** Bresenham's line. */
  #coverLine(from: Point, to: Point): void {
    let { x, y } = this.#cellAt(from);
    const end = this.#cellAt(to);
    const [dx, dy] = [end.x - x, end.y - y];
    const isLevel = Math.abs(dx) > Math.abs(dy);
    const long = Math.abs(isLevel ? dx : dy);
    const short = Math.abs(isLevel ? dy : dx);
    for (let taken = 0, error = 2 * short - long; taken <= long; taken++) {
      this.#cover(x, y);
      const sidesteps = error >= 0;
      if (isLevel || sidesteps) x += Math.sign(dx);
      if (!isLevel || sidesteps) y += Math.sign(dy);
      error += 2 * (sidesteps ? short - long : short);
    }
  }

  /**
   * Graphviz applies a formula for integer floor division to doubles, and then rounds. So the cells
   * 0 and -1 are only about half as wide as the rest.
   */
  #cellAt(point: Point): Point {
    const { x, y } = add(point, this.#shift);
    const step = this.#step;
    return {
      x: roundToInteger(x >= 0 ? x / step : (x + 1) / step - 1),
      y: roundToInteger(y >= 0 ? y / step : (y + 1) / step - 1),
    };
  }

  #cover(x: number, y: number): void {
    const key = cellKey(x, y);
    if (this.#keys.has(key)) return;
    this.#keys.add(key);
    this.cells.push(x, y);
  }
}

function roundedPoint({ x, y }: Point): Point {
  return { x: round(x), y: round(y) };
}
