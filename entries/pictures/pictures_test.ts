import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { rejects } from "node:assert";
import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { engines, render } from "../../mod.ts";
import { renderPicture, renderPng } from "../png/mod.ts";
import { renderFiles } from "./mod.ts";
import { pixelsOf } from "./testing.ts";

const GRAPH = "digraph { a -> b }";

const sizeOf = (png) => [16, 20].map((offset) => Buffer.from(png).readUInt32BE(offset));

Deno.test("each bitmap format holds the same picture", async () => {
  const source = 'digraph { a [style=filled fillcolor=black label=""] a -> b }';
  const starts = { png: /^.PNG/, jpg: /^\xff\xd8/, jpeg: /^\xff\xd8/, gif: /^GIF/, webp: /^RIFF/ };
  for (const [format, start] of Object.entries(starts)) {
    const file = await renderPicture(source, format);
    const { width, height, at } = await pixelsOf(file);
    assert(start.test(Buffer.from(file).toString("latin1")), format);
    assertEquals([width, height, at(41, 29), at(82, 154)], [83, 155, "000000ff", "ffffffff"]);
  }
  await rejects(renderPicture(source, "svg"), /use one of png, jpg, jpeg, gif, webp, pdf/);
});

Deno.test("a transparent background stays so, except in JPEG, where it is white", async () => {
  const corners = [];
  for (const format of ["png", "gif", "webp", "jpg"]) {
    const file = await renderPicture("graph { bgcolor=transparent a }", format);
    corners.push((await pixelsOf(file)).at(0, 0));
  }
  assertEquals(corners, ["00000000", "00000000", "00000000", "ffffffff"]);
});

Deno.test("an image map made apart agrees with the pixels, whatever the view or the font", async () => {
  const views = ["", "dpi=150", "rotate=90", "margin=.5", 'size="1,1"', 'pad="1,.2"'];
  for (const view of views) {
    const source = `digraph { ${view} "مرحبا ✅" -> b
      b [shape=box style=filled color=red URL=x fontname="DejaVu Sans Bold" label="Wide WWW"] }`;
    const [, corners] = /coords="(.*?)"/.exec(render(source, { format: "cmapx" }));
    const { find } = await pixelsOf(await renderPng(source));
    const { left, bottom, right, top } = find((red, green, blue) => red > 250 && green + blue < 9);
    const [x1, y1, x2, y2] = corners.split(",");
    const gaps = [Math.min(x1, x2) - left, y1 - bottom, Math.max(x1, x2) - right - 1, y2 - top - 1];
    assert(gaps.every((gap) => Math.abs(gap) <= 1), `${view}: ${gaps}`);
  }
});

Deno.test("a viewport's margin stays empty", async () => {
  const source = 'graph { viewport="20,20" margin=.25 a [style=filled color=red label=""] }';
  const { at } = await pixelsOf(await renderPng(source));
  assertEquals([at(20, 37), at(37, 37)], ["00000000", "ff0000ff"]);
});

Deno.test("colours are X11's, as in Graphviz's PNG, unless the scheme is svg", async () => {
  const paperOf = async (settings) =>
    (await pixelsOf(await renderPng(`graph { ${settings} a }`))).at(0, 0);
  assertEquals(await paperOf("bgcolor=green"), "00ff00ff");
  assertEquals(await paperOf("bgcolor=green colorscheme=svg"), "008000ff");
});

Deno.test("a gradient runs at its angle, and a pen without width draws nothing", async () => {
  const source = `graph { pad=0 a [shape=box label="" penwidth=0 style=filled
    fillcolor="red;.5:blue" gradientangle=90] }`;
  const { at } = await pixelsOf(await renderPng(source));
  assertEquals([at(0, 0), at(0, 47)], ["0000ffff", "ff0000ff"]);
});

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
  assertEquals((await pixelsOf(await renderPicture(wide, "webp"))).width, 16383);
});

Deno.test("a CSS colour is drawn as the plain one that it comes to", async () => {
  const drawnIn = async (color) => {
    const source = `graph { a [style=filled fillcolor="white:${color}" color="${color}"]
      b [style=filled fillcolor="${color}"] c [fontcolor="${color}"] }`;
    const onWarning = ({ code }) => assertEquals(code, "css-color");
    return await renderFiles(engines, source, ["png", "pdf"], { onWarning });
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
  const source = 'graph { a [shape=box label="little illicit lilies" fontname=monospace] }';
  const drawn = (exact) => renderPng(source, { exact, onWarning: ({ code }) => heard.push(code) });
  assert(sizeOf(await drawn(false))[0] > sizeOf(await drawn(true))[0]);
  assertEquals(heard.filter((code) => code !== "label"), ["text-width"]);
});

Deno.test("svgz is the SVG, which a PNG from the same layout leaves as it is", async () => {
  const [svgz, _png, svg] = await renderFiles(engines, GRAPH, ["svgz", "png", "svg"], {});
  assertEquals([gunzipSync(svgz).toString(), svg], [render(GRAPH), render(GRAPH)]);
});

Deno.test("the dark theme has light ink on dark paper", async () => {
  const { at } = await pixelsOf(
    await renderPng("graph { a [shape=box penwidth=4] }", { theme: "dark" }),
  );
  assertEquals([at(0, 0), at(6, 29)], ["16181dff", "f5f5f5ff"]);
});

Deno.test("the automatic theme is the light one in a finished picture", async () => {
  const themed = (theme) => renderPng(GRAPH, { enhance: true, theme });
  assertEquals(await themed("auto"), await themed("light"));
});
