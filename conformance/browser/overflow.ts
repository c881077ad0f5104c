/** `deno task overflow`: how much text leaves its place in a real browser. */

import { chromium, type Page } from "playwright-core";
import { format } from "../../api/parts.ts";
import { add, type Box, boxAround } from "../../core/math/geometry.ts";
import { createRenderer, DotError, engines, extras, formats } from "../../mod.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Ring } from "../../core/model/drawn/shape.ts";
import { preorder } from "../../core/model/traversal.ts";
import { runsOfLabel, runsOfNode } from "../../core/shapes/fit/ink.ts";
import { toPoints } from "../../core/shapes/node/dimensions.ts";
import { Flags, runTask } from "../command.ts";
import { corpusFolder, graphsAt } from "../corpus.ts";
import { alignedTable } from "../table.ts";
import { type Case, overflowCases } from "./overflow_cases.ts";

const USAGE = `deno task overflow [--browser PATH] [folder or file…]

Draws each graph (the corpus's wild set, and cases for fonts, scripts and shapes) in Chromium with
the installed fonts: under \`exact\`, by default, and with \`enhance\`. Fails if any text leaves its
node, cell, field, cluster or page, other than under \`exact\`. Nothing is fetched.`;

const MODES = { exact: { exact: true }, default: {}, enhance: { enhance: true } };
const PLACES = ["node", "cell", "cluster", "page"] as const;

/** What one `text` element must stay within. In the drawing's frame, where y points up. */
interface Bounds {
  readonly node?: Readonly<Box>;
  /** An ellipse's two corners, or a polygon's. */
  readonly outline?: Ring;
  /** A table cell or a record field. */
  readonly cell?: Readonly<Box>;
  readonly cluster?: Readonly<Box>;
}

interface Spill {
  readonly text: string;
  /** Empty if the text stays where it should. */
  readonly leaves: readonly typeof PLACES[number][];
}

/**
 * Runs in the page. A line is tried a point within each of its ends, at the baseline and half an em
 * above that. Only the bounds come from the library: where the letters are is the browser's word.
 */
const FIND_SPILLS = `({ byGroup, cropped }) => {
  const page = document.querySelector("svg").getBoundingClientRect();
  const inBox = (box, { x, y }) => x >= box.left && x <= box.right && y >= box.bottom && y <= box.top;
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const inOutline = (ring, { x, y }) => {
    const path = new Path2D();
    const [low, high] = ring;
    if (ring.length > 2) ring.forEach((corner) => path.lineTo(corner.x, corner.y));
    else path.ellipse((low.x + high.x) / 2, (low.y + high.y) / 2, (high.x - low.x) / 2, (high.y - low.y) / 2, 0, 0, 7);
    return canvas.isPointInPath(path, x, y);
  };
  return [...document.querySelectorAll("text[x]")].flatMap((element) => {
    const text = element.textContent;
    if (!text.trim()) return [];
    const group = element.closest("g.node, g.cluster, g.edge, g.graph");
    const key = group.classList[0] + " " + group.querySelector("title")?.textContent;
    const { node, outline, cell, cluster } = byGroup[key]?.shift() ?? {};

    const extents = [...text.matchAll(/\\S/g)].map(({ index }) => element.getExtentOfChar(index));
    const left = Math.min(...extents.map(({ x }) => x)) + 1;
    const right = Math.max(...extents.map(({ x, width }) => x + width)) - 1;
    const baseline = -element.getAttribute("y");
    const points = [left, right].flatMap((x) =>
      [baseline, baseline + element.getAttribute("font-size") / 2].map((y) => ({ x, y })));
    const onPage = ({ x, y }) => inBox(
      { left: page.left, bottom: page.top, right: page.right, top: page.bottom },
      new DOMPoint(x, -y).matrixTransform(element.getScreenCTM()));
    const holds = {
      node: (point) => (!node || inBox(node, point)) && (!outline || inOutline(outline, point)),
      cell: (point) => !cell || inBox(cell, point),
      cluster: (point) => !cluster || inBox(cluster, point),
      page: (point) => cropped || onPage(point),
    };
    return [{ text, leaves: Object.keys(holds).filter((place) => !points.every(holds[place])) }];
  });
}`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["browser"]);
  const sets = flags.operands.length > 0
    ? { given: casesAt(flags.operands) }
    : { wild: casesAt([`${corpusFolder()}/wild`]), cases: overflowCases() };
  const browser = await chromium.launch({
    executablePath: flags.text("browser") ?? "/usr/bin/chromium",
    // Hinted widths depend on the zoom.
    args: ["--font-render-hinting=none"],
  });
  const page = await browser.newPage();
  await page.route("**", (route) => route.abort());
  const table = [["Set", "Mode", "Graphs", "Lines", ...PLACES.map((place) => `Off ${place}`)]];
  let fits = true;
  for (const [set, cases] of Object.entries(sets)) {
    for (const mode of ["exact", "default", "enhance"] as const) {
      const byGraph: Spill[][] = [];
      for (const graph of cases) {
        const lines = await spillsOf(page, graph, mode);
        if (lines) byGraph.push(lines);
        const spill = mode !== "exact" && lines?.find(({ leaves }) => leaves.length > 0);
        if (!spill) continue;
        fits = false;
        console.log(`${graph.name}, ${mode}: "${spill.text}" leaves its ${spill.leaves[0]}`);
      }
      const lines = byGraph.flat();
      const counts = PLACES.map((place) =>
        lines.filter(({ leaves }) => leaves.includes(place)).length
      );
      table.push([set, mode, ...[byGraph.length, lines.length, ...counts].map(String)]);
    }
  }
  await browser.close();
  console.log(alignedTable(table));
  return fits;
});

function casesAt(paths: readonly string[]): Case[] {
  return paths.flatMap(graphsAt).map(({ name, path }) => ({
    name,
    source: Deno.readFileSync(path),
  }));
}

/** One for each line of text. Nothing for a bad or slow graph. */
async function spillsOf(
  page: Page,
  { source, engine }: Case,
  mode: keyof typeof MODES,
): Promise<Spill[] | undefined> {
  try {
    const bounds = format((graph, drawing) => {
      // A tile's size comes from its area, whatever its label.
      const tiled = graph.attributes.text("layout", engine) === "patchwork";
      return JSON.stringify(boundsIn(drawing(), tiled));
    }, "bounds");
    const { renderFormats } = createRenderer({ engines, formats: [...formats, bounds], extras });
    const options = { ...MODES[mode], engine, limits: { timeMs: 10_000 } };
    const written = renderFormats(source, ["svg_inline", ...bounds.names], options);
    await page.setContent(written.svg_inline, { waitUntil: "domcontentloaded" });
    return await page.evaluate(`(${FIND_SPILLS})(${written.bounds})`);
  } catch (error) {
    if (!(error instanceof DotError)) throw error;
  }
}

/** For each node's and cluster's group, the bounds of its lines in the order of their painting. */
function boundsIn({ graph, nodes, clusters }: Drawing, tiled: boolean): object {
  const byGroup: Record<string, Bounds[]> = {};
  for (const node of nodes) {
    const own = tiled ? {} : boundsOfNode(node);
    byGroup[`node ${node.source.name}`] = runsOfNode(node, node.center)
      .map(({ compartment }) => ({ ...own, cell: compartment }));
  }
  for (const { source, title, box } of preorder(clusters, ({ clusters }) => clusters)) {
    const runs = title ? runsOfLabel(title.content, title.center) : [];
    // Two clusters can have one name.
    (byGroup[`cluster ${source.name}`] ??= [])
      .push(...runs.map(({ compartment }) => ({ cluster: box, cell: compartment })));
  }
  return { byGroup, cropped: graph.attributes.text("viewport") !== "" };
}

/** A node of fixed size is as small as its author wants it. */
function boundsOfNode({ source, shape, center }: DrawnNode): Bounds {
  if (source.attributes.flag("fixedsize")) return {};
  const node = boxAround(center, toPoints(shape.inches));
  if (shape.kind !== "polygon" || shape.fixedShape || shape.peripheries === 0) return { node };
  return { node, outline: shape.rings[0].map((corner) => add(corner, center)) };
}
