/** Edits each graph of a set, and measures how still each engine holds its picture. */

import { DotError, type Graph, type Layout, layout, parse } from "../../../mod.ts";
import { Dice } from "../../generate/dice.ts";
import { optionsFor } from "../contestants.ts";
import { measure, type Measures } from "../measures.ts";
import type { Peer } from "../peers/mod.ts";
import type { Specimen } from "../sets.ts";
import { applyEdit, type Edit, EDITS } from "./edits.ts";
import { type Motion, motionOf } from "./motion.ts";

export interface Keeper {
  readonly name: string;
  /** Returns nothing if it fails on the graph. */
  layOut(graph: Graph, previous?: Layout): Promise<Layout | undefined>;
}

/** The picture that an engine made of an edited graph, with the earlier one or without. */
export interface Result extends Measures, Motion {}

export interface Sample {
  readonly graph: string;
  readonly edit: Edit | "many";
  readonly faultsBefore: number;
  readonly kept: Result;
  readonly fresh: Result;
  /** From each kept picture to the next. */
  readonly steps: readonly Motion[];
}

export interface Steadiness {
  readonly engine: string;
  readonly single: Sample[];
  readonly series: Sample[];
  /** The graphs in which something moves although nothing was edited. */
  readonly restless: string[];
  failures: number;
}

export const SERIES_LENGTH = 50;
/** The sizes of the graphs that are edited, in nodes. A series needs enough to remove some. */
const NODES = { least: 4, most: 200, leastForSeries: 10, mostForSeries: 60 };

export function ownKeeper(name: string): Keeper {
  return {
    name,
    layOut: (graph, previous) => Promise.resolve(layOutBy(name, graph, previous)),
  };
}

export function peerKeeper(peer: Peer): Keeper {
  return {
    name: peer.name,
    async layOut(graph, previous) {
      const byDot = layOutBy("dot", graph);
      const result = byDot && await peer.layOut(graph, byDot, { previous });
      return result && "layout" in result ? result.layout : undefined;
    },
  };
}

/** Through JSON, as a stored layout comes. */
function layOutBy(engine: string, graph: Graph, previous?: Layout): Layout | undefined {
  try {
    const stored = previous && JSON.parse(JSON.stringify(previous));
    return layout(graph, { ...optionsFor(engine), previous: stored });
  } catch (error) {
    if (error instanceof DotError) return undefined;
    throw error;
  }
}

/** @param seriesCount How many of the graphs also get a series of edits. */
export async function runEdits(
  specimens: readonly Specimen[],
  keeper: Keeper,
  seed: number,
  seriesCount: number,
): Promise<Steadiness> {
  const result: Steadiness = {
    engine: keeper.name,
    single: [],
    series: [],
    restless: [],
    failures: 0,
  };
  const graphs = specimens.flatMap(({ name, source }, index) => {
    const graph = graphOf(source);
    const size = graph?.nodes.length ?? 0;
    return graph && size >= NODES.least && size <= NODES.most ? [{ name, graph, size, index }] : [];
  });
  const suitable = graphs.filter(({ size }) =>
    size >= NODES.leastForSeries && size <= NODES.mostForSeries
  );
  const stride = Math.ceil(suitable.length / seriesCount);
  const withSeries = new Set(suitable.filter((_, at) => seriesCount > 0 && at % stride === 0));

  for (const each of graphs) {
    const { name, graph, index } = each;
    const first = await keeper.layOut(graph);
    const again = first && await keeper.layOut(graph, first);
    if (!first || !again) {
      result.failures++;
      continue;
    }
    // Under fdp, the name of a cluster is no node.
    if (first.nodes.length < NODES.least) continue;
    if (motionOf(first, again).movement > 0.01) result.restless.push(name);
    const faultsBefore = measure(first).faults;
    const sample = async (
      samples: Sample[],
      edit: Sample["edit"],
      edits: Edit[],
    ): Promise<void> => {
      const pictures = await editInTurn(
        keeper,
        graph.clone(),
        first,
        edits,
        new Dice(seed, 8 * index + EDITS.indexOf(edit as Edit) + 1),
      );
      if (!pictures) return void result.failures++;
      const [kept, fresh] = [pictures.kept, pictures.fresh].map((after) => ({
        ...measure(after),
        ...motionOf(first, after),
      }));
      samples.push({ graph: name, edit, faultsBefore, kept, fresh, steps: pictures.steps });
    };
    for (const edit of EDITS) await sample(result.single, edit, [edit]);
    const series = Array.from({ length: SERIES_LENGTH }, (_, at) => EDITS[at % EDITS.length]);
    if (withSeries.has(each)) await sample(result.series, "many", series);
  }
  return result;
}

/** The last picture of those that each follow the one before, and a fresh one of the same graph. */
async function editInTurn(
  keeper: Keeper,
  graph: Graph,
  first: Layout,
  edits: readonly Edit[],
  dice: Dice,
): Promise<{ kept: Layout; fresh: Layout; steps: Motion[] } | undefined> {
  const steps: Motion[] = [];
  let kept = first;
  for (const edit of edits) {
    applyEdit(graph, kept, edit, dice);
    const next: Layout | undefined = await keeper.layOut(graph, kept);
    if (!next) return undefined;
    steps.push(motionOf(kept, next));
    kept = next;
  }
  const fresh = await keeper.layOut(graph);
  return fresh && { kept, fresh, steps };
}

function graphOf(source: Specimen["source"]): Graph | undefined {
  try {
    return parse(source);
  } catch (error) {
    if (error instanceof DotError) return undefined;
    throw error;
  }
}
