import { assertEquals } from "@std/assert";
import { readGallery } from "../../examples/gallery/mod.ts";
import { check, render } from "../../mod.ts";
import { DOCS, galleryPage } from "./gallery_pictures.ts";

Deno.test("the gallery's page is up to date: run `deno task gallery-pictures`", () => {
  assertEquals(Deno.readTextFileSync(new URL("guide/gallery.md", DOCS)), galleryPage());
});

Deno.test("the gallery lists every graph of its folder", () => {
  const files = [...Deno.readDirSync(new URL("../examples/gallery", DOCS))].map(({ name }) => name);
  assertEquals(
    readGallery().map(({ name }) => `${name}.gv`).sort(),
    files.filter((name) => name.endsWith(".gv")).sort(),
  );
});

Deno.test("every graph of the gallery is drawn without a warning", () => {
  for (const { name, source, engine } of readGallery()) {
    const found = check(source, { engine });
    render(source, { engine, onWarning: (diagnostic) => found.push(diagnostic) });
    assertEquals(found.filter(({ severity }) => severity !== "correction"), [], name);
  }
});
