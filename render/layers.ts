/** The `layers` of a graph, and which objects each one shows. */

import type { Warn } from "../core/model/diagnostics.ts";
import type { Members } from "../core/model/drawn/drawing.ts";
import type {
  SourceEdge,
  SourceGraph,
  SourceNode,
  SourceSubgraph,
} from "../core/model/source/source_graph.ts";

export interface Layer {
  /** Counted from 1. */
  readonly number: number;
  readonly name: string;
  /** Whether the output holds other layers too. */
  readonly oneOfSeveral: boolean;
  /** Whether a `layer` attribute names this layer. Absent where everything is shown. */
  readonly isNamedBy: ((selection: string) => boolean) | undefined;
}

interface Notation {
  readonly names: readonly string[];
  /** The characters between the ends of a range, and those between ranges. */
  readonly rangeSeparators: string;
  readonly listSeparators: string;
}

const EVERYTHING: Layer = { number: 1, name: "", oneOfSeveral: false, isNamedBy: undefined };

/** The layers to paint, in order. A format that is not `layered` gets one at most. */
export function selectLayers(graph: SourceGraph, layered: boolean, warn: Warn): Layer[] {
  const { attributes } = graph;
  if (attributes.get("layers") === undefined) return [EVERYTHING];
  const notation = readNotation(graph, warn);
  const complain = (name: string, message: string) =>
    warn("attribute", message, attributes.place(name));

  const all = notation.names.map((_, index) => index + 1);
  const selection = attributes.text("layerselect");
  const selected = all.filter((number) => selects(selection, number, notation));
  if (all.length === 0) complain("layers", "layers names no layer, so nothing is drawn");
  else if (selection && selected.length === 0) {
    complain("layerselect", `layerselect "${selection}" is ignored: it matches no layer`);
  }
  let numbers = selected.length > 0 ? selected : all;
  if (numbers.length > 1 && !layered) {
    complain("layers", "this format cannot hold several layers");
    if (selected.length === 0) return [EVERYTHING];
    numbers = numbers.slice(0, 1);
  }
  return numbers.map((number) => ({
    number,
    name: notation.names[number - 1],
    oneOfSeveral: numbers.length > 1,
    isNamedBy: all.length > 1 ? (text) => selects(text, number, notation) : undefined,
  }));
}

/** A node that names no layer is shown with its edges, or always if it has none. */
export function showsNode(
  { isNamedBy }: Layer,
  node: SourceNode,
  among?: ReadonlySet<SourceEdge>,
): boolean {
  if (!isNamedBy) return true;
  const own = node.attributes.text("layer");
  if (own) return isNamedBy(own);
  const edges = [...node.outEdges, ...node.inEdges].filter((edge) => among?.has(edge) ?? true);
  return edges.length === 0 || edges.some((edge) => admits(isNamedBy, edge));
}

/** An edge that names no layer is shown with either of its ends. */
export function showsEdge({ isNamedBy }: Layer, edge: SourceEdge): boolean {
  if (!isNamedBy) return true;
  const own = edge.attributes.text("layer");
  return own ? isNamedBy(own) : admits(isNamedBy, edge.tail) || admits(isNamedBy, edge.head);
}

/** A cluster that names no layer is shown with any of its nodes, judged by its own edges alone. */
export function showsCluster(
  layer: Layer,
  cluster: SourceSubgraph,
  { nodes, edges }: Members,
): boolean {
  if (!layer.isNamedBy) return true;
  const own = cluster.attributes.text("layer");
  if (own) return layer.isNamedBy(own);
  const inside = new Set(edges);
  return [...nodes, ...cluster.clusterEnds].some((node) => showsNode(layer, node, inside));
}

function admits(isNamedBy: (text: string) => boolean, object: SourceNode | SourceEdge): boolean {
  const own = object.attributes.text("layer");
  return !own || isNamedBy(own);
}

function readNotation({ attributes }: SourceGraph, warn: Warn): Notation {
  const rangeSeparators = attributes.get("layersep") ?? ":\t ";
  let listSeparators = attributes.get("layerlistsep") ?? ",";
  const shared = [...rangeSeparators].find((character) => listSeparators.includes(character));
  if (shared) {
    const message = `layerlistsep is ignored: "${shared}" is in layersep too`;
    warn("attribute", message, attributes.place("layersep"));
    listSeparators = "";
  }
  return {
    names: words(attributes.text("layers"), rangeSeparators),
    rangeSeparators,
    listSeparators,
  };
}

/** Whether a list of layers and ranges, by name or number, includes a layer. */
function selects(selection: string, layer: number, notation: Notation): boolean {
  const { names, rangeSeparators, listSeparators } = notation;
  // An unknown name is -1, which leaves a range open at its lower end.
  const numberOf = (word: string, all: number) =>
    word === "all" ? all : /^\d+$/.test(word) ? Number(word) : names.indexOf(word) + 1 || -1;
  return words(selection, listSeparators).some((range) => {
    const [first, last] = words(range, rangeSeparators);
    if (last === undefined) return first !== undefined && numberOf(first, layer) === layer;
    const ends = [numberOf(first, 0), numberOf(last, names.length)];
    return Math.min(...ends) <= layer && layer <= Math.max(...ends);
  });
}

function words(text: string, separators: string): string[] {
  const found = [""];
  for (const character of text) {
    if (separators.includes(character)) found.push("");
    else found[found.length - 1] += character;
  }
  return found.filter(Boolean);
}
