import { Buffer } from "node:buffer";

/** The kinds of image that resvg reads, by how their files start. */
const IMAGE_TYPES: readonly (readonly [RegExp, string])[] = [
  [/^\x89PNG/, "png"],
  [/^\xff\xd8/, "jpeg"],
  [/^GIF8/, "gif"],
  [/^(?:\xef\xbb\xbf)?\s*</, "svg+xml"],
];

export function dataUrl(image: unknown): string | undefined {
  if (!(image instanceof Uint8Array)) return undefined;
  const bytes = Buffer.from(image);
  const start = bytes.toString("latin1", 0, 100);
  const type = IMAGE_TYPES.find(([pattern]) => pattern.test(start))?.[1];
  return type && `data:image/${type};base64,${bytes.toString("base64")}`;
}
