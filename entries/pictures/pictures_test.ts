import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { gunzipSync, inflateSync } from "node:zlib";
import { render } from "../../mod.ts";
import { NO_CORRECTIONS } from "../../core/model/corrections.ts";
import { renderPdf, renderPng } from "../png/mod.ts";
import { withStandIns } from "./fonts.ts";
import { renderFiles } from "./mod.ts";

const GRAPH = "digraph { a -> b }";
const PLAIN_NODE = 'graph { pad=0 a [shape=none label="" image=red width=0 height=0] }';
const RED = new TextEncoder().encode(
  '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="40pt" height="40pt">' +
    '<rect width="100%" height="100%" fill="red"/></svg>',
);

const latin1 = (bytes) => Buffer.from(bytes).toString("latin1");
const sizeOf = (png) => [16, 20].map((offset) => Buffer.from(png).readUInt32BE(offset));

/** The drawing operators of a PDF's page, and whatever else it holds compressed. */
function streamsOf(pdf) {
  return [...latin1(pdf).matchAll(/FlateDecode[^>]*>>\nstream\n(.*?)\nendstream/gs)]
    .map(([, stream]) => latin1(inflateSync(Buffer.from(stream, "latin1")))).join("");
}

Deno.test("a PNG has 96 dots to an inch unless the graph says otherwise", async () => {
  assertEquals(sizeOf(await renderPng(GRAPH)), [83, 155]);
  assertEquals(sizeOf(await renderPng(GRAPH, { graphAttributes: { dpi: 144 } })), [124, 232]);
  assertEquals(sizeOf(await renderPng(GRAPH, { graphAttributes: { margin: 1 } })), [275, 347]);
});

Deno.test("a PNG that would be too large is scaled down, with a warning", async () => {
  const warnings = [];
  const wide = 'graph { pad=0 a [shape=box label="" width=1000 height=0.1] }';
  const png = await renderPng(wide, { onWarning: ({ message }) => warnings.push(message) });
  assertEquals(sizeOf(png)[0], 32767);
  assertStringIncludes(warnings.join(), "too large");
});

Deno.test("an image is drawn from its bytes, and one without them is reported", async () => {
  const warnings = [];
  const onWarning = ({ code }) => warnings.push(code);
  const drawn = await renderPng(PLAIN_NODE, { images: { red: RED }, onWarning });
  assertEquals(warnings, []);
  const images = { red: { width: 40, height: 40 } };
  const blank = await renderPng(PLAIN_NODE, { images, onWarning });
  assertEquals([warnings, sizeOf(blank)], [["image"], sizeOf(drawn)]);
  assert(latin1(drawn) !== latin1(blank));
  const pdf = await renderPdf(PLAIN_NODE, { images: { red: RED } });
  assertStringIncludes(latin1(pdf), "/Subtype /Image");
});

Deno.test("a PDF has Graphviz's margin, standard fonts and links, and always the same bytes", async () => {
  const graph = 'digraph { a [fontname=Helvetica URL="https://example.com/"] a -> b }';
  const pdf = latin1(await renderPdf(graph));
  for (const part of ["[0 0 134 188]", "/Helvetica", "/Times-Roman", "(https://example.com/)"]) {
    assertStringIncludes(pdf, part);
  }
  assertEquals(latin1(await renderPdf(graph)), pdf);
});

Deno.test("text that PDF's standard fonts lack is not set in them", async () => {
  const countTexts = async (label) =>
    streamsOf(await renderPdf(`graph { "${label}" }`)).split("BT\n").length - 1;
  assertEquals([await countTexts("déjà €"), await countTexts("Привет")], [1, 0]);
});

Deno.test("a CSS colour is drawn as the plain one that it comes to", async () => {
  const drawnIn = async (color) => {
    const source = `graph { a [style=filled fillcolor="white:${color}" color="${color}"]
      b [style=filled fillcolor="${color}"] c [fontcolor="${color}"] }`;
    const onWarning = ({ code }) => assertEquals(code, "css-color");
    return await renderFiles(source, ["png", "pdf"], { onWarning });
  };
  const plain = await drawnIn("#ff000088");
  for (
    const color of ["var(--a, #f008)", "var(--a, rgb(255 0 0 / .533))", "hsla(0,100%,50%,.533)"]
  ) {
    assertEquals(await drawnIn(color), plain, color);
  }
  assertEquals(await drawnIn("var(--a, #ff000088)"), plain);
  assertEquals(await drawnIn("var(--a, navy)"), await drawnIn("navy"));
});

Deno.test("a label follows its own edge when edges share an id", async () => {
  const source = (id) =>
    `digraph { edge [${id} labelaligned=true] a -> b [label=x] b -> c [label=y] }`;
  assertEquals(await renderPng(source("id=e")), await renderPng(source("")));
});

Deno.test("currentColor follows the theme", async () => {
  const options = { enhance: true, theme: "dark" };
  const png = await renderPng("graph { a [color=currentColor] }", options);
  assertEquals(png, await renderPng("graph { a }", options));
});

Deno.test("a variable without a fallback is black, with one warning", async () => {
  const warnings = [];
  const options = {
    onWarning: ({ code, message }) => code !== "css-color" && warnings.push(message),
  };
  const png = await renderPng('graph { node [color="var(--ink)"] a b }', options);
  assertEquals([png, warnings.length], [await renderPng("graph { a b }", options), 1]);
  assertStringIncludes(warnings[0], '"var(--ink)"');
});

Deno.test("a picture is corrected, and says so, unless it is to be exact", async () => {
  const heard = [];
  const drawn = (color, exact) =>
    renderPng(`graph { a [color="${color}"] }`, {
      exact,
      onWarning: ({ code }) => heard.push(code),
    });
  assertEquals(await drawn("red:blue", false), await drawn("red", true));
  assertEquals(heard, ["color-list"]);
  assert(latin1(await drawn("red:blue", true)) !== latin1(await drawn("red", true)));
});

Deno.test("svgz is the SVG, which a PNG from the same layout leaves as it is", async () => {
  const [svgz, _png, svg] = await renderFiles(GRAPH, ["svgz", "png", "svg"], {});
  assertEquals([gunzipSync(svgz).toString(), svg], [render(GRAPH), render(GRAPH)]);
});

Deno.test("a font's stand-ins are of its own kind", () => {
  const familiesOf = (name) => withStandIns(`<text x="0" font-family="${name}">`, NO_CORRECTIONS);
  assertStringIncludes(familiesOf("Helvetica,sans-Serif"), '"Helvetica,Arial,Liberation Sans');
  assertStringIncludes(familiesOf("DejaVu Sans Mono"), "Mono,Courier New");
  assertStringIncludes(familiesOf("Unheard Of"), "Of,Times New Roman");
});

Deno.test("an image may come from a function, or be named by its data URL", async () => {
  const expected = await renderPng(PLAIN_NODE, { images: { red: RED } });
  assertEquals(await renderPng(PLAIN_NODE, { images: () => RED }), expected);
  const url = `data:image/svg+xml;base64,${Buffer.from(RED).toString("base64")}`;
  const named = PLAIN_NODE.replace("red", `"${url}"`);
  assertEquals(await renderPng(named, { images: () => ({ width: 40, height: 40 }) }), expected);
});

Deno.test("a PDF keeps Latin text as text beside text that it outlines", async () => {
  const pdf = await renderPdf('graph { "déjà"; "Привет" }');
  assertEquals(streamsOf(pdf).split("BT\n").length - 1, 1);
});

Deno.test("the automatic theme is the light one in a finished picture", async () => {
  const themed = (theme) => renderPng(GRAPH, { enhance: true, theme });
  assertEquals(await themed("auto"), await themed("light"));
});
