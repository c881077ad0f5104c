import { assert, assertEquals } from "@std/assert";
import { rejects } from "node:assert";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { renderPdf, renderPng } from "../png/mod.ts";
import { engines } from "../../mod.ts";
import { renderFiles } from "./mod.ts";
import { fontFile } from "./testing.ts";

const NODE = 'graph { pad=0 a [shape=none label="" image=x width=0 height=0] }';

const square = (color) =>
  renderPng(`graph { bgcolor=${color} pad=0 a [shape=box style=invis width=.5 height=.5] }`);
const [RED, BLUE] = [await square("red"), await square("blue")];

const svg = (content, prolog = "") =>
  `${prolog}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"` +
  ` width="40" height="40">${content}</svg>`;
const filtered = (primitive) =>
  `<filter id="f">${primitive}</filter><rect width="40" height="40" filter="url(#f)"/>`;
const tiled = (address) =>
  `<pattern id="p" width="1" height="1"><use xlink:href="#i"/></pattern>` +
  `<defs><image id="i" width="40" height="40" href="${address}"/></defs>` +
  `<rect width="40" height="40" style="fill: url(#p)"/>`;
const showing = (address) => svg(`<image width="40" height="40" xlink:href="${address}"/>`);
const inline = (file, type = "image/svg+xml") =>
  `data:${type};base64,${Buffer.from(file).toString("base64")}`;

const draw = (file, options = {}) =>
  renderFiles(engines, NODE, ["png", "pdf"], { images: { x: Buffer.from(file) }, ...options });

/** Each makes an SVG that would show the file at `path`. */
const WAYS_OUT = {
  "an image": showing,
  "a filter": (path) => svg(filtered(`<feImage xlink:href="${path}"/>`)),
  "a pattern": (path) => svg(tiled(path)),
  "a mask": (path) =>
    svg(`<mask id="m"><image width="40" height="40" href="${path}"/></mask>
      <rect width="40" height="40" mask="url(#m)"/>`),
  "a style sheet": (path) =>
    svg(`<style>rect { filter: url(#f) }</style>
      <filter id="f"><feImage href\n=\t'${path}'/></filter><rect width="40" height="40"/>`),
  "other prefixes": (path) =>
    svg(filtered(`<s:feImage xmlns:s="http://www.w3.org/2000/svg"
      xmlns:é="http://www.w3.org/1999/xlink" é:href="${path}"/>`)),
  "character references": (path) => showing(path.replaceAll("/", "&#47;")),
  "an entity": (path) =>
    svg(filtered('<feImage href="&p;"/>'), `<!DOCTYPE svg [<!ENTITY p "${path}">]>`),
  "markup in an entity": (path) =>
    svg(filtered("&e;"), `<!DOCTYPE svg [<!ENTITY e "<feImage href='${path}'/>">]>`),
  "a decoy in quotes": (path) => svg(filtered(`<feImage a='href="#' href='${path}' b='"'/>`)),
  "an inner SVG": (path) => showing(inline(showing(path))),
  "an inner SVG as text": (path) => showing(`data:,${encodeURIComponent(showing(path))}`),
  "an inner SVG in gzip": (path) => showing(inline(gzipSync(showing(path)))),
};

Deno.test("an SVG image reaches no other file, and says what it lost", async () => {
  const path = Deno.makeTempFileSync({ suffix: ".png" });
  try {
    for (const [way, make] of Object.entries(WAYS_OUT)) {
      const warnings = [];
      const drawnBeside = (secret) => {
        Deno.writeFileSync(path, secret);
        return draw(make(path), { exact: true, onWarning: (warning) => warnings.push(warning) });
      };
      assertEquals(await drawnBeside(RED), await drawnBeside(BLUE), way);
      assert(warnings.some(({ message }) => !message.includes("<feImage>")), way);
    }
  } finally {
    Deno.removeSync(path);
  }
});

Deno.test("neither a fragment nor a broken data URL is opened as a file", async () => {
  const [home, folder] = [Deno.cwd(), Deno.makeTempDirSync()];
  const named = NODE.replace("x", '"data:image/x.png"');
  const drawnBeside = async (secret) => {
    for (const name of ["#x.png", "data:image/x.png"]) Deno.writeFileSync(name, secret);
    const images = () => ({ width: 40, height: 40 });
    return [
      await draw(showing("#x.png")),
      await renderFiles(engines, named, ["png", "pdf"], { images }),
    ];
  };
  try {
    Deno.chdir(folder);
    Deno.mkdirSync("data:image");
    assertEquals(await drawnBeside(RED), await drawnBeside(BLUE));
  } finally {
    Deno.chdir(home);
    Deno.removeSync(folder, { recursive: true });
  }
});

Deno.test("an SVG image keeps its own parts, entities and bitmaps", async () => {
  const onWarning = ({ message }) => assert(false, message);
  const rect = (color) => `<rect id="r" width="40" height="40" fill="${color}"/>`;
  const bitmap = (color) => inline(color === "red" ? RED : BLUE, "image/png");
  const makers = [
    (color) => svg(`<defs>${rect(color)}</defs><a href="page.html"><use xlink:href="#r"/></a>`),
    (color) => svg(rect("&ink;"), `<!DOCTYPE svg [<!ENTITY ink "${color}">]>`),
    (color) => showing(bitmap(color)),
    (color) => svg(tiled(bitmap(color))),
    (color) => showing(inline(showing(bitmap(color)))),
  ];
  for (const make of makers) {
    const [red] = await draw(make("red"), { onWarning });
    const [blue] = await draw(make("blue"), { onWarning });
    assert(!Buffer.from(red).equals(blue), make("red"));
  }
});

Deno.test("pixels are counted before they are painted, with those of the images", async () => {
  const limits = { pixels: 83 * 155 };
  await renderPng("digraph { a -> b }", { limits });
  await rejects(renderPng("digraph { a -> b -> c }", { limits }), /limits.pixels/);

  const vast = Buffer.from(RED);
  for (const offset of [16, 20]) vast.writeUInt32BE(60_000, offset);
  const squeezed = "graph { a [image=x fixedsize=true] }";
  for (const render of [renderPng, renderPdf]) {
    for (const x of [vast, Buffer.from(svg(tiled(inline(vast, "image/png"))))]) {
      await rejects(render(squeezed, { images: { x } }), /limits.pixels/);
    }
  }
});

Deno.test("an SVG counts the pixels that it is stretched over", async () => {
  const source = 'graph { viewport="9,9" a [image=x imagescale=both width=900 height=900] }';
  await rejects(renderPng(source, { images: { x: Buffer.from(svg("")) } }), /limits.pixels/);
});

Deno.test("a time limit that is kept changes no byte", async () => {
  const source = 'graph { "Привет" -- a; a [image=x] }';
  const images = { x: Buffer.from(svg(tiled(inline(RED, "image/png")))) };
  const fonts = [fontFile("Tinos_400Regular")];
  const drawn = (limits) =>
    renderFiles(engines, source, ["png", "pdf", "svgz"], { images, fonts, limits });
  assertEquals(await drawn({ timeMs: 1e12 }), await drawn({}));
});

Deno.test("the time limit ends a drawing that would take hours", async () => {
  const noise = '<feTurbulence baseFrequency="0.1" numOctaves="9"/>';
  const x = Buffer.from(svg(filtered(noise).repeat(20_000)));
  const large = NODE.replace("width=0 height=0", "width=20 height=20 imagescale=true");
  const options = { images: { x }, limits: { timeMs: 2000 } };
  for (const render of [renderPng, renderPdf]) {
    await rejects(render(large, options), { name: "DotError", code: "timeout" });
  }
});

Deno.test("a time limit needs no permission to start a process", {
  permissions: { read: true, env: true, sys: true, ffi: true },
}, async () => {
  const source = "graph { a -- b }";
  assertEquals(await renderPng(source, { limits: { timeMs: 1e6 } }), await renderPng(source));
});
