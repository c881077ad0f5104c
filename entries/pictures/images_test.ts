import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { renderPdf, renderPicture, renderPng } from "../png/mod.ts";
import { pixelsOf, unpacked } from "./testing.ts";

const NODE = 'graph { pad=0 a [shape=none label="" image=x width=0 height=0] }';
const WIDE = NODE.replace("width=0 height=0", "imagescale=both fixedsize=true width=2 height=.5");

const svg = (content) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="40pt" height="40pt"
    viewBox="0 0 40 40">${content}</svg>`);
const RED = svg('<rect width="40" height="40" fill="red"/>');

const bitmap = (format) => renderPicture("graph { bgcolor=blue a -- b }", format);

function listening() {
  const warnings = [];
  return { warnings, onWarning: ({ code, message }) => warnings.push(`${code}: ${message}`) };
}

Deno.test("an image is drawn from its bytes, and one without them is reported", async () => {
  const { warnings, onWarning } = listening();
  const middleOf = async (x) =>
    (await pixelsOf(await renderPng(NODE, { images: { x }, onWarning }))).at(20, 20);
  assertEquals([await middleOf(RED), warnings], ["ff0000ff", []]);
  assertEquals(await middleOf({ width: 40, height: 40 }), "ffffffff");
  assertStringIncludes(warnings.join(), '"x" is left out: it needs the bytes');
});

Deno.test("an image may come from a function, or be named by its data URL", async () => {
  const expected = await renderPng(NODE, { images: { x: RED } });
  assertEquals(await renderPng(NODE, { images: () => RED }), expected);
  const url = `data:image/svg+xml;base64,${RED.toString("base64")}`;
  assertEquals(await renderPng(NODE.replace("=x", `="${url}"`)), expected);
});

Deno.test("imagescale=both stretches every kind of image", async () => {
  const bitmaps = await Promise.all(["png", "jpg", "gif", "webp"].map(bitmap));
  for (const x of [RED, ...bitmaps]) {
    const { warnings, onWarning } = listening();
    const { find } = await pixelsOf(await renderPng(WIDE, { images: { x }, onWarning }));
    const { left, right } = find((_red, green) => green < 128);
    assertEquals([left, right, warnings], [0, 191, []]);
  }
});

Deno.test("the text in an SVG image is drawn", async () => {
  const x = svg('<text y="30" font-size="30" font-weight="bold">Hi</text>');
  assert((await pixelsOf(await renderPng(NODE, { images: { x } }))).find().count > 100);
});

Deno.test("what the decoder leaves out of an SVG image is reported", async () => {
  const { warnings, onWarning } = listening();
  const x = svg('<marker id="m"/><filter id="f"><feImage href="#m"/></filter>');
  await renderPng(NODE, { images: { x }, onWarning });
  assertEquals(warnings.map((warning) => /<.*>/.exec(warning)[0]), ["<marker>", "<feImage>"]);
});

Deno.test("in a PDF, an SVG image has four pixels to a point, and keeps its proportions", async () => {
  const source = NODE.replace("width=0 height=0", "width=2 height=0");
  const pdf = unpacked(await renderPdf(source, { images: { x: RED } }));
  assertStringIncludes(pdf, "/Width 120\n/Height 120");
});

Deno.test("a damaged image is reported, and the rest is drawn", async () => {
  const png = await bitmap("png");
  const halves = await Promise.all(["png", "jpg", "gif", "webp"].map(bitmap));
  const damaged = [
    png.slice(0, 40),
    png.with(200, png[200] ^ 1),
    ...halves.map((file) => file.slice(0, Math.floor(0.8 * file.length))),
    RED.subarray(0, -20),
  ];
  for (const [index, x] of damaged.entries()) {
    for (const render of [renderPng, renderPdf]) {
      const { warnings, onWarning } = listening();
      assert((await render(NODE, { images: { x }, onWarning })).length > 0);
      assert(/^image: "x" .*damaged/.test(warnings.join()), `${index}: ${warnings}`);
    }
  }
});
