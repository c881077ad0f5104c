/** The `ratio` attribute: how a layout is spread to suit `size` or `page`. */

import { type Box, type Size, transposed } from "../../../core/math/geometry.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import { readLengthPair } from "../../../core/model/values/length_pair.ts";
import { leadingNumber } from "../../../core/model/values/scan.ts";

export type Ratio =
  | { readonly kind: "fill" | "expand" | "compress"; readonly size: Size }
  | { readonly kind: "auto"; readonly page: Size }
  | { readonly kind: "value"; readonly heightOverWidth: number };

/** Keeps coordinates finite under a ratio such as 1e-308. */
const MOST_STRETCH = 1e9;

/** Nothing if the attribute is missing, or lacks the size that it needs. */
export function readRatio({ attributes }: SourceGraph): Ratio | undefined {
  const kind = attributes.text("ratio");
  const size = readLengthPair(attributes, kind === "auto" ? "page" : "size")?.size;
  if (kind === "auto") return size && { kind, page: size };
  if (kind === "fill" || kind === "expand" || kind === "compress") return size && { kind, size };
  const heightOverWidth = leadingNumber(kind) ?? 0;
  return heightOverWidth > 0 ? { kind: "value", heightOverWidth } : undefined;
}

/** Whether the attribute has a valid value, even one that lacks the size that it needs. */
export function hasRatio({ attributes }: SourceGraph): boolean {
  const kind = attributes.text("ratio");
  return ["auto", "fill", "expand", "compress"].includes(kind) || (leadingNumber(kind) ?? 0) > 0;
}

/**
 * The size of the fewest whole pages that hold a drawing at no less than half scale. Nothing if it
 * fits on one page.
 */
export function fitToPages({ right, top }: Box, page: Size): Size | undefined {
  const fit = Math.min(page.width / right, page.height / top);
  if (fit >= 1) return undefined;
  const cover = (extent: number, sheet: number): number =>
    extent * (Math.ceil(Math.max(fit, 0.5) * extent / sheet) * sheet / extent);
  return { width: cover(right, page.width), height: cover(top, page.height) };
}

/** What to multiply coordinates by, in the frame of `bounds`. Neither factor is below 1. */
export function stretchFactors(ratio: Ratio, bounds: Box, sideways: boolean): Size | undefined {
  const turn = (size: Size): Size => sideways ? transposed(size) : size;
  const actual = turn({ width: bounds.right - bounds.left, height: bounds.top - bounds.bottom });
  switch (ratio.kind) {
    case "fill": {
      const width = ratio.size.width / actual.width;
      const height = ratio.size.height / actual.height;
      const least = Math.min(width, height, 1);
      return turn({ width: width / least, height: height / least });
    }
    case "expand": {
      // Graphviz measures this case from the origin, and ignores `rankdir`.
      const scale = Math.min(ratio.size.width / bounds.right, ratio.size.height / bounds.top);
      return scale > 1 ? { width: scale, height: scale } : undefined;
    }
    case "value": {
      const { heightOverWidth: wanted } = ratio;
      const present = actual.height / actual.width;
      const stretch = (factor: number): number => Math.min(Math.max(factor, 1), MOST_STRETCH);
      return turn({ width: stretch(present / wanted), height: stretch(wanted / present) });
    }
    default:
      return undefined;
  }
}
