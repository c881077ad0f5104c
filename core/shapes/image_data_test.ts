import { assertEquals, assertStringIncludes } from "@std/assert";
import { heard } from "../../api/testing.ts";
import { layout } from "../../mod.ts";

Deno.test("a data: image is sized from its own bytes, and drawn", () => {
  const gif = `data:image/gif;base64,${btoa("GIF89a\xc8\0\x64\0\0\0\0")}`;
  const vector = "data:image/svg+xml,%3Csvg width='200' height='100'/%3E";
  for (const url of [gif, vector]) {
    const source = `graph { logo [shape=box label="" image="${url}"] }`;
    assertEquals(layout(source), layout(source, { images: () => ({ width: 200, height: 100 }) }));
    const { output, codes } = heard(source);
    assertStringIncludes(output, '<image xlink:href="data:image/');
    assertEquals([codes, heard(source, { exact: true }).codes], [["data-image"], ["image"]]);
  }
});

Deno.test("an image that is damaged or was not supplied is left out, with a warning", () => {
  for (const name of ["data:image/png;base64,*", "owl.png"]) {
    const { output, codes } = heard(`graph { a [image="${name}"] }`);
    assertEquals([output.includes("<image"), codes], [false, ["image"]]);
  }
});
