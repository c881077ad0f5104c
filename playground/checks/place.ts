/// <reference lib="dom" />

import { assert, assertEquals } from "@std/assert";
import { distance, type Point } from "../../core/math/geometry.ts";
import { SMALL, TREE } from "./graphs.ts";
import type { Box, Checks, Visitor } from "./visitor.ts";

function isWithin({ x, y }: Point, box: Box): boolean {
  return Math.abs(x - box.x) < box.width / 2 && Math.abs(y - box.y) < box.height / 2;
}

/** Drags a node to the middle, and turns the wheel over it until it can be read. */
async function zoomTo(visitor: Visitor, name: string): Promise<Box> {
  const node = async (): Promise<Box> => (await visitor.nodes())[name];
  const [start, stage] = [await node(), await visitor.box(".stage")];
  await visitor.drag(start, { x: stage.x - start.x, y: stage.y - start.y });
  for (let now = start; now.width < 60; now = await node()) {
    await visitor.page.mouse.wheel({ deltaY: -350 });
    await visitor.until(async () => (await node()).width > 1.2 * now.width);
  }
  return await node();
}

export const place: Checks = {
  async "a node that is zoomed to stays where it is when it gets a child"(visitor) {
    for (const engine of ["dot", "loom", "twopi"]) {
      await visitor.open(TREE, { engine });
      const before = await zoomTo(visitor, "n150");
      await visitor.append("n150 -> child ");
      await visitor.settle();
      const { n150, child } = await visitor.nodes();
      assert(child && distance(before, n150) < 2, engine);
    }
  },

  async "a small graph that is pasted while zoomed is shown whole"(visitor) {
    await visitor.open(TREE);
    await zoomTo(visitor, "n150");
    await visitor.replace("digraph { n0 -> other -> n150 }");
    await visitor.settle();
    const stage = await visitor.box(".stage");
    const nodes = Object.values(await visitor.nodes());
    assertEquals(nodes.map((node) => isWithin(node, stage)), [true, true, true]);
  },

  async "if the part that was in view is deleted, the rest is shown"(visitor) {
    await visitor.open(`digraph {\n first -> second\n${TREE.slice(10).replaceAll("\n", " ")}`);
    await zoomTo(visitor, "n150");
    await visitor.page.focus(".cm-content");
    for (const key of ["Control+Home", "ArrowDown", "End"]) await visitor.press(key);
    await visitor.paste(" } /*");
    await visitor.append("*/");
    await visitor.press("Delete");
    await visitor.settle();
    assert(isWithin((await visitor.nodes()).first, await visitor.box(".stage")));
  },

  async "keys and buttons pan, zoom and fit"(visitor) {
    await visitor.open(SMALL);
    const node = async (): Promise<Box> => (await visitor.nodes()).one;
    const start = await node();
    await visitor.page.focus(".stage");
    for (const key of ["ArrowLeft", "ArrowDown"]) await visitor.press(key);
    const panned = await node();
    assert(panned.x > start.x && panned.y < start.y);
    await visitor.press("=");
    assert((await node()).width > start.width);
    await visitor.press("0");
    assertEquals(await node(), start);
    await visitor.click("#zoom-out");
    assert((await node()).width < start.width);
    await visitor.click("#fit");
    assertEquals(await node(), start);
  },

  async "a click on a node in the text rings it, and brings it into view"(visitor) {
    await visitor.open(TREE);
    await zoomTo(visitor, "n150");
    await visitor.click(".cm-line span", "n2");
    await visitor.see(".stage >>> g.node:has(.halo)", "n2\n");
    await visitor.settle();
    assert(isWithin((await visitor.nodes()).n2, await visitor.box(".stage")));
  },

  async "a click on a node in the picture selects it where it has its attributes"(visitor) {
    await visitor.open('digraph {\n a -> "b & c"\n "b & c" [shape=box]\n}');
    const { x, y, width } = (await visitor.nodes())["b & c"];
    await visitor.page.mouse.click(x + 0.4 * width, y);
    await visitor.seeSelected('"b & c"');
    await visitor.see(".cm-activeLine", "shape=box");
    await visitor.see(".stage >>> .halo");
  },
};
