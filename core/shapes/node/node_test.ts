import { assertEquals, assertThrows } from "@std/assert";
import { significant } from "../../math/format.ts";
import { Drand48 } from "../../math/random/drand48.ts";
import { DotError } from "../../model/diagnostics.ts";
import { sized } from "../testing.ts";

function inches(attributes, options) {
  const { width, height } = sized(`a [${attributes}]`, options).nodes[0].shape.inches;
  return `${significant(width, 5)} ${significant(height, 5)}`;
}

Deno.test("each family of shapes is as large around a label as in Graphviz", () => {
  const expected = {
    ellipse: "1.6125 0.8171",
    box: "1.1402 0.57778",
    circle: "1.6125 1.6125",
    triangle: "3.2251 1.6342",
    star: "2.9852 2.8391",
    cylinder: "1.1402 0.79444",
    tripleoctagon: "1.9676 1.1066",
    plain: "0.91801 0.46667",
    point: "0.05 0.05",
    "polygon, sides=7, skew=0.4": "1.959 0.90691",
  };
  for (const [shape, size] of Object.entries(expected)) {
    assertEquals(inches(`label="two\\nlines of text", shape=${shape}`), size, shape);
  }
});

Deno.test("peripheries add nothing to a node without area", () => {
  assertEquals(inches("shape=plain, peripheries=2, label=<<I><BR/></I><BR/>>"), "0 0.38889");
});

Deno.test("a node makes room for its image", () => {
  const images = { "i.png": { width: 200, height: 100 } };
  assertEquals(inches('shape=box, image="i.png"', { images }), "2.1111 1.0694");
  assertEquals(inches('shapefile="i.png"', { images }), "2.1111 1.0694");
  const table = '<TABLE><TR><TD><IMG SRC="i.png"/></TD></TR></TABLE>';
  assertEquals(inches(`shape=plain, label=<${table}>`, { images }), "2.25 1.2083");
});

Deno.test("an image is sized at the graph's resolution", () => {
  const images = { "i.png": { width: 200, height: 100 } };
  for (const setting of ["dpi=72", "resolution=72"]) {
    const [{ shape }] = sized(`${setting}; a [shape=box, image="i.png"]`, { images }).nodes;
    assertEquals(shape.inches, { width: 202 / 72, height: 102 / 72 });
  }
});

Deno.test("an epsf node is as large as its file, whatever its width", () => {
  const images = { "i.eps": { width: 100, height: 50, dpi: 72 } };
  assertEquals(inches('shape=epsf, shapefile="i.eps", width=3', { images }), "1.3889 0.69444");
  assertEquals(inches('shape=epsf, shapefile="gone.eps", width=3', { images }), "3 0.5");
});

Deno.test("an unknown shape and a missing image are warned about", () => {
  assertEquals(sized('a [shape=constructor, image="gone.png"]').warnings, [
    'the shape "constructor" is unknown, and is drawn as a box',
    'the image "gone.png" is left out: its size is not known',
  ]);
});

Deno.test("a node with too many corners is refused before they are made", () => {
  for (
    const attributes of ["shape=polygon, sides=2000000000", "shape=point, peripheries=2000000000"]
  ) {
    assertEquals(assertThrows(() => sized(`a [${attributes}]`), DotError).code, "limit");
  }
});

Deno.test("the shortcut for upright boxes gives the bits of the general construction", () => {
  const random = new Drand48(1);
  for (let trial = 0; trial < 200; trial++) {
    const [width, height, pen] = [0, 0, 0].map(() => 5 * random.next());
    const box = `shape=box width=${width} height=${height} penwidth=${pen} peripheries=${
      trial % 4
    }`;
    const [upright, turned] = sized(`node [${box} label=x]; a; b [orientation="1e-300"]`).nodes;
    assertEquals(upright.shape, turned.shape, box);
  }
});
