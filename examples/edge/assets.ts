/** What PNG needs, from npm packages. For other hosts, the build copies these files. */

// Deno fetches a package only if something is imported from it.
import "@expo-google-fonts/arimo/metadata.json" with { type: "json" };
import "@expo-google-fonts/cousine/metadata.json" with { type: "json" };
import "@expo-google-fonts/tinos/metadata.json" with { type: "json" };
import * as resvg from "@resvg/resvg-wasm";
import type { Assets, Family } from "./png.ts";

/** More styles would take the function beyond the 3 MB that some hosts allow. */
const STYLES: Readonly<Record<Family, readonly string[]>> = {
  Tinos: ["400Regular", "700Bold", "400Regular_Italic"],
  Arimo: ["400Regular", "700Bold", "400Regular_Italic"],
  Cousine: ["400Regular", "700Bold"],
};

export function wasmFile(): URL {
  return new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"));
}

export function fontFiles(): { family: Family; file: URL }[] {
  return (Object.keys(STYLES) as Family[]).flatMap((family) =>
    STYLES[family].map((style) => {
      const path = `@expo-google-fonts/${family.toLowerCase()}/${style}/${family}_${style}.ttf`;
      return { family, file: new URL(import.meta.resolve(path)) };
    })
  );
}

export async function loadAssets(): Promise<Assets> {
  const fonts = fontFiles().map(({ family, file }) => ({ family, bytes: Deno.readFileSync(file) }));
  return { resvg, wasm: await Deno.readFile(wasmFile()), fonts };
}
