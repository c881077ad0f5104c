import type { Size } from "../../math/geometry.ts";
import { wholePoints } from "../../math/rounding.ts";
import type { Attributes } from "../source/attributes.ts";
import { scanNumbers } from "./scan.ts";

/** Reads `size` or `page`: one or two lengths in inches, which a `!` may follow. */
export function readLengthPair(
  attributes: Attributes,
  name: "size" | "page",
): { readonly size: Size; readonly insists: boolean } | undefined {
  const text = attributes.text(name);
  const pair = scanNumbers(text, 2);
  const { values: [x = 0, y = x], rest } = pair.values[1] > 0 ? pair : scanNumbers(text, 1);
  const size = { width: wholePoints(x), height: wholePoints(y) };
  return size.width > 0 && size.height > 0 ? { size, insists: rest[0] === "!" } : undefined;
}
