import { POINTS_PER_INCH, type Size } from "../math/geometry.ts";
import type { ImageSize } from "../model/context.ts";
import type { Place } from "../model/diagnostics.ts";
import type { Sizing } from "./sizing.ts";

const DEFAULT_DPI = 96;

/** An image's size in whole points. `dpi` applies unless the image states its own. */
export function imageSizeAt(image: ImageSize, dpi: number): Size {
  const resolution = image.dpi || dpi;
  return {
    width: Math.trunc(image.width * POINTS_PER_INCH / resolution),
    height: Math.trunc(image.height * POINTS_PER_INCH / resolution),
  };
}

/** The room that a named image takes in a layout. Warns if the caller cannot supply it. */
export function measureImage(
  name: string,
  { graph, context }: Sizing,
  place: Place | undefined,
): Size | undefined {
  const image = name ? context.imageSize(name) : undefined;
  if (!image) {
    context.warn("image", `the image "${name}" is left out: its size is not known`, place);
    return undefined;
  }
  const dpi = graph.attributes.number(graph.attributes.get("dpi") ? "dpi" : "resolution", 0);
  return imageSizeAt(image, dpi >= 1 ? dpi : DEFAULT_DPI);
}
