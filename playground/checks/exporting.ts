/// <reference lib="dom" />

import { assertEquals } from "@std/assert";
import { render } from "../../mod.ts";
import { SMALL } from "./graphs.ts";
import { type Checks, NotHere, type Visitor } from "./visitor.ts";

/** Downloads the PNG, and returns the width and height that its header gives. */
export async function sizeOfPng(visitor: Visitor): Promise<number[]> {
  const { buffer } = await visitor.download("Download PNG", "graph.png");
  return [16, 20].map((offset) => new DataView(buffer).getUint32(offset));
}

/** Copies the PNG, and returns the red, green and blue near its corner. */
async function colorOfPng(visitor: Visitor): Promise<number[]> {
  await visitor.export("Copy PNG");
  await visitor.see("#notice", "Copied");
  return await visitor.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const context = new OffscreenCanvas(9, 9).getContext("2d")!;
    context.drawImage(await createImageBitmap(await item.getType("image/png")), 0, 0);
    return [...context.getImageData(2, 2, 1, 1).data.slice(0, 3)];
  });
}

export const exporting: Checks = {
  async "a download is the output, under a name that opens it"(visitor) {
    await visitor.open(SMALL, { engine: "circo" });
    const files = [["svg", "SVG", "svg"], ["plain", "plain", "txt"], ["json0", "json0", "json"]];
    for (const [format, label, extension] of files) {
      await visitor.page.select("#format", format);
      await visitor.settle();
      const expected = render(SMALL, { engine: "circo", format });
      if (format !== "svg") await visitor.see("pre", expected);
      assertEquals(await visitor.downloadText(`Download ${label}`, `graph.${extension}`), expected);
    }
  },

  async "svg_inline is shown as a picture, and saved as HTML"(visitor) {
    await visitor.open(SMALL, { format: "svg_inline", idPrefix: "mine-" });
    await visitor.see(".stage >>> #mine-node1");
    assertEquals(
      await visitor.downloadText("Download svg_inline", "graph.html"),
      render(SMALL, { format: "svg_inline", idPrefix: "mine-" }),
    );
  },

  async "the picture can be saved as a PNG, and copied as SVG"(visitor) {
    await visitor.open("digraph { a -> b }");
    assertEquals(await sizeOfPng(visitor), [83, 155]);
    await visitor.export("Copy SVG");
    await visitor.see("#notice", "Copied");
    assertEquals(await visitor.clipboard(), render(await visitor.text()));
  },

  async "the picture can be copied as a PNG"(visitor) {
    if (visitor.surroundings.isFirefox) throw new NotHere("headless Firefox reads back no image");
    await visitor.open("digraph { bgcolor=red; a -> b }");
    assertEquals(await colorOfPng(visitor), [255, 0, 0]);
  },

  async "on a dark system the theme auto is dark, in the page and in a PNG"(visitor) {
    await visitor.prefer("color-scheme", "dark");
    await visitor.open(SMALL, { theme: "auto" });
    const fill = await visitor.page.$eval(".stage >>> polygon", (it) => getComputedStyle(it).fill);
    assertEquals(fill, "rgb(22, 24, 29)");
    assertEquals(await colorOfPng(visitor), [22, 24, 29]);
  },
};
