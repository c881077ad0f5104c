import { assert, assertEquals } from "@std/assert";
import { assertNear } from "../../../core/shapes/testing.ts";
import { layout, render } from "../../../mod.ts";
import { layoutAndWarnings } from "../../testing.ts";

const ENGINES = ["dot", "neato", "fdp", "sfdp", "circo", "twopi", "osage", "patchwork"];

/** 252 points wide in a monospaced font. */
const TEXT = "i".repeat(30);

function assertOnPage({ x }, { width }, engine) {
  assert(x - 126 >= 0 && x + 126 <= width, `${engine}: ${x} of ${width}`);
}

Deno.test("the page grows round the text of a node of fixed size, which keeps that size", () => {
  const source = `graph { a [fixedsize=true fontname=Courier label=${TEXT}] }`;
  for (const engine of ENGINES) {
    const picture = layoutAndWarnings(source, { engine });
    assertOnPage(picture.nodes[0], picture, engine);
    assertNear(
      picture.nodes[0].width,
      layout(source, { engine, exact: true }).nodes[0].width,
    );
    assertEquals(picture.warnings.at(-1), "text runs off the page, which is made larger");
  }
});

Deno.test("the page grows round the graph's label, and only if it must", () => {
  for (const engine of ENGINES) {
    for (const nodes of ["a", ""]) {
      const svg = render(`graph { fontname=monospace label=${TEXT} ${nodes} }`, { engine });
      const [width, shift, x] = [/width="(\d+)/, /translate\((\S+)/, /<text.*? x="(.*?)"/]
        .map((pattern) => Number(pattern.exec(svg)[1]));
      assertOnPage({ x: x + shift }, { width }, engine);
    }
  }
  const wide = `graph { fontname=monospace label=${TEXT} a [width=4] }`;
  assertEquals(render(wide), render(wide, { exact: true }));
});

Deno.test("the pad is room, and a viewport may crop", () => {
  for (const setting of ["pad=2", 'viewport="50,50"']) {
    const source = `graph { ${setting} a [fixedsize=true fontname=Courier label=${TEXT}] }`;
    assertEquals(render(source), render(source, { exact: true }));
  }
});

Deno.test("given positions stay where they are when the page grows", () => {
  const source = `graph { a [pos="10,10" fixedsize=true fontname=Courier label=${TEXT}] }`;
  const plain = render(source, {
    engine: "nop2",
    format: "dot",
    graphAttributes: { notranslate: true },
  });
  assert(plain.includes('pos="10,10"') && plain.includes('bb="-119.'), plain);
});

Deno.test("a cluster holds its label", () => {
  const source = `graph { fontname=Courier
    subgraph cluster { label=${TEXT} a } }`;
  for (const engine of ["dot", "neato", "fdp", "osage"]) {
    const picture = layout(source, { engine });
    assert(picture.clusters[0].width >= 252, engine);
    assertOnPage(picture.clusters[0].label, picture, engine);
  }
});
