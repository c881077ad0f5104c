import type { RenderOptions } from "../../mod.ts";

/** The options of `render` apart from `format`, and the fonts to draw with. */
export interface PictureOptions<EngineGiven extends string = string>
  extends Omit<RenderOptions<EngineGiven>, "format"> {
  /**
   * The bytes of TrueType, OpenType or WOFF files. Each is used where a graph names its family, and
   * for text that neither the named font nor its stand-ins can draw.
   */
  readonly fonts?: readonly Uint8Array[];
}

/** A `Uint8Array<ArrayBuffer>`, which web APIs ask for, spelled so that TypeScript 5.6 reads it. */
export type Bytes = ReturnType<Uint8Array["slice"]>;
