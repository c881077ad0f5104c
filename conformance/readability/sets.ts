/** The graphs that pictures are judged on. */

import { DotError, type Graph, parse, type Subgraph } from "../../mod.ts";
import { corpusFolder, graphsAt } from "../corpus.ts";
import { tangle } from "../generate/tangle.ts";

export interface Specimen {
  readonly name: string;
  readonly source: string | Uint8Array;
}

export interface GraphSet {
  readonly name: string;
  readonly specimens: readonly Specimen[];
  /** Whether the peers take part. They would ignore the ports and rank sets of the other sets. */
  readonly suitsPeers?: boolean;
}

export const SET_NAMES = ["comparable", "wild", "upstream", "tangles"];

/** Graphviz's tests name the engine in the file, as in `pack_neato1.gv`. */
const NAMES_ANOTHER_ENGINE = /neato|fdp|circo|twopi|osage|patchwork/;

export function namedSet(name: string, seed: number, tangleCount: number): GraphSet {
  if (name === "tangles") return { name, specimens: tangles(seed, tangleCount) };
  if (name === "comparable") {
    return { name, specimens: corpusSet("wild").filter(isComparable), suitsPeers: true };
  }
  return { name, specimens: corpusSet(name) };
}

export function givenSet(specimens: readonly Specimen[]): GraphSet {
  return { name: "given", specimens, suitsPeers: true };
}

export function corpusSet(name: string): Specimen[] {
  const specimens = specimensAt(`${corpusFolder()}/${name}`);
  return name === "upstream" ? specimens.filter(isForDot) : specimens;
}

export function specimensAt(fileOrFolder: string): Specimen[] {
  return graphsAt(fileOrFolder).map(({ name, path }) => (
    { name, source: Deno.readFileSync(path) }
  ));
}

export function tangles(seed: number, count: number): Specimen[] {
  return Array.from({ length: count }, (_, index) => (
    { name: `tangle ${index}`, source: tangle(seed, index) }
  ));
}

/** Whether the peers can be given all that the graph asks of its layout. */
function isComparable(specimen: Specimen): boolean {
  const graph = graphOf(specimen);
  return graph !== null && !hasRankSet(graph) &&
    graph.edges.every(({ attributes }) => !attributes.tailport && !attributes.headport);
}

function hasRankSet({ attributes, subgraphs }: Subgraph): boolean {
  return /^(?:same|min|max|source|sink)$/.test(String(attributes.rank)) ||
    subgraphs.some(hasRankSet);
}

/** A graph that cannot be read stays, so that it is counted among those that dot refuses. */
export function isForDot(specimen: Specimen): boolean {
  const engine = String(graphOf(specimen)?.attributes.layout || "dot");
  return engine.toLowerCase() === "dot" && !NAMES_ANOTHER_ENGINE.test(specimen.name);
}

function graphOf({ source }: Specimen): Graph | null {
  try {
    return parse(source);
  } catch (error) {
    if (error instanceof DotError) return null;
    throw error;
  }
}
