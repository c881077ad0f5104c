import { assert, assertEquals } from "@std/assert";
import { distance } from "../../core/math/geometry.ts";
import { layout, render } from "../../mod.ts";
import { sizeOfPng } from "./exporting.ts";
import type { Checks, Visitor } from "./visitor.ts";

const BEFORE = "digraph { a -> b -> c -> d -> a; b -> e -> f; c -> g; }";
const ADDED = "g -> h";
const AFTER = BEFORE.replace("}", `${ADDED}}`);

/** In one stroke, so that no picture comes between the two. */
async function edit(visitor: Visitor, text = ADDED): Promise<void> {
  await visitor.append("");
  await visitor.paste(text);
  await visitor.settle();
}

function downloadSvg(visitor: Visitor): Promise<string> {
  return visitor.downloadText("Download SVG", "graph.svg");
}

/** How many nodes glide after an edit that moves some. */
async function countGlides(visitor: Visitor): Promise<number> {
  await visitor.open("digraph { a -> b; }");
  await visitor.page.evaluate(`globalThis.glides = 0;
    Element.prototype.animate = new Proxy(Element.prototype.animate, {
      apply(animate, part, [frames, timing]) {
        if (part.matches(".node") && frames.transform) glides++;
        return animate.call(part, frames, timing);
      },
    }), 0`);
  await edit(visitor, "a -> c -> b");
  return await visitor.page.evaluate("glides") as number;
}

export const steadiness: Checks = {
  async "an edit keeps to the last layout, until it is laid out afresh"(visitor) {
    for (const engine of ["loom", "neato", "fdp", "sfdp"]) {
      await visitor.open(BEFORE, { engine });
      await visitor.page.select("#theme", "");
      await visitor.settle();
      await visitor.see("#afresh:disabled");
      await edit(visitor);
      const previous = layout(BEFORE, { engine });
      assertEquals(await downloadSvg(visitor), render(AFTER, { engine, previous }));
      await visitor.click("#afresh");
      await visitor.settle();
      assertEquals(await downloadSvg(visitor), render(AFTER, { engine }));
    }
  },

  async "a picture that is held does not move on the screen"(visitor) {
    await visitor.open("digraph { a -> b; a -> c; }", { engine: "loom" });
    const before = await visitor.nodes();
    await edit(visitor, "c -> d");
    const after = await visitor.nodes();
    for (const name of "abc") assert(distance(before[name], after[name]) < 2, name);
  },

  async "a PNG is the held picture, and a link says that it is not"(visitor) {
    await visitor.open(BEFORE, { engine: "fdp" });
    await edit(visitor);
    const pixels = await sizeOfPng(visitor);
    const isSizeOf = (svg: string): boolean =>
      /width="(\d+)pt" height="(\d+)pt"/.exec(svg)!.slice(1)
        .every((points, axis) => Math.abs(Number(points) * 96 / 72 - pixels[axis]) < 2);
    assert(isSizeOf(await downloadSvg(visitor)) && !isSizeOf(render(AFTER, { engine: "fdp" })));
    await visitor.click("#share");
    await visitor.see("#notice", "laid out afresh");
  },

  async "another engine, or another text, starts afresh"(visitor) {
    await visitor.open(BEFORE, { engine: "neato" });
    await visitor.replace(AFTER);
    await visitor.settle();
    assertEquals(await downloadSvg(visitor), render(AFTER, { engine: "neato" }));
    await visitor.page.select("#engine", "fdp");
    await visitor.settle();
    assertEquals(await downloadSvg(visitor), render(AFTER, { engine: "fdp" }));
    await edit(visitor, " layout=dot");
    assertEquals(await downloadSvg(visitor), render(AFTER));
  },

  async "nodes that move glide"(visitor) {
    assert(await countGlides(visitor) > 0);
  },

  async "nothing glides for a person who asks for less motion"(visitor) {
    await visitor.prefer("reduced-motion", "reduce");
    assertEquals(await countGlides(visitor), 0);
  },

  async "dot and loom stand side by side, whatever engine the text states"(visitor) {
    await visitor.open(BEFORE.replace("{", "{ layout=circo;"));
    await visitor.click("#compare");
    await visitor.settle();
    for (const engine of ["dot", "loom"]) await visitor.see(".pane h2", engine);
    assertEquals(await visitor.downloadText("Download SVG", "graph-dot.svg"), render(BEFORE));
    await visitor.page.reload();
    await visitor.see(".pane:nth-child(2) .stage >>> text", "g");
  },
};
