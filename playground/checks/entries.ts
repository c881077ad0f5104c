/** The library's entries as modules of their own, under the playground's strict policy. */

import { assertEquals } from "@std/assert";
import { KERNEL_NODES } from "../../core/math/workspace.ts";
import { render } from "../../mod.ts";
import { bundle } from "../../tools/bundle.ts";
import { SMALL } from "./graphs.ts";
import type { Checks, Visitor } from "./visitor.ts";

/** Opens the page, and serves a module to it as `/module.js`. */
async function visitWith(visitor: Visitor, path: string): Promise<void> {
  visitor.surroundings.host.scripts.set("/module.js", await bundle(`export * from "./${path}";`));
  await visitor.open(SMALL);
}

export const entries: Checks = {
  async "/worker, bundled into one file, serves as its own thread"(visitor) {
    await visitWith(visitor, "entries/worker/mod.ts");
    const svg = await visitor.page.evaluate(`import("/module.js").then((m) => m.createWorker({
      spawn: () => new Worker("/module.js", { type: "module", name: "dotloom" }),
    }).render("${SMALL}"))`);
    assertEquals(svg, render(SMALL));
  },

  async "/viz returns an SVG element"(visitor) {
    await visitWith(visitor, "entries/viz/mod.ts");
    const isElement = await visitor.page.evaluate(`import("/module.js").then((m) => m.instance())
      .then((viz) => viz.renderSVGElement("${SMALL}") instanceof SVGSVGElement)`);
    assertEquals(isElement, true);
  },

  async "neato and fdp give the same bytes when the policy refuses their kernels"(visitor) {
    const { page } = visitor;
    const edges = Array.from({ length: KERNEL_NODES }, (_, node) => `${node >> 1} -- ${node + 1}`);
    const source = `graph { ${edges.join(" ")} }`;
    await visitWith(visitor, "mod.ts");
    await page.evaluate(`addEventListener("securitypolicyviolation", ({ blockedURI }) => {
      globalThis.isRefused ||= blockedURI === "wasm-eval";
    })`);
    for (const engine of ["neato", "fdp"]) {
      const svg = await page.evaluate(`globalThis.isRefused = false;
        import("/module.js").then((m) => m.render("${source}", { engine: "${engine}" }))`);
      assertEquals(svg, render(source, { engine }));
      await visitor.until(() => page.evaluate("isRefused"));
    }
    // Firefox logs each refusal.
    visitor.complaints.length = 0;
  },
};
