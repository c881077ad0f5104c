/// <reference lib="dom" />

import { assert, assertEquals } from "@std/assert";
import { SMALL } from "./graphs.ts";
import { type Checks, PHONE } from "./visitor.ts";

export const touch: Checks = {
  async "on a phone all fits, controls suit a finger, and none covers the picture"(visitor) {
    const { page } = visitor;
    await page.setViewport(PHONE);
    await visitor.open(`digraph { a [colr=red, tooltip="${"a long line ".repeat(20)}"] }`);
    await visitor.click("#show-options");
    const faults = await page.evaluate(() => {
      const shown = (selector: string): Element[] =>
        [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
      const boxOf = (each: Element): DOMRect => each.getBoundingClientRect();
      const stage = boxOf(document.querySelector(".stage")!);
      const found = {
        low: shown("button, select, label").filter((each) => boxOf(each).height < 44),
        small: shown("select, #idPrefix, .cm-content")
          .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16),
        wide: shown("html, header, footer, #toolbar, .cm-scroller")
          .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth),
        covering: shown("#zoom button").filter((each) => boxOf(each).top < stage.bottom),
      };
      return Object.entries(found)
        .flatMap(([fault, all]) => all.map(({ id, tagName }) => `${fault}: ${id || tagName}`));
    });
    assertEquals(faults, []);
  },

  async "a finger pans, two zoom, and a tap finds a node"(visitor) {
    const { touchscreen } = visitor.page;
    await visitor.page.setViewport(PHONE);
    await visitor.open("digraph {\n one\n two\n}");
    const { one: start, two } = await visitor.nodes();
    await touchscreen.tap(two.x, two.y);
    await visitor.see(".cm-activeLine", "two");

    const finger = await touchscreen.touchStart(start.x, start.y);
    await finger.move(start.x + 30, start.y + 30);
    await visitor.until(async () => (await visitor.nodes()).one.y > start.y + 25);
    const thumb = await touchscreen.touchStart(start.x + 70, start.y + 30);
    await thumb.move(start.x + 100, start.y + 30);
    await visitor.until(async () => (await visitor.nodes()).one.width > 1.5 * start.width);
    await thumb.end();
    await finger.end();
  },

  async "the way back from an example can be tapped"(visitor) {
    await visitor.page.setViewport(PHONE);
    await visitor.open(SMALL);
    await visitor.page.tap("#examples");
    await visitor.see("#cards button");
    await visitor.page.tap("#cards button");
    await visitor.see("#back");
    assert(await visitor.text() !== SMALL);
    await visitor.page.tap("#back");
    await visitor.seeText(SMALL);
  },
};
