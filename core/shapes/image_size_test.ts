import { assertEquals } from "@std/assert";
import { readImageSize } from "./image_size.ts";

const sizeOf = (file) => readImageSize(Uint8Array.from(file, (byte) => byte.charCodeAt(0)));
const zeros = (count) => "\0".repeat(count);

Deno.test("bitmaps state their size in pixels", () => {
  const webp = (variant, rest) => `RIFF${zeros(4)}WEBPVP8${variant}${zeros(4)}${rest}`;
  const files = [
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x2c\0\0\0\x14",
    "GIF89a\x2c\x01\x14\0",
    "\xff\xd8\xff\xe0\0\x04JF\xff\xc4\0\x02\xff\xc2\0\x11\x08\0\x14\x01\x2c",
    `BM${zeros(16)}\x2c\x01\0\0\xec\xff\xff\xff`,
    webp(" ", `${zeros(6)}\x2c\x01\x14\0`),
    webp("L", "\x2f\x2b\xc1\x04\0"),
    webp("X", `${zeros(4)}\x2b\x01\0\x13\0\0`),
  ];
  for (const file of files) assertEquals(sizeOf(file), { width: 300, height: 20 });
});

Deno.test("an icon writes 256 pixels as zero", () => {
  assertEquals(sizeOf("\0\0\x01\0\x01\0\x10\0"), { width: 16, height: 256 });
  assertEquals(sizeOf("\0\0\x01\0\x01\0\0\x10"), { width: 256, height: 16 });
});

Deno.test("an SVG's size is in whole points, from its lengths or else its viewBox", () => {
  assertEquals(sizeOf(`<svg width="1in"\n height="100px">`), { width: 72, height: 75 });
  assertEquals(sizeOf(`<?xml?><svg width="5" viewBox="0 0 9 7.5">`), { width: 5, height: 7 });
  assertEquals(sizeOf(`<svg height="auto" viewBox="0 0 9 7">`), { width: 9, height: 7 });
  assertEquals(sizeOf(`<svg width="auto" height="4">`), { width: 0, height: 4 });
  assertEquals(sizeOf(`<svg width="100%">`), { width: 0, height: 0 });
});

Deno.test("PostScript has a resolution of its own", () => {
  const file = "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 10 20 110 70\n";
  assertEquals(sizeOf(file), { width: 100, height: 50, dpi: 72 });
});

Deno.test("a truncated or unknown file has no size", () => {
  for (
    const file of ["", "\x89PNG\r\n\x1a\n", "\xff\xd8\xff\xe0\0\0", "%!PS-Adobe-3.0", "plain text"]
  ) {
    assertEquals(sizeOf(file), undefined);
  }
});
