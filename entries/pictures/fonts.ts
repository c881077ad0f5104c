/** The caller's own font files. Skia has one list of fonts, so they are in it only while in use. */

import { DotError } from "../../core/model/diagnostics.ts";
import type { FaceStyle, Skia } from "./skia.ts";

export interface FontFile extends FaceStyle {
  readonly bytes: Uint8Array;
  readonly family: string;
}

const ALIAS = "dotloom: a font being read";

/** Skia tells a file's family and style only by listing it. */
export function readFonts({ GlobalFonts }: Skia, files: unknown = []): FontFile[] {
  if (!Array.isArray(files) || !files.every((file) => file instanceof Uint8Array)) {
    throw new DotError("option", "the option fonts must list the bytes of font files");
  }
  return files.map((bytes, index) => {
    const before = new Map(GlobalFonts.families.map(({ family, styles }) => [family, styles]));
    const key = GlobalFonts.register(bytes, ALIAS);
    if (!key) {
      throw new DotError("option", `font ${index + 1} is no TrueType, OpenType or WOFF file`);
    }
    const grown = GlobalFonts.families
      .filter(({ family, styles }) => styles.length !== before.get(family)?.length);
    GlobalFonts.removeBatch([key]);
    const { family = ALIAS } = grown.find(({ family }) => family !== ALIAS) ?? {};
    return { bytes, family, ...grown.find(({ family }) => family === ALIAS)!.styles[0] };
  });
}

/**
 * Another process runs this from its source text, so it must name nothing outside itself.
 *
 * @param work Must not wait for anything, or another render could see the fonts.
 */
export function withFonts<T>({ GlobalFonts }: Skia, fonts: readonly FontFile[], work: () => T): T {
  const keys = fonts.flatMap(({ bytes, family, weight, style, width }) =>
    GlobalFonts.register(bytes, family, { weight, style, stretch: width }) ?? []
  );
  try {
    return work();
  } finally {
    if (keys.length > 0) GlobalFonts.removeBatch(keys);
  }
}
