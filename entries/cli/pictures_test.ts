import { assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { renderPicture } from "../png/mod.ts";
import { fontFile } from "../pictures/testing.ts";
import { COMMAND, run } from "./testing.ts";

const GRAPH = "graph { a [fontname=Tinos] }";

Deno.test("the command writes each picture as /png does, with the fonts of --font", async () => {
  const cwd = Deno.makeTempDirSync();
  const fonts = [fontFile("Tinos_400Regular_Italic")];
  const formats = ["png", "jpg", "jpeg", "gif", "webp", "pdf"];
  Deno.writeFileSync(`${cwd}/own.ttf`, fonts[0]);
  Deno.writeTextFileSync(`${cwd}/g`, GRAPH);
  const args = [
    ...COMMAND.toSpliced(1, 0, "--allow-env", "--allow-sys", "--allow-ffi"),
    ...["g", "-O", "--font", "own.ttf", ...formats.map((format) => `-T${format}`)],
  ];
  new Deno.Command(Deno.execPath(), { args, cwd }).outputSync();
  const files = formats.map((format) => Buffer.from(Deno.readFileSync(`${cwd}/g.${format}`)));
  Deno.removeSync(cwd, { recursive: true });
  for (const [index, format] of formats.entries()) {
    assertEquals(files[index].equals(await renderPicture(GRAPH, format, { fonts })), true, format);
  }
});

Deno.test("only a picture loads the canvas, which here has no permission to", async () => {
  assertEquals((await run(["-Tsvg", "-Tcmapx"], { input: GRAPH })).stderr, "");
  const { code, stderr } = await run(["-Tjpg"], { input: GRAPH });
  assertEquals(code, 1);
  assertStringIncludes(stderr, "needs the npm package @napi-rs/canvas");
});

Deno.test("a font that cannot be read is named", async () => {
  const { stderr } = await run(["-Tpng", "--font=gone.ttf"], { input: GRAPH });
  assertStringIncludes(stderr, "gone.ttf");
});
