/// <reference lib="dom" />

import { assertEquals } from "@std/assert";
import type { Checks } from "./visitor.ts";

const CHOSEN = ".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected]";

export const editing: Checks = {
  async "a name is completed with a line of help, and then its value"(visitor) {
    await visitor.open("digraph { }");
    await visitor.append("a [shap");
    await visitor.see(".cm-completionInfo", "The outline of the node.");
    await visitor.click(CHOSEN, "shape");
    await visitor.see(".cm-completionLabel", "box");
    await visitor.page.keyboard.type("cyl");
    await visitor.click(CHOSEN, "cylinder");
    await visitor.seeText("digraph { a [shape=cylinder]}");
  },

  async "Tab takes a completion"(visitor) {
    await visitor.open("digraph { }");
    await visitor.append("rankd");
    await visitor.see(CHOSEN, "rankdir");
    // A list that has just opened ignores keys. Unlike a real Tab, this one leaves the focus.
    await visitor.until(async () => {
      await visitor.page.$eval(".cm-content", (editor) => {
        editor.dispatchEvent(new KeyboardEvent("keydown", { key: "Tab", bubbles: true }));
      });
      return (await visitor.text()).includes("rankdir=");
    });
  },

  async "only the attributes of the object and the engine are offered"(visitor) {
    await visitor.open("graph { }", { engine: "neato" });
    await visitor.append("a -- b [len");
    await visitor.see(CHOSEN, "len");
    const offered = await visitor.page.$$eval(
      ".cm-completionLabel",
      (labels) => labels.map(({ textContent }) => textContent),
    );
    assertEquals(offered.filter((name) => ["minlen", "linelength"].includes(name!)), []);
  },

  async "a mark in the text explains itself under the pointer"(visitor) {
    await visitor.open("digraph { a [shape=cirlce] }");
    await visitor.page.hover(".cm-lintRange-warning");
    await visitor.see(".cm-diagnostic", 'did you mean "circle"');
  },
};
