/** The escapes that stand for parts of the object that a text belongs to, such as `\N`. */

import type { DrawnEdge } from "../../model/drawn/drawing.ts";
import type {
  SourceEdge,
  SourceGraph,
  SourceNode,
  SourceSubgraph,
} from "../../model/source/source_graph.ts";

/** What each escape stands for, by its letter. One without a value stays as it is written. */
export type Escapes = Readonly<Record<"G" | "N" | "E" | "T" | "H" | "L", string | undefined>>;

/** `label` is the text of the object's own label, once it has one. */
export function graphEscapes(graph: SourceSubgraph, label?: string): Escapes {
  return { G: graph.name, N: undefined, E: "", T: undefined, H: undefined, L: label };
}

export function nodeEscapes(node: SourceNode, graph: SourceGraph, label?: string): Escapes {
  return { G: graph.name, N: node.name, E: "", T: undefined, H: undefined, L: label };
}

/** Without `drawn`, as in the edge's own labels, `\E` names no ports and `\L` has no value. */
export function edgeEscapes(
  { tail, head }: SourceEdge,
  graph: SourceGraph,
  drawn?: Pick<DrawnEdge, "tailPort" | "headPort" | "label">,
): Escapes {
  const from = withPort(tail, drawn?.tailPort.name);
  const to = withPort(head, drawn?.headPort.name);
  return {
    G: graph.name,
    N: undefined,
    E: from + (graph.directed ? "->" : "--") + to,
    T: tail.name,
    H: head.name,
    L: drawn?.label?.content.text,
  };
}

function withPort(node: SourceNode, port: string | undefined): string {
  return port ? `${node.name}:${port}` : node.name;
}

/** Replaces the escapes, and `\\` by `backslash`. */
export function substitute(text: string, escapes: Escapes, backslash = "\\"): string {
  if (!text.includes("\\")) return text;
  return text.replace(
    /\\([GNETHL\\])/g,
    (written, letter: keyof Escapes | "\\") =>
      letter === "\\" ? backslash : escapes[letter] ?? written,
  );
}

/** As {@link substitute}, but leaves `\\` for a later pass that reads `\n`, `\l` and `\r`. */
export function substituteNames(text: string, escapes: Escapes): string {
  // Most labels are just this.
  return text === "\\N" ? escapes.N ?? text : substitute(text, escapes, "\\\\");
}
