import { assert, assertEquals } from "@std/assert";
import { Graph, layout, render } from "../../../mod.ts";
import { assertNear } from "../testing.ts";

/** In ems. A plain node has no margins, so any text that is wider than its estimate is measured. */
function widthOf(label, fontname) {
  const graph = new Graph().node("a", { shape: "plain", fontsize: 100, label, fontname });
  return layout(graph).nodes[0].width / 100;
}

const TEXT = "concurrent.futures.Executor Mill";

Deno.test("each font is as wide as Chromium draws it, or a little wider", () => {
  const drawn = {
    "DejaVu Sans,sans": 16,
    "Vera Sans, DejaVu Sans, Liberation Sans, Arial, Helvetica, sans": 16,
    "Bitstream Vera Sans": 16,
    "DejaVu Serif": 16.76,
    "monospace": 19.2,
    "Fira Code, monospace": 19.2,
    "Nonesuch, Arial": 14.06,
  };
  for (const [font, ems] of Object.entries(drawn)) {
    const ratio = widthOf(TEXT, font) / ems;
    assert(ratio > 0.999 && ratio < 1.03, `${font}: ${ratio}`);
  }
});

Deno.test("a generic family is as wide as DejaVu", () => {
  for (const font of ["sans", "Sans-Serif", "system-ui"]) {
    assertNear(widthOf(TEXT, font), widthOf(TEXT, "DejaVu Sans"));
  }
  assertEquals(widthOf(TEXT, "serif"), widthOf(TEXT, "DejaVu Serif"));
});

Deno.test("a style in a font's name counts", () => {
  assertNear(widthOf("mill", "Helvetica-Bold"), 0.889 + 3 * 0.278, 0.01);
  assertNear(widthOf("mill", "Times-Bold"), 0.833 + 3 * 0.278, 0.01);
  assertEquals(widthOf("mill", "Arial Bold"), widthOf("mill", "Helvetica-Bold"));
});

Deno.test("a font that the viewer may lack is as wide as what takes its place", () => {
  assertNear(widthOf("mill", "Consolas"), 4 * 0.6, 0.01);
  assertNear(widthOf("WWW", "Consolas"), widthOf("WWW", "Times"));
});

Deno.test("ideographs and capitals beyond ASCII have their own widths", () => {
  assertNear(widthOf("東京駅", "Times"), 3);
  assertNear(widthOf("ЖЖ", "Times"), 2 * 0.896, 0.04);
  assert(widthOf("⟶", "Times") > 1.4);
});

Deno.test("only an exact render warns of missing widths", () => {
  const heard = (exact) => {
    const codes = [];
    const onWarning = ({ code }) => codes.push(code);
    render('graph { a [fontname=Nonesuch label="é"] }', { exact, onWarning });
    return codes;
  };
  assertEquals([heard(false), heard(true)], [[], ["label", "label"]]);
});
