/** Writes `PARITY.md`, the counts behind it, each engine's dashboard, and the ratchet's baseline. */

import { TaskError } from "../command.ts";
import { type Oracle, ORACLE_SECONDS } from "../oracle/oracle.ts";
import { ROOT } from "../paths.ts";
import { markdownTable } from "../table.ts";
import { FINE_TOLERANCE, PICTURE_FORMATS, toleranceOf } from "../tracks.ts";
import { BASELINE, formatBaseline } from "./baseline.ts";
import { compareWithExact, type Comparison, tableOfCodes, tableOfShares } from "./census.ts";
import { isMiss, type Outcome, type Result } from "./job.ts";
import { GENERATED_SET } from "./plan.ts";
import { BUDGET_PER_ORACLE_SECOND, BUDGET_SECONDS } from "./run.ts";
import { score, scoreOfTrack, tableByMode, tableBySet, tableByTrack } from "./tally.ts";

const NOTICE = "Written by `deno task survey --record`.";

/** A line of `causes.tsv`. It explains a miss and never changes a verdict. */
interface Cause {
  readonly name: string;
  readonly engine: string;
  /** `all`, or the formats that it explains. */
  readonly formats: readonly string[];
  readonly text: string;
}

/** What the summary and the page of counts both draw on. */
interface Findings {
  /** Without the project's own graphs. */
  readonly corpus: readonly Result[];
  readonly generated: readonly Result[];
  /** Of the default output with the exact one. */
  readonly comparisons: readonly Comparison[];
}

export async function writeReports(
  oracle: Oracle,
  results: readonly Result[],
  seed: number,
): Promise<void> {
  const files = results.filter(({ graph }) => graph.set !== GENERATED_SET);
  const corpus = files.filter(({ graph }) => graph.set !== "own");
  const findings = {
    corpus,
    generated: results.filter(({ graph }) => graph.set === GENERATED_SET),
    comparisons: corpus.filter(({ graph, engine }) => graph.set === "wild" || engine === "dot")
      .map(({ graph, engine }) => compareWithExact(graph, engine)),
  };
  const pages = new Map([
    [`${ROOT}/PARITY.md`, summary(findings, oracle)],
    [`${ROOT}/conformance/PARITY-tracks.md`, counts(findings, files, seed)],
  ]);
  const causes = readCauses();
  for (const [engine, ofEngine] of Map.groupBy(results, (result) => result.engine)) {
    pages.set(`${ROOT}/conformance/PARITY-${engine}.md`, dashboard(engine, ofEngine, causes));
  }
  for (const [path, blocks] of pages) Deno.writeTextFileSync(path, blocks.join("\n\n") + "\n");
  Deno.writeTextFileSync(BASELINE, formatBaseline(files));

  const format = new Deno.Command(Deno.execPath(), { args: ["fmt", ...pages.keys()], cwd: ROOT });
  if (!(await format.output()).success) throw new TaskError("Could not format the reports.");
}

function summary({ corpus, generated, comparisons }: Findings, oracle: Oracle): string[] {
  const rows = [...new Set(corpus.map(({ engine }) => engine))].map((engine) => [
    `[${engine}](conformance/PARITY-${engine}.md)`,
    `±${toleranceOf(engine)} pt`,
    ...[corpus, generated].flatMap((results) =>
      PICTURE_FORMATS.map((format) => scoreOfTrack(results, engine, format))
    ),
  ]);
  const columns = ["Corpus", "Generated"]
    .flatMap((source) => PICTURE_FORMATS.map((format) => `${source}, ${format}`));
  return [
    "# Parity with Graphviz",
    `How often dotloom, with \`exact\`, draws the same picture as Graphviz ${oracle.version} ` +
    `without font plugins. ${NOTICE}`,
    markdownTable([["Engine", "Tolerance", ...columns], ...rows]),
    "Each engine links to the graphs on which it differs. " +
    "[The full counts](conformance/PARITY-tracks.md) cover every format and set of graphs.",
    [
      "- An output matches when it has Graphviz's structure, text and colours, and every " +
      "coordinate is within the tolerance. [Conformance](docs/internals/conformance.md) has the " +
      "method.",
      "- The corpus is Graphviz's own tests and examples (`upstream`), files from public " +
      "repositories (`wild`), and some large graphs (`large`). Generated graphs are random mixes " +
      "of each engine's attributes.",
      `- A score counts the graphs that Graphviz draws within ${ORACLE_SECONDS} s of processor ` +
      `time, and is rounded down. dotloom may take ${BUDGET_SECONDS} s plus ` +
      `${BUDGET_PER_ORACLE_SECOND} times Graphviz's time.`,
    ].join("\n"),
    "## Corrections",
    "Without `exact`, dotloom [corrects](docs/reference/corrections.md) a picture that is wrong. " +
    "This is the share of graphs whose SVG stays the same to the byte. A graph is unreported if " +
    "any format changes without a correction being reported.",
    markdownTable(tableOfShares(comparisons)),
    "The full counts say [how often each correction is made]" +
    "(conformance/PARITY-tracks.md#corrections).",
  ];
}

/** @param files The corpus with the project's own graphs. */
function counts(findings: Findings, files: readonly Result[], seed: number): string[] {
  return [
    "# Parity, track by track",
    `${NOTICE} These are the counts behind [PARITY.md](../PARITY.md). A track is an engine with ` +
    "a format, and [conformance](../docs/internals/conformance.md#what-match-means) defines each " +
    "verdict.",
    "## Corpus",
    markdownTable(tableByTrack(findings.corpus)),
    "## Generated graphs",
    `From the seed ${seed}.`,
    markdownTable(tableByTrack(findings.generated)),
    "## By set",
    "The set `own` is this project's test graphs, which the corpus's scores leave out.",
    markdownTable(tableBySet(files)),
    "## Corrections",
    "The number of graphs that report each correction, under dot.",
    markdownTable(tableOfCodes(findings.comparisons.filter(({ engine }) => engine === "dot"))),
  ];
}

function dashboard(engine: string, results: readonly Result[], causes: Cause[]): string[] {
  const generated = results.filter(({ graph }) => graph.set === GENERATED_SET);
  const corpus = results.filter(({ graph }) => graph.set !== GENERATED_SET);
  const list = (among: readonly Result[], isListed: (outcome: Outcome) => boolean) =>
    among.flatMap((result) => item(result, result.outcomes.filter(isListed), causes))
      .join("\n") || "None.";
  const fine = (among: readonly Result[]): string =>
    score(among.flatMap(({ outcomes }) => outcomes), ({ isFine }) => isFine === true);
  return [
    `# Where ${engine} differs from Graphviz`,
    `${NOTICE} The scores are in [PARITY.md](../PARITY.md). Causes come from ` +
    "[causes.tsv](causes.tsv) and change no verdict. `deno task diff NAME` shows more of a miss.",
    ...toleranceOf(engine) === FINE_TOLERANCE ? [] : [
      `Within ±${FINE_TOLERANCE} pt are ${fine(corpus)} of the outputs for the corpus and the ` +
      `project's graphs, and ${fine(generated)} of those for generated graphs.`,
    ],
    "## Misses",
    list(corpus, isMiss),
    "## Graphs on which the oracle fails",
    list(corpus, ({ verdict }) => verdict === "oracle-error"),
    ...generated.length === 0 ? [] : [
      "## Generated graphs, by mode",
      "A graph counts with its worse verdict in SVG and xdot.",
      markdownTable(tableByMode(generated)),
      "## Misses among generated graphs",
      list(generated, isMiss),
    ],
  ];
}

/** A graph, then a line for each verdict and cause, with the first difference of its first format. */
function item({ graph, engine }: Result, outcomes: Outcome[], causes: Cause[]): string[] {
  const causeOf = ({ format, oracleVaries }: Outcome) =>
    causes.find((cause) =>
      cause.name === graph.name && cause.engine === engine &&
      (cause.formats.includes("all") || cause.formats.includes(format))
    )?.text ?? (oracleVaries ? "Graphviz's own output varies between runs." : undefined);
  const groups = Map.groupBy(outcomes, (outcome) => `${outcome.verdict} ${causeOf(outcome)}`);
  const lines = [...groups.values()].map((group) => {
    const [first, ...rest] = group;
    const others = rest.length > 8 ? [`${rest.length} more`] : rest.map(({ format }) => format);
    const cause = causeOf(first) === undefined ? "" : ` **Cause:** ${causeOf(first)}`;
    const formats = [first.format, ...others].join(", ");
    return `  - ${first.verdict} in ${formats}: ${code(first.detail)}${cause}`;
  });
  return lines.length > 0 ? [`- ${code(graph.name)}`, ...lines] : [];
}

function readCauses(): Cause[] {
  const [, ...lines] = Deno.readTextFileSync(`${ROOT}/conformance/causes.tsv`).trim().split("\n");
  return lines.map((line, index) => {
    const [name, engine, formats, text] = line.split("\t");
    if (!text) throw new TaskError(`causes.tsv, line ${index + 2}: expected four columns`);
    return { name, engine, formats: formats.split(" "), text };
  });
}

function code(text: string): string {
  return "`" + text.replaceAll("`", "'").trim() + "`";
}
