import type { Box, Size } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Place } from "../../core/model/diagnostics.ts";
import type { RenderOptions } from "../../mod.ts";
import { confine, type ConfinedImage, fileIn } from "./confine.ts";
import { isDamaged } from "./damage.ts";

export interface UsedImage extends ConfinedImage {
  readonly name: string;
  readonly place: Place | undefined;
  /** The size of each area that it is drawn in, in points. */
  readonly uses: Size[];
}

/** A `data:` URL can run to megabytes. */
const QUOTED_LENGTH = 200;

/** The images of one picture. Each is read once, and whatever is wrong with it is reported. */
export class Album {
  readonly images: UsedImage[] = [];
  readonly #given: RenderOptions["images"];
  readonly #context: Context;
  readonly #indices = new Map<string, number | undefined>();

  constructor(given: RenderOptions["images"], context: Context) {
    this.#given = given;
    this.#context = context;
  }

  /** The index of the image, unless it cannot be drawn. */
  use(name: string, area: Readonly<Box>, place: Place | undefined): number | undefined {
    if (!this.#indices.has(name)) this.#indices.set(name, this.#add(name, place));
    const index = this.#indices.get(name);
    const size = { width: area.right - area.left, height: area.top - area.bottom };
    if (index !== undefined) this.images[index].uses.push(size);
    return index;
  }

  /** @param decoded Whether the decoder could read each image. */
  reportDamage(decoded: readonly boolean[]): void {
    for (const [index, image] of this.images.entries()) {
      const fault = decoded[index]
        ? isDamaged(image) && "is damaged, so part of it may be missing"
        : "is left out: it is damaged, or cannot be decoded here";
      if (fault) this.#context.warn("image", `${quoted(image.name)} ${fault}`, image.place);
    }
  }

  /** @param skipped Finds the elements that the decoder does not draw, and captures their names. */
  reportSvgParts(skipped: RegExp): void {
    for (const { name, bytes, place } of this.images.filter(({ type }) => type === "svg+xml")) {
      for (const [, part] of new TextDecoder().decode(bytes).matchAll(skipped)) {
        const message = `${
          quoted(name)
        } is drawn without its <${part}>; a PNG of it would be whole`;
        this.#context.warn("image", message, place);
      }
    }
  }

  #add(name: string, place: Place | undefined): number | undefined {
    const { warn } = this.#context;
    const given = this.#given;
    const file = fileIn(name) ?? (typeof given === "function" ? given(name) : given?.[name]);
    const image = file instanceof Uint8Array ? confine(file) : undefined;
    if (!image) {
      const kinds = "PNG, JPEG, GIF, WebP, BMP or SVG (in UTF-8, with no markup in entities)";
      warn("image", `${quoted(name)} is left out: it needs the bytes of a ${kinds}`, place);
      return undefined;
    }
    for (const address of image.dropped) {
      const cause = `${quoted(name)} is drawn without ${quoted(address)}`;
      warn("unsafe", `${cause}: an SVG may use only the images that it holds itself`, place);
    }
    return this.images.push({ ...image, name, place, uses: [] }) - 1;
  }
}

function quoted(address: string): string {
  return `"${address.slice(0, QUOTED_LENGTH)}"`;
}
