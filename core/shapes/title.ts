import type { Title } from "../model/drawn/drawing.ts";
import type { SourceSubgraph } from "../model/source/source_graph.ts";
import { sizeLooseLabel } from "./fit/width.ts";
import { readFont, unplaced } from "./label.ts";
import type { Sizing } from "./sizing.ts";
import { graphEscapes } from "./text/escapes.ts";
import { readWrap } from "./text/wrap.ts";

/** What is kept free at either end of a title, in points. */
export const TITLE_MARGIN = 8;

/** The label of a graph or cluster, not yet placed. A graph's is at the bottom unless it says otherwise. */
export function sizeTitle(subgraph: SourceSubgraph, sizing: Sizing): Title | undefined {
  const { attributes } = subgraph;
  const wrap = readWrap(attributes, sizing);
  const value = attributes.value("label");
  if (!value?.text) return undefined;
  const owner = { attributes, escapes: graphEscapes(subgraph), wrap, sizing };
  const location = attributes.get("labelloc")?.[0];
  const side = attributes.get("labeljust")?.[0];
  const atTop = subgraph.parent ? location !== "b" : location === "t";
  // The graph's own title has the whole page, which grows last if it must.
  const margin = subgraph.parent ? TITLE_MARGIN : Infinity;
  return {
    edge: atTop ? "top" : "bottom",
    justification: side === "l" ? "left" : side === "r" ? "right" : "center",
    ...unplaced(sizeLooseLabel(value, readFont(attributes), owner, margin)),
  };
}
