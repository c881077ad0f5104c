import { GlobalFonts } from "@napi-rs/canvas";
import { assert, assertEquals } from "@std/assert";
import { renderPng } from "../png/mod.ts";
import { fontFile, pixelsOf } from "./testing.ts";

const fonts = ["Arimo_400Regular", "Arimo_700Bold", "Cousine_400Regular"].map(fontFile);

/** The label alone, from the left of a page of a fixed size. */
async function written(label, font = "Arimo", options = {}) {
  const source = `graph { pad=0 a [shape=none fixedsize=true width=6 height=1 fontsize=30
    fontname="${font}" label="${label}\\l"] }`;
  return await pixelsOf(await renderPng(source, { fonts, ...options }));
}

/** Whether a line starts with the very pixels of a shorter one. */
function startsWith(line, start) {
  const { right, bottom, top } = start.find();
  for (let y = bottom; y <= top; y++) {
    for (let x = 0; x < right; x++) if (line.at(x, y) !== start.at(x, y)) return false;
  }
  return true;
}

const needing = (...families) => ({ ignore: !families.every((name) => GlobalFonts.has(name)) });

Deno.test(
  "an emoji is in colour, and leaves its line alone",
  needing("Noto Color Emoji"),
  async () => {
    const line = await written("ok ✅");
    assert(line.find((red, green, blue) => green > red + 30 && green > blue + 30).count > 400);
    assert(startsWith(line, await written("ok")));
  },
);

Deno.test("a line that starts in Hebrew or Arabic has its last word at the left", async () => {
  const exact = { exact: true };
  for (const [first, last] of [["שלום", "עולם"], ["مرحبا", "بالعالم"]]) {
    const line = await written(`${first} (abc) ${last}`, "Arimo", exact);
    assert(startsWith(line, await written(last, "Arimo", exact)), first);
  }
  assert(startsWith(await written("abc שלום"), await written("abc")));
});

Deno.test("Arabic stays joined, and no bolder, after Hebrew", needing("DejaVu Sans"), async () => {
  const drawn = (label) => written(label, "Times-Roman", { exact: true });
  const joined = await drawn("مرحبا");
  assert(startsWith(await drawn("שלום مرحبا"), joined));
  assert(joined.find().right < (await drawn([..."مرحبا"].join("\u200c"))).find().right - 5);
});

Deno.test("a style in a font's name is drawn", async () => {
  for (const family of ["Arimo", "DejaVu Sans"]) {
    const [plain, bold] = [await written("mill", family), await written("mill", `${family} Bold`)];
    assert(bold.find().count > 1.25 * plain.find().count, family);
  }
});

Deno.test("text that is wider than its place is narrowed, unless it is to be exact", async () => {
  const source = 'graph { pad=1 a [shape=none width=0 fontname=Cousine label="iiiiiiiiii"] }';
  const heard = [];
  const onWarning = ({ code }) => heard.push(code);
  const widthOf = async (exact) => {
    const options = { fonts, exact, onWarning, measureText: () => 30 };
    const { left, right } = (await pixelsOf(await renderPng(source, options))).find();
    return right - left;
  };
  const [narrowed, natural] = [await widthOf(false), await widthOf(true)];
  assert(narrowed > 36 && narrowed <= 42 && natural > 80, `${narrowed}, ${natural}`);
  assertEquals(heard, ["text-width"]);
});

Deno.test("text that its node has room for keeps its width", async () => {
  const source = 'graph { a [shape=none width=2 fontname=Cousine label="iiiiiiiiii"] }';
  const drawn = (exact) => renderPng(source, { fonts, exact, measureText: () => 30 });
  assertEquals(await drawn(false), await drawn(true));
});

Deno.test("an edge's label keeps off its own edge", async () => {
  const source = 'digraph { a -> b [label="Is it still lit?" fontname=monospace fontcolor=red] }';
  const { find } = await pixelsOf(await renderPng(source));
  const isRed = (red, green) => red > green + 100;
  const edgeAt = (find().left + find((...color) => color.every((part) => part < 60)).right) / 2;
  assert(find(isRed).left >= edgeAt, `${find(isRed).left} < ${edgeAt}`);
});

Deno.test("an aligned label runs the way of its edge", async () => {
  const source = `digraph { ranksep=2 node [style=invis]
    a -> b [label="along the edge" labelaligned=true color=white] }`;
  const { left, right, bottom, top } = (await pixelsOf(await renderPng(source))).find();
  assert(top - bottom > 4 * (right - left));
});

Deno.test("underlines and overlines are drawn below and above their text", async () => {
  const inkOf = async (label) =>
    (await pixelsOf(await renderPng(`graph { a [shape=none fontsize=40 label=<${label}>] }`)))
      .find();
  const plain = await inkOf("<font>can</font>");
  assert((await inkOf("<u>can</u>")).top > plain.top + 3);
  assert((await inkOf("<o>can</o>")).bottom < plain.bottom - 10);
});
