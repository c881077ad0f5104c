import { assert, assertEquals } from "@std/assert";
import { rejects } from "node:assert";
import { renderPdf, renderPng } from "../png/mod.ts";
import { fontFile, unpacked } from "./testing.ts";

const graphIn = (font) => `graph { a [shape=box width=3 fontname="${font}" label="mill, Mill"] }`;

async function fontsOf(source, options) {
  const names = unpacked(await renderPdf(source, options)).matchAll(/FontName \/\w+\+(\S+)/g);
  return Array.from(names, ([, name]) => name).sort();
}

Deno.test("a generic family is drawn in a font of its kind", async () => {
  const kinds = {
    "monospace": "Courier New",
    "Nonesuch, monospace": "Courier New",
    "Arial, monospace": "Arial",
    "serif": "Times New Roman",
    "system-ui": "Arial",
  };
  for (const [generic, font] of Object.entries(kinds)) {
    assertEquals(await renderPng(graphIn(generic)), await renderPng(graphIn(font)), generic);
  }
});

Deno.test("the caller's fonts are found by family and style, in any order", async () => {
  const source = "graph { a [fontname=Tinos label=<plain <b>bold</b> <i>italic</i>>] }";
  const fonts = ["Tinos_700Bold", "Tinos_400Regular", "Tinos_400Regular_Italic"].map(fontFile);
  const expected = ["Tinos-Bold", "Tinos-Italic", "Tinos-Regular"];
  assertEquals(await fontsOf(source, { fonts }), expected);
  assertEquals(await fontsOf(source, { fonts: fonts.toReversed() }), expected);
});

Deno.test("one render's fonts reach no other, even at the same time", async () => {
  const source = graphIn("Tinos");
  const alone = await renderPng(source);
  const fonts = [fontFile("Tinos_400Regular_Italic")];
  const [own, beside] = await Promise.all([renderPng(source, { fonts }), renderPng(source)]);
  assertEquals([beside, await renderPng(source)], [alone, alone]);
  assert(own.join() !== alone.join());
});

Deno.test("what is no font is refused", async () => {
  const fonts = [fontFile("Tinos_400Regular"), Uint8Array.of(1, 2, 3)];
  await rejects(renderPng("graph { a }", { fonts }), { code: "option", message: /font 2 is no/ });
  await rejects(renderPng("graph { a }", { fonts: ["a.ttf"] }), /must list the bytes/);
});
