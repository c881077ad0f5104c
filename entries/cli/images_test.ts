import { assertEquals, assertStringIncludes } from "@std/assert";
import { run } from "./testing.ts";

const image = (inches) => `<svg width="${96 * inches}pt" height="96pt"></svg>`;
const files = { "i.svg": image(1), "my art/i.svg": image(2), "public/i.svg": image(3) };
const graph = (name, imagePath = "") =>
  `graph { imagepath="${imagePath}"; a [image="${name}" shape=plain label=""] }`;
const linkIn = (svg) => /<image xlink:href="(.*?)"/.exec(svg)?.[1];

/** Tells which image was read, by its width in whole inches. */
async function widthOf(input, flags = [], env) {
  const { stdout, stderr } = await run(["-Tplain", ...flags], { input, files, env });
  return [Math.floor(stdout.split(" ")[2]), stderr];
}

Deno.test("an image is read from the first folder of imagepath that has it", async () => {
  assertEquals(await widthOf(graph("i.svg")), [1, ""]);
  assertEquals(await widthOf(graph("i.svg", "gone:my art:public")), [2, ""]);
});

Deno.test("--filepath beats imagepath, and takes only the last part of a name", async () => {
  for (const name of ["i.svg", "../my art/i.svg", "/my art/i.svg", "c:i.svg"]) {
    assertEquals(await widthOf(graph(name, "my art"), ["--filepath=gone:public"]), [3, ""]);
  }
  assertEquals((await widthOf(graph("i.svg"), ["--filepath="]))[0], 0);
});

Deno.test("under SERVER_NAME no file is read, whatever the flags", async () => {
  const flags = ["--filepath=public", "--exact", "--trusted"];
  const [width, stderr] = await widthOf(graph("i.svg"), flags, { SERVER_NAME: "" });
  assertEquals(width, 0);
  assertStringIncludes(stderr, "no file is read, because SERVER_NAME is set");
});

Deno.test("under GV_FILE_PATH the command refuses to run", async () => {
  const { code, stdout, stderr } = await run(["-V"], { env: { GV_FILE_PATH: "public" } });
  assertEquals([code, stdout], [1, ""]);
  assertStringIncludes(stderr, "GV_FILE_PATH is set");
});

Deno.test("each SVG links an image of imagepath from where it is itself", async () => {
  const paths = ["g.svg", "public/g.svg", "my art/g.svg"];
  const args = [...paths.flatMap((path) => ["-Tsvg", "-o", path]), "-Tsvg_inline"];
  const result = await run(args, { input: graph("i.svg", "my art"), files });
  assertEquals(
    [...paths.map((path) => result.files[path]), result.stdout].map(linkIn),
    ["my%20art/i.svg", "../my%20art/i.svg", "i.svg", "my%20art/i.svg"],
  );
  assertEquals(result.stderr, "");
});

Deno.test("-v prints that correction, and an exact SVG keeps the bare name", async () => {
  const input = graph("i.svg", "public");
  const { stderr } = await run(["-Tsvg", "-v"], { input, files });
  assertStringIncludes(
    stderr,
    'Correction: <stdin>: the image "i.svg" is linked as "public/i.svg"',
  );
  const exact = await run(["-Tsvg", "-v"], { input, files, env: { DOTLOOM_EXACT: "1" } });
  assertEquals([linkIn(exact.stdout), exact.stderr.includes("Correction")], ["i.svg", false]);
});
