/** The playground's state in the fragment of its address, which browsers never send to a server. */

import { BLANK, type State } from "./state.ts";

/** A short link could otherwise unpack to gigabytes. */
export const LONGEST_SOURCE = 4_000_000;

/** Links are kept by people, so the names of these parameters must never change. */
export async function toFragment({ source, ...choices }: State): Promise<string> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const parameters = Object.entries(choices).filter(([, value]) => value)
    .map(([name, value]) => [name, value === true ? "1" : `${value}`]);
  const graph = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${new URLSearchParams([...parameters, ["graph", graph]])}`;
}

/** Nothing if the fragment holds no graph. Throws if it holds a damaged one. */
export async function fromFragment(fragment: string): Promise<State | undefined> {
  const parameters = new URLSearchParams(fragment.slice(1));
  const graph = parameters.get("graph");
  if (graph === null) return undefined;
  const packed = atob(graph.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]).stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let source = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if ((source += chunk.value).length > LONGEST_SOURCE) throw new Error("the graph is too long");
  }
  return {
    source,
    engine: parameters.get("engine") ?? BLANK.engine,
    format: parameters.get("format") ?? BLANK.format,
    theme: parameters.get("theme") ?? "",
    idPrefix: parameters.get("idPrefix") ?? "",
    enhance: parameters.has("enhance"),
    exact: parameters.has("exact"),
    compare: parameters.has("compare"),
  };
}
