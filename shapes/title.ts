import type { Title } from "../model/drawn/drawing.ts";
import type { SourceSubgraph } from "../model/source/source_graph.ts";
import { readFont, sizeLabel, unplaced } from "./label.ts";
import type { Sizing } from "./sizing.ts";
import { graphEscapes } from "./text/escapes.ts";

/** The label of a graph or cluster, not yet placed. A graph's is at the bottom unless it says otherwise. */
export function sizeTitle(subgraph: SourceSubgraph, sizing: Sizing): Title | undefined {
  const { attributes } = subgraph;
  const value = attributes.value("label");
  if (!value?.text) return undefined;
  const owner = { attributes, escapes: graphEscapes(subgraph), sizing };
  const location = attributes.get("labelloc")?.[0];
  const side = attributes.get("labeljust")?.[0];
  const atTop = subgraph.parent ? location !== "b" : location === "t";
  return {
    ...unplaced(sizeLabel(value, readFont(attributes), owner)),
    edge: atTop ? "top" : "bottom",
    justification: side === "l" ? "left" : side === "r" ? "right" : "center",
  };
}
