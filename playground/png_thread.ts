/** Makes one PNG off the page's thread, since that takes a whole layout. */

import { renderPngBlob } from "../entries/canvas/mod.ts";
import type { RenderOptions } from "../mod.ts";

export interface PngRequest {
  readonly source: string;
  readonly options: RenderOptions;
}

/** The picture, or why there is none. */
export type PngReply = Blob | string;

const scope = globalThis as unknown as Worker;

scope.onmessage = async ({ data: { source, options } }: MessageEvent<PngRequest>) => {
  const reply: PngReply = await renderPngBlob(source, options).catch(({ message }) => message);
  scope.postMessage(reply);
};
