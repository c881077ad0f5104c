/** One PNG for each graph, with each engine's picture at the same scale. */

import { renderPng } from "../../entries/png/mod.ts";
import { Graph, html, type Input, type Layout, layout, parse } from "../../mod.ts";
import { Dice } from "../generate/dice.ts";
import { type Contestant, type Failure, layoutByDot, optionsFor } from "./contestants.ts";
import { measure } from "./measures.ts";
import { positionedGraph } from "./peers/drawing.ts";
import { Peer } from "./peers/mod.ts";
import type { Specimen } from "./sets.ts";

interface Panel {
  readonly name: string;
  readonly layout: Layout;
  /** The engine that draws `input`. */
  readonly engine: string;
  readonly input: Input;
}

const VARIED_COUNT = 40;
/** Smaller graphs look the same under every engine, and larger ones cannot be read on a screen. */
const EDGES = { fewest: 8, most: 150 };
const LONGEST_SIDE_PIXELS = 1600;
const USUAL_DPI = 96;
/** Pictures that are wider than this for their height go one above another. */
const WIDEST_ASPECT = 2;

/** One graph of each source's folder in turn, in a seeded order, until there are enough. */
export function variedSpecimens(specimens: readonly Specimen[], seed: number): Specimen[] {
  const dice = new Dice(seed);
  const shuffled = specimens.map((specimen) => ({ specimen, key: dice.fraction() }))
    .sort((a, b) => a.key - b.key).map(({ specimen }) => specimen)
    .filter(({ source }) => {
      const { length } = parse(source).edges;
      return length >= EDGES.fewest && length <= EDGES.most;
    });
  return [...Map.groupBy(shuffled, ({ name }) => name.split("/")[1]).values()]
    .flatMap((group) => group.map((specimen, turn) => ({ specimen, turn })))
    .sort((a, b) => a.turn - b.turn).slice(0, VARIED_COUNT).map(({ specimen }) => specimen);
}

export async function writePictures(
  folder: string,
  specimens: readonly Specimen[],
  contestants: readonly Contestant[],
): Promise<void> {
  Deno.mkdirSync(folder, { recursive: true });
  for (const specimen of specimens) {
    const byDot = layoutByDot(specimen);
    const panels: Panel[] = [];
    for (const contestant of contestants) {
      const panel = "failure" in byDot ? byDot : await panelOf(contestant, specimen, byDot);
      if ("failure" in panel) {
        console.log(`${contestant.name} failed on ${specimen.name}: ${panel.failure}`);
      } else panels.push(panel);
    }
    if (panels.length === 0) continue;
    const file = `${folder}/${specimen.name.replace(/\.(gv|dot)$/, "").replace(/[ /]/g, "-")}.png`;
    Deno.writeFileSync(file, await sheetOf(specimen.name, panels));
    console.log(file);
  }
}

async function panelOf(
  contestant: Contestant,
  specimen: Specimen,
  byDot: Layout,
): Promise<Panel | Failure> {
  const { name } = contestant;
  const { source } = specimen;
  if (contestant instanceof Peer) {
    const result = await contestant.layOut(parse(specimen.source), byDot);
    if ("failure" in result) return result;
    const input = positionedGraph(parse(source), result.layout);
    return { name, layout: result.layout, engine: "nop2", input };
  }
  try {
    return { name, layout: layout(source, optionsFor(name)), engine: name, input: source };
  } catch (error) {
    return { failure: String(error) };
  }
}

/** The sheet is a graph too: a table of the panels' images. */
async function sheetOf(title: string, panels: readonly Panel[]): Promise<Uint8Array> {
  const width = Math.max(...panels.map(({ layout }) => layout.width));
  const height = Math.max(...panels.map(({ layout }) => layout.height));
  const dpi = Math.min(USUAL_DPI, 72 * LONGEST_SIDE_PIXELS / Math.max(width, height));
  const images: Record<string, Uint8Array> = {};
  for (const { name, engine, input } of panels) {
    const graphAttributes = { ...optionsFor(engine).graphAttributes, dpi };
    images[name] = await renderPng(input, { graphAttributes });
  }
  const columns = panels.map(({ name, layout }) => [
    `<td><b>${name}</b><br/>${captionOf(layout)}</td>`,
    `<td valign="top"><img src="${name}"/></td>`,
  ]);
  const rows = width > WIDEST_ASPECT * height
    ? columns.flat()
    : [0, 1].map((row) => columns.map((cells) => cells[row]).join(""));
  const table = `<table border="0" cellborder="1" cellspacing="0" cellpadding="8" color="gray">${
    rows.map((cells) => `<tr>${cells}</tr>`).join("")
  }</table>`;
  const font = { fontname: "Helvetica", fontsize: 16 };
  const sheet = new Graph().set({ ...font, label: title, labelloc: "t" })
    .node("panels", { ...font, shape: "plain", label: html(table) });
  return await renderPng(sheet, { images });
}

function captionOf(layout: Layout): string {
  const { faults, crossings } = measure(layout);
  const size = `${Math.round(layout.width)} × ${Math.round(layout.height)} pt`;
  return `faults ${faults}, crossings ${crossings}, ${size}`;
}
