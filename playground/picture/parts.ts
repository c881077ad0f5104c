/// <reference lib="dom" />

/** The nodes, edges and clusters of an SVG, under keys that last from one picture to the next. */

import type { Point } from "../../core/math/geometry.ts";

export type Parts = ReadonlyMap<string, SVGGElement>;

/** Where each part is in the window. */
export type Places = ReadonlyMap<string, DOMRect>;

export function partsOf(svg: SVGSVGElement): Parts {
  const parts = new Map<string, SVGGElement>();
  const seen = new Map<string, number>();
  for (const part of svg.querySelectorAll<SVGGElement>("g.node, g.edge, g.cluster")) {
    const name = `${part.classList[0]} ${titleOf(part)}`;
    // Parallel edges have the same title.
    const count = seen.get(name) ?? 0;
    seen.set(name, count + 1);
    parts.set(count === 0 ? name : `${count} ${name}`, part);
  }
  return parts;
}

export function titleOf(part: Element): string {
  return part.querySelector("title")?.textContent ?? "";
}

export function nodeKey(name: string): string {
  return `node ${name}`;
}

export function isNodeKey(key: string): boolean {
  return key.startsWith(nodeKey(""));
}

export function placesOf(parts: Parts): Places {
  return new Map([...parts].map(([key, part]) => [key, part.getBoundingClientRect()]));
}

export function middleOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The move that takes the middle of one box to the middle of another. */
export function shiftBetween(from: DOMRect, to: DOMRect): Point {
  const [start, end] = [middleOf(from), middleOf(to)];
  return { x: end.x - start.x, y: end.y - start.y };
}

export function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
