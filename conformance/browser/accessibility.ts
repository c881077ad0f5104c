/** `deno task accessibility`: axe-core must find no fault in a page of enhanced pictures. */

import axe from "axe-core";
import { chromium } from "playwright-core";
import { DotError, render, type RenderOptions } from "../../mod.ts";
import { Flags, runTask } from "../command.ts";
import { graphsAt, OWN_GRAPHS } from "../corpus.ts";

const USAGE = `deno task accessibility [--browser PATH] [folder or file…]

Puts the graphs (the project's own) inline in pages, with \`enhance\` and \`idPrefix\`, and runs
axe-core on each page in Chromium. Nothing is fetched.`;

const PICTURES_A_PAGE = 10;

/** With every rule, those that are off by default too. */
const FIND_VIOLATIONS = `axe.run({
  rules: Object.fromEntries(axe.getRules().map(({ ruleId }) => [ruleId, { enabled: true }])),
}).then(({ violations }) =>
  violations.map(({ id, nodes }) => id + " (" + nodes.length + "): " + nodes[0].html.slice(0, 200)))`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["browser"]);
  const graphs = (flags.operands.length > 0 ? flags.operands : [OWN_GRAPHS]).flatMap(graphsAt);
  const pictures = graphs.flatMap(({ path }, index) =>
    draw(path, { format: "svg_inline", enhance: true, idPrefix: `p${index}-` })
  );
  const browser = await chromium.launch({
    executablePath: flags.text("browser") ?? "/usr/bin/chromium",
  });
  const page = await browser.newPage();
  await page.route("**", (route) => route.abort());
  const violations: string[] = [];
  for (let from = 0; from < pictures.length; from += PICTURES_A_PAGE) {
    const content = pictures.slice(from, from + PICTURES_A_PAGE).join("");
    await page.setContent(
      `<!doctype html><html lang="en"><title>Graphs</title><main><h1>Graphs</h1>${content}</main>`,
    );
    await page.evaluate(axe.source);
    violations.push(...await page.evaluate<string[]>(FIND_VIOLATIONS));
  }
  await browser.close();
  violations.forEach((line) => console.log(line));
  console.log(
    `axe-core ${axe.version}: ${violations.length} violations in ${pictures.length} pictures.`,
  );
  return violations.length === 0;
});

function draw(path: string, options: RenderOptions): string[] {
  try {
    return [render(Deno.readFileSync(path), options)];
  } catch (error) {
    if (!(error instanceof DotError)) throw error;
    return [];
  }
}
