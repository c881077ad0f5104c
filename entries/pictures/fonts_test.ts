import { assert, assertEquals } from "@std/assert";
import { Buffer } from "node:buffer";
import { renderPdf, renderPng } from "../png/mod.ts";

const graphIn = (font) => `graph { a [shape=box width=3 fontname="${font}" label="mill, Mill"] }`;

async function pdfFontOf(font, options) {
  const pdf = Buffer.from(await renderPdf(graphIn(font), options)).toString("latin1");
  return /BaseFont \/(\S+)/.exec(pdf)?.[1];
}

Deno.test("a generic family is drawn in a font of its kind in PNG", async () => {
  const kinds = {
    "monospace": "Courier New",
    "Nonesuch, monospace": "Courier New",
    "serif": "Times New Roman",
    "system-ui": "Arial",
  };
  for (const [generic, font] of Object.entries(kinds)) {
    const codes = [];
    const png = await renderPng(graphIn(generic), { onWarning: ({ code }) => codes.push(code) });
    assertEquals(png, await renderPng(graphIn(font)), generic);
    assertEquals(codes, ["font-family"]);
    assert(!Buffer.from(png).equals(await renderPng(graphIn(generic), { exact: true })));
  }
});

Deno.test("the first family that every system has decides the font in PDF", async () => {
  assertEquals(await pdfFontOf("system-ui"), "Helvetica");
  assertEquals(await pdfFontOf("Arial, monospace"), "Helvetica");
  assertEquals(await pdfFontOf("Arial, monospace", { exact: true }), "Courier");
});

Deno.test("a PDF that was right reports nothing", async () => {
  const heard = [];
  assertEquals(await pdfFontOf("monospace", { onWarning: (note) => heard.push(note) }), "Courier");
  assertEquals(heard, []);
});

Deno.test("cursive text is drawn as outlines in PDF", async () => {
  assert(!await pdfFontOf("cursive"));
});

Deno.test("a symbol does not take the rest of its line into a wider font", async () => {
  const source = 'graph { a [shape=box label="all little tests pass ✓"] }';
  const setsTimes = async (options) =>
    Buffer.from(await renderPdf(source, options)).includes("BaseFont /Times-Roman");
  assertEquals([await setsTimes({}), await setsTimes({ exact: true })], [true, false]);
});
