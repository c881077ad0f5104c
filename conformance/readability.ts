/** `deno task readability`: how well each engine's pictures read, beside dot's. */

import { engines } from "../mod.ts";
import { Flags, runTask, TaskError } from "./command.ts";
import { type Contestant, ownEngine } from "./readability/contestants.ts";
import { editSummary } from "./readability/edits/report.ts";
import { ownKeeper, peerKeeper, runEdits, type Steadiness } from "./readability/edits/trial.ts";
import { writeEditFigures, writeFigures } from "./readability/page.ts";
import { isPeer, Peer, PEERS } from "./readability/peers/mod.ts";
import { variedSpecimens, writePictures } from "./readability/pictures.ts";
import {
  baselineOf,
  readBaseline,
  regressions,
  sample,
  writeBaseline,
} from "./readability/ratchet.ts";
import { listing, type Order, ORDERS, summary } from "./readability/report.ts";
import {
  corpusSet,
  givenSet,
  type GraphSet,
  namedSet,
  SET_NAMES,
  specimensAt,
} from "./readability/sets.ts";
import { runTrial, type Trial } from "./readability/trial.ts";

const USAGE = `deno task readability [FOLDER or FILE…] [FLAG…]

  --engine A,B    The engines to judge beside dot; loom, elk and dagre unless given
  --set A,B       Of ${SET_NAMES.join(", ")}; all of them, unless files are given
  --seed N        Of the tangles, and of the choice of pictures
  --count N       How many tangles; 500 unless given
  --edits         Measures only how still the pictures stay when \`wild\`, or the files, are edited.
                  The spring engines take part too, unless --engine is given
  --series N      At most how many of those graphs also get a series of edits; 50 unless given
  --no-time       Does not time the layouts
  --list          Prints each graph's figures for the first engine beside dot's, worst first
  --by MEASURE    The order of the list: ${ORDERS.join(", ")}
  --pictures DIR  Draws the files, or 40 varied graphs, with the engines side by side
  --ratchet       Fails if the recorded engine has become worse on the sample
  --record        Writes the first engine's baseline, and the figures in the manual.
                  With --ratchet, only the baseline`;

const TANGLES = 500;
const SERIES = 50;
/** Those that can start from an earlier picture. */
const KEEPERS = ["loom", "neato", "fdp", "sfdp", "elk"];

await runTask(async () => {
  const flags = new Flags(
    USAGE,
    ["engine", "set", "seed", "count", "by", "pictures", "series"],
    ["edits", "no-time", "list", "ratchet", "record"],
  );
  const known = [...engines.map(({ names }) => names[0]), ...Object.keys(PEERS)];
  const folder = flags.text("pictures");
  const usual = folder ? ["loom", "dot", "elk"] : ["loom", "dot", "elk", "dagre"];
  const names = flags.choices("engine", known) ?? usual.filter((name) => known.includes(name));
  const order = (flags.choices("by", ORDERS)?.[0] ?? "faults") as Order;
  const seed = flags.positive("seed") ?? 1;
  const setNames = flags.choices("set", SET_NAMES);
  const hasFiles = flags.operands.length > 0;
  const isChosen = hasFiles || setNames || flags.text("seed") || flags.text("count");
  if ((flags.has("ratchet") || flags.has("record")) && (isChosen || folder)) {
    throw new TaskError("--ratchet and --record choose their own graphs, and draw no pictures");
  }
  if (flags.has("record") && isPeer(names[0])) {
    throw new TaskError(`--record needs one of dotloom's engines first, not ${names[0]}`);
  }
  if (flags.has("ratchet")) return flags.has("record") ? await record(names[0]) : await ratchet();

  const files = flags.operands.flatMap(specimensAt);
  const sets = (setNames ?? (hasFiles ? [] : folder ? ["comparable"] : SET_NAMES))
    .map((name) => namedSet(name, seed, flags.positive("count") ?? TANGLES));
  using peers = new DisposableStack();
  const contestants = [...new Set(folder ? names : ["dot", ...names])].map((name): Contestant =>
    isPeer(name) ? peers.use(new Peer(name)) : ownEngine(name)
  );
  if (folder) {
    const varied = sets.flatMap(({ specimens }) => variedSpecimens(specimens, seed));
    return await writePictures(folder, [...files, ...varied], contestants);
  }

  const judgeEdits = async (): Promise<Steadiness[]> => {
    const specimens = hasFiles ? files : corpusSet("wild");
    const series = flags.positive("series") ?? SERIES;
    const results: Steadiness[] = [];
    for (const name of KEEPERS.filter((name) => !flags.text("engine") || names.includes(name))) {
      const peer = contestants.find((each) => each.name === name);
      const keeper = peer instanceof Peer ? peerKeeper(peer) : ownKeeper(name);
      results.push(await runEdits(specimens, keeper, seed, series));
    }
    console.log(editSummary(results));
    return results;
  };
  if (flags.has("edits")) {
    const results = await judgeEdits();
    return flags.has("record") ? writeEditFigures(results) : undefined;
  }

  const listed = names.find((name) => name !== "dot") ?? "dot";
  const trials: Trial[] = [];
  for (const set of hasFiles ? [...sets, givenSet(files)] : sets) {
    const fit = contestants.filter(({ name }) => set.suitsPeers || !isPeer(name));
    const trial = await runTrial(set, fit, !flags.has("no-time"));
    if (flags.has("list") && trial.engines.includes(listed)) {
      console.log(`${listing(trial, listed, order)}\n`);
    }
    console.log(`${summary(trial)}\n`);
    trials.push(trial);
  }
  const edits = isChosen ? [] : await judgeEdits();
  if (flags.has("record")) {
    writeFigures(trials);
    writeEditFigures(edits);
    await record(names[0]);
  }
});

async function record(engine: string): Promise<void> {
  writeBaseline(baselineOf(engine, await runSample(engine, sample())));
}

async function ratchet(): Promise<boolean> {
  const recorded = readBaseline();
  const trials = await runSample(recorded.engine, sample(recorded));
  const lost = regressions(recorded, baselineOf(recorded.engine, trials));
  const advice = "If that is meant, run: deno task readability --ratchet --record";
  console.log(lost.length > 0 ? [...lost, advice].join("\n") : `${recorded.engine} is no worse.`);
  return lost.length === 0;
}

async function runSample(engine: string, sets: readonly GraphSet[]): Promise<Trial[]> {
  const contestants = [...new Set(["dot", engine])].map(ownEngine);
  const trials: Trial[] = [];
  for (const set of sets) {
    const trial = await runTrial(set, contestants, false);
    console.log(`${summary(trial)}\n`);
    trials.push(trial);
  }
  return trials;
}
