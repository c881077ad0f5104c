/** Goes through the page's states at each size and in each colour scheme, with axe and a camera. */

import { assertEquals } from "@std/assert";
import axe from "axe-core";
import { cacheFolder } from "../../conformance/paths.ts";
import { type Checks, DESKTOP, PHONE, type Visitor } from "./visitor.ts";

const FIND_VIOLATIONS = `axe.run({ preload: false }).then(({ violations }) =>
  violations.map(({ id, nodes }) => id + ": " + nodes[0].html.slice(0, 200)))`;

/** Each starts from the one before, with its menu or dialog closed. */
const SCENES: Readonly<Record<string, (visitor: Visitor) => Promise<void>>> = {
  welcome: (visitor) => visitor.settle(),
  async comparison(visitor) {
    await visitor.click("#compare");
    await visitor.settle();
    await visitor.click("#export");
  },
  async gallery(visitor) {
    await visitor.click("#compare");
    await visitor.click("#examples");
    await visitor.page.waitForSelector("#cards button:last-child img[src]");
  },
  async problems(visitor) {
    await visitor.replace('digraph {\n  a [colr=red, color="red:blue"]\n  a -> ;\n}');
    await visitor.settle();
    await visitor.click("#count");
  },
  drafts: (visitor) => visitor.click("#open"),
  async options(visitor) {
    await visitor.openExample("State machine");
    await visitor.click("#show-options");
    await visitor.page.select("#theme", "auto");
    await visitor.settle();
  },
  async completion(visitor) {
    await visitor.replace("digraph { a -> b }");
    await visitor.append("[arrow");
    await visitor.see(".cm-completionInfo");
    await visitor.settle();
  },
};

async function tour(visitor: Visitor, device: "desktop" | "phone", scheme: string): Promise<void> {
  const { page, surroundings: { isFirefox } } = visitor;
  if (scheme === "dark" || !isFirefox) await visitor.prefer("color-scheme", scheme);
  await page.setViewport(device === "phone" ? PHONE : DESKTOP);
  await visitor.visit();
  await page.evaluate(axe.source);
  const violations: string[] = [];
  for (const [name, enter] of Object.entries(SCENES)) {
    await enter(visitor);
    const stem = [isFirefox ? "firefox" : "chromium", device, scheme, name].join("-");
    await page.screenshot({ path: `${cacheFolder()}/playground/${stem}.png` });
    const found = await page.evaluate(FIND_VIOLATIONS) as string[];
    violations.push(...found.map((violation) => `${name}, ${violation}`));
    await visitor.press("Escape");
  }
  assertEquals(violations, []);
}

export const looks: Checks = {
  "axe finds nothing on a light desktop": (visitor) => tour(visitor, "desktop", "light"),
  "axe finds nothing on a dark desktop": (visitor) => tour(visitor, "desktop", "dark"),
  "axe finds nothing on a light phone": (visitor) => tour(visitor, "phone", "light"),
  "axe finds nothing on a dark phone": (visitor) => tour(visitor, "phone", "dark"),
};
