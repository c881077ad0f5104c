/** Has Ghostscript draw dotloom's exact PostScript and Graphviz's, and compares the pixels. */

import { parseAll, render } from "../mod.ts";
import { Flags, runTask } from "./command.ts";
import { corpusFolder, type GraphFile, graphsAt } from "./corpus.ts";
import { findOracle, type Oracle, runOracle } from "./oracle/oracle.ts";
import { inkedPixels, type Paper, rasterize, strayPixels } from "./postscript/pixels.ts";
import { alignedTable } from "./table.ts";

const USAGE = `Usage: deno task postscript [--format ps,ps2,eps] [PATH…]

Compares the graphs at each PATH, or the corpus's real files, in each format (ps). It fails if
Ghostscript cannot run dotloom's output, or if the number or the bounds of the pages differ.`;

const VERDICTS = {
  same: "Same pixels",
  close: "Under 1% of the ink differs",
  different: "More differs",
  nativeFails: "Ghostscript cannot run Graphviz's",
  oracleFails: "Graphviz fails",
  otherPages: "Other pages",
  fails: "Ghostscript cannot run dotloom's",
};

type Verdict = keyof typeof VERDICTS;

const DPI = 96;

/** Larger documents are drawn at a lower resolution. */
const MOST_PIXELS = 16_000_000;

await runTask(async () => {
  const flags = new Flags(USAGE, ["format"]);
  const paths = flags.operands.length > 0 ? flags.operands : [`${corpusFolder()}/wild`];
  const oracle = await findOracle();
  const verdicts: Verdict[] = [];
  for (const format of flags.choices("format", ["ps", "ps2", "eps"]) ?? ["ps"]) {
    for (const graph of paths.flatMap(graphsAt)) {
      const [verdict, detail = ""] = await judge(oracle, graph, format);
      if (verdict !== "same") console.log(`${graph.name} ${format}: ${VERDICTS[verdict]}${detail}`);
      verdicts.push(verdict);
    }
  }
  const rows = Object.entries(VERDICTS)
    .map(([verdict, title]) => [title, `${verdicts.filter((one) => one === verdict).length}`]);
  console.log(alignedTable([["Verdict", "Pictures"], ...rows]));
  return !verdicts.includes("fails") && !verdicts.includes("otherPages");
});

async function judge(
  oracle: Oracle,
  { path }: GraphFile,
  format: string,
): Promise<[Verdict, detail?: string]> {
  const source = Deno.readFileSync(path);
  const run = await runOracle(oracle, { source, engine: "dot", formats: [format] });
  if (run.status !== "done") return ["oracleFails"];
  const [native] = run.outputs;
  const ours = parseAll(source, { exact: true }).map((graph) =>
    render(graph, { format, exact: true })
  );
  const frames = ours.flatMap(framesOf);
  const nativeFrames = new TextDecoder().decode(native).match(/(?<=^%%PageBoundingBox: ).*/gm);
  const paper = paperFor(frames);
  const actual = await rasterize(new TextEncoder().encode(ours.join("")), paper);
  if (actual?.length !== frames.length) return ["fails"];
  if (`${frames}` !== `${nativeFrames}`) return ["otherPages", `: ${frames}, not ${nativeFrames}`];
  const expected = await rasterize(native, paper);
  if (expected?.length !== actual.length) return ["nativeFails"];

  const stray = sum(expected.map((page, index) => strayPixels(page, actual[index])));
  if (stray === 0) return ["same"];
  const share = stray / sum(expected.map(inkedPixels));
  return [share < 0.01 ? "close" : "different", ` (${(100 * share).toFixed(2)}%)`];
}

/** The bounds of each page of one of dotloom's documents. */
function framesOf(document: string): string[] {
  const [, pages, bounds] = /^%%Pages: (\d+)\n%%BoundingBox: (.*)/m.exec(document)!;
  return new Array(Number(pages)).fill(bounds);
}

function paperFor(frames: readonly string[]): Paper {
  const inches = (edge: number): number =>
    Math.max(...frames.map((frame) => Number(frame.split(" ")[edge])), 1) / 72;
  const [width, height] = [inches(2), inches(3)];
  const dpi = Math.min(DPI, Math.sqrt(MOST_PIXELS / (width * height * frames.length)));
  return { width: Math.ceil(width * dpi), height: Math.ceil(height * dpi), dpi };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
