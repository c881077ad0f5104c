/** `deno task overflow`: how many labels spill out of their nodes in a real browser. */

import { chromium, type Page } from "playwright-core";
import { DotError, renderFormats } from "../../mod.ts";
import { Flags, runTask } from "../command.ts";
import { corpusFolder, graphsAt } from "../corpus.ts";

const USAGE = `deno task overflow [--browser PATH] [folder or file…]

Draws each graph (the corpus's wild set) in Chromium with the installed fonts, with and without
\`enhance\`. Fails if more than 0.5% of the labels overflow with it. Nothing is fetched.`;

const MOST_OVERFLOWING = 0.005;

/** A node as the json0 format has it. */
type NodeRecord = Readonly<Record<string, string | undefined>>;

/**
 * Runs in the page. A label overflows if an end of one of its lines, at half the line's height, is
 * more than a point outside the node's box, or outside its outline if it has a plain one.
 */
const FIND_OVERFLOWS = `(nodes) => [...document.querySelectorAll("g.node")].flatMap((group) => {
  const node = nodes[group.querySelector("title").textContent];
  if (!node) return [];
  const [x, y] = node.pos.split(",").map(parseFloat);
  const texts = [...group.querySelectorAll("text")];
  // An external label is painted last.
  if (node.xlp) texts.length = Math.max(texts.length - node.xlabel.split(/\\\\[nlr]|\\n|<br/i).length, 0);
  if (texts.length === 0) return [];
  const outline = /^(ellipse|oval|circle|diamond|hexagon|octagon)$/.test(node.shape ?? "ellipse") &&
    group.querySelector("ellipse, polygon");
  const isInside = (point) => Math.abs(point.x - x) <= 36 * node.width &&
    Math.abs(point.y + y) <= 36 * node.height && (!outline || outline.isPointInFill(point));
  return [texts.some((text) => {
    const box = text.getBBox();
    const ends = [box.x + 1, box.x + box.width - 1];
    return !ends.every((x) => isInside(new DOMPoint(x, box.y + box.height / 2)));
  })];
})`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["browser"]);
  const paths = flags.operands.length > 0 ? flags.operands : [`${corpusFolder()}/wild`];
  const graphs = paths.flatMap(graphsAt);
  const browser = await chromium.launch({
    executablePath: flags.text("browser") ?? "/usr/bin/chromium",
    // Hinted widths depend on the zoom.
    args: ["--font-render-hinting=none"],
  });
  const page = await browser.newPage();
  await page.route("**", (route) => route.abort());
  let share = 0;
  for (const enhance of [false, true]) {
    const labels: boolean[] = [];
    let drawn = 0;
    for (const { name, path } of graphs) {
      const found = await overflowsOf(page, Deno.readFileSync(path), enhance);
      if (!found) continue;
      drawn++;
      labels.push(...found);
      if (enhance && found.includes(true)) console.log(`${name}: ${found.filter(Boolean).length}`);
    }
    const overflowing = labels.filter(Boolean).length;
    share = overflowing / labels.length;
    console.log(
      `enhance: ${enhance}: ${overflowing} of ${labels.length} labels overflow ` +
        `(${(100 * share).toFixed(2)}%), in ${drawn} of ${graphs.length} graphs drawn.`,
    );
  }
  await browser.close();
  return share <= MOST_OVERFLOWING;
});

/** For each labelled node without `fixedsize`, whether it overflows. Nothing for a bad or slow graph. */
async function overflowsOf(
  page: Page,
  source: Uint8Array,
  enhance: boolean,
): Promise<boolean[] | undefined> {
  try {
    const { svg_inline, json0 } = renderFormats(source, ["svg_inline", "json0"], {
      enhance,
      limits: { timeMs: 5000 },
    });
    const nodes = (JSON.parse(json0).objects as NodeRecord[] | undefined ?? [])
      .filter(({ pos, fixedsize = "" }) => pos && !/^(?:true|yes|shape|[1-9])/i.test(fixedsize));
    const byName = JSON.stringify(Object.fromEntries(nodes.map((node) => [node.name, node])));
    await page.setContent(svg_inline, { waitUntil: "domcontentloaded" });
    return await page.evaluate(`(${FIND_OVERFLOWS})(${byName})`);
  } catch (error) {
    if (!(error instanceof DotError)) throw error;
  }
}
