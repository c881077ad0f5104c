/// <reference lib="dom" />

import { assertEquals } from "@std/assert";
import { readGallery } from "../../examples/gallery/mod.ts";
import { layout } from "../../mod.ts";
import { ENDLESS, SMALL } from "./graphs.ts";
import type { Checks, Visitor } from "./visitor.ts";

async function seeOutdated(visitor: Visitor): Promise<void> {
  await visitor.until(() =>
    visitor.page.$eval(".stage", (stage) => Number(getComputedStyle(stage).opacity) < 0.5)
  );
  await visitor.click("#export");
  await visitor.see("#not-ready");
  assertEquals((await visitor.page.$$("#export-list button")).length, 0);
  await visitor.press("Escape");
}

export const results: Checks = {
  async "every example is drawn"(visitor) {
    await visitor.visit();
    for (const { title, source, engine } of readGallery()) {
      await visitor.openExample(title);
      const names = layout(source, { engine }).nodes.map(({ name }) => name);
      assertEquals(Object.keys(await visitor.nodes()).sort(), names.sort());
    }
  },

  async "after an error the old picture is dimmed, and only the text can be saved"(visitor) {
    await visitor.open(SMALL);
    await visitor.append("-> ;");
    await visitor.see("#status", "line 1, column 25");
    await visitor.see(".cm-lintRange-error", ";");
    await visitor.see(".stage >>> text", "two");
    await seeOutdated(visitor);
    assertEquals(await visitor.downloadText("the text", "graph.gv"), await visitor.text());
  },

  async "a slow layout dims the picture, shows progress, and can be stopped or overtaken"(visitor) {
    await visitor.open(SMALL);
    await visitor.replace(ENDLESS);
    await visitor.see("#progress", "placing");
    await seeOutdated(visitor);
    await visitor.click("#stop");
    await visitor.see("#status", "stopped");
    await visitor.click("#retry");
    await visitor.see("#progress", "placing");
    await visitor.replace("graph { quick }");
    await visitor.see(".stage >>> text", "quick");
  },

  async "a misspelt name is underlined, and warnings of the layout are counted too"(visitor) {
    await visitor.open("digraph { a [colr=red, image=lost] }\ngraph { second }");
    await visitor.see(".cm-lintRange-warning", "colr");
    await visitor.see("#count", "3 warnings");
    await visitor.click("#count");
    await visitor.see("#problems", '"lost"');
    await visitor.click("#problems button", "did you mean");
    await visitor.seeSelected("colr");
  },

  async "corrections are named, and Exact undoes them"(visitor) {
    await visitor.open('graph { a [color="red:blue"] }');
    await visitor.click("#count");
    await visitor.see("#problems", "corrected color-list");
    await visitor.see('.stage >>> ellipse[stroke="red"]');
    await visitor.click("#show-options");
    await visitor.click("#exact");
    await visitor.settle();
    assertEquals(await visitor.page.$('.stage >>> ellipse[stroke="red"]'), null);
  },

  async "the picker shows the engine that the text states, and rewrites it"(visitor) {
    await visitor.open("graph { layout=neato; a -- b }");
    await visitor.see("#stated");
    assertEquals(await visitor.value("#engine"), "neato");
    await visitor.page.select("#engine", "circo");
    await visitor.seeText("graph { layout=circo; a -- b }");
    await visitor.see("#status", "Drawn");
  },

  async "an empty editor is no error"(visitor) {
    await visitor.open(SMALL);
    await visitor.replace("// only a comment");
    await visitor.see("#status", "Type a graph");
    assertEquals(await visitor.page.$(".cm-lint-marker, #count:not([hidden])"), null);
    assertEquals(await visitor.nodes(), {});
  },

  async "a thread that does not load is explained, and can be tried again"(visitor) {
    const { withheld } = visitor.surroundings.host;
    withheld.add("/thread.js");
    await visitor.open(SMALL);
    await visitor.see("#status", "Check your connection");
    withheld.clear();
    await visitor.click("#retry");
    await visitor.see(".stage >>> text", "two");
    // The browser logs the failed loads.
    visitor.complaints.length = 0;
  },
};
