import { assertEquals } from "@std/assert";
import { hexByte, parseColor, svgKeywordColor } from "./color.ts";
import { parseColorList } from "./color_list.ts";

function read(text, scheme = "") {
  const color = parseColor(text, scheme);
  return color && color.hex + hexByte(color.alpha);
}

Deno.test("hex colours have three, six or eight digits, and a last byte may be short", () => {
  assertEquals(
    ["#0a0", "#FF8800", " #11223344", "#12345", "#1234", "#ggg"].map((text) => read(text)),
    ["#00aa00ff", "#ff8800ff", "#11223344", "#123405ff", undefined, undefined],
  );
});

Deno.test("HSV colours are clamped and truncated", () => {
  assertEquals(
    ["0 1 1", ".5,.5,.5", "1 1 2 0.5", "0.5 0.5"].map((text) => read(text)),
    ["#ff0000ff", "#3f7f7fff", "#ff00007f", undefined],
  );
});

Deno.test("X11 names include numbered shades and greys", () => {
  assertEquals(
    ["Green", "azure3", "gray50", "none", "gray101", "red5"].map((text) => read(text)),
    ["#00ff00ff", "#c1cdcdff", "#7f7f7fff", "#fffffe00", undefined, undefined],
  );
});

Deno.test("the shades of hotpink break the rule that the others follow", () => {
  assertEquals(
    ["pink1", "pink4", "hotpink1", "hotpink4", "beige2"].map((text) => read(text)),
    ["#ffb5c5ff", "#8b636cff", "#ff6eb4ff", "#8b3a62ff", undefined],
  );
});

Deno.test("a Brewer scheme exists only in the sizes that its palette comes in", () => {
  const known = ["/blues3/3", "/blues9/9", "/rdbu11/6", "/set312/12", "/oranges4/4", "/oranges7/6"];
  assertEquals(
    known.map((text) => read(text)),
    ["#3182bdff", "#08306bff", "#f7f7f7ff", "#ffed6fff", "#d94701ff", "#d94801ff"],
  );
  for (const text of ["/blues2/1", "/blues10/1", "/rdbu12/1", "/accent9/1", "/blues/1"]) {
    assertEquals(read(text), undefined, text);
  }
});

Deno.test("a name is read in the current scheme unless it names another", () => {
  assertEquals(
    ["3", "//3", "/green", "/svg/green", "black", "4", "red"].map((text) => read(text, "Accent3")),
    ["#fdc086ff", "#fdc086ff", "#00ff00ff", "#008000ff", "#000000ff", undefined, undefined],
  );
});

Deno.test("SVG's keywords keep their spelling", () => {
  assertEquals(svgKeywordColor("LightBlue").keyword, "LightBlue");
  assertEquals(svgKeywordColor("azure3"), undefined);
  assertEquals(svgKeywordColor("red:ff0000 rosybrown"), undefined);
});

Deno.test("colours without a share divide what is left, and the rest of a full list is cut", () => {
  const shares = (text) => parseColorList(text)?.colors.map(({ share }) => share);
  assertEquals(shares("a;0.5:b:c"), [0.5, 0.25, 0.25]);
  assertEquals(shares("a;0.25:b;0.25"), [0.25, 0.75]);
  assertEquals(shares("a;0.75:b;0.75:c"), [0.75, 0.25]);
  assertEquals(parseColorList("a;0.75:b;0.75").overfull, true);
  assertEquals(shares("a;x:b"), undefined);
});
