/** The graph, cluster, node or edge that is being painted, and the texts that refer to it. */

import type { Drawing, DrawnCluster, DrawnEdge, DrawnNode } from "../core/model/drawn/drawing.ts";
import type {
  SourceEdge,
  SourceGraph,
  SourceNode,
  SourceSubgraph,
} from "../core/model/source/source_graph.ts";
import {
  edgeEscapes,
  type Escapes,
  graphEscapes,
  nodeEscapes,
  substitute,
} from "../core/shapes/text/escapes.ts";
import type { Layer } from "./layers.ts";

interface SubjectOf<Kind, Drawn, Source> {
  readonly kind: Kind;
  readonly drawn: Drawn;
  readonly source: Source;
  readonly graph: SourceGraph;
  readonly layer: Layer;
  /** Its id, before escapes such as `\N` are replaced. */
  readonly rawId: string;
}

export type Subject =
  | SubjectOf<"graph", Drawing, SourceGraph>
  | SubjectOf<"cluster", DrawnCluster, SourceSubgraph>
  | SubjectOf<"node", DrawnNode, SourceNode>
  | SubjectOf<"edge", DrawnEdge, SourceEdge>;

/** The text of the subject's main label. */
export function labelText(subject: Subject): string | undefined {
  switch (subject.kind) {
    case "node":
      return subject.drawn.label.text;
    case "edge":
      return subject.drawn.label?.content.text;
    default:
      return subject.drawn.title?.content.text;
  }
}

export function escapesOf(subject: Subject): Escapes {
  switch (subject.kind) {
    case "node":
      return nodeEscapes(subject.source, subject.graph, labelText(subject));
    case "edge":
      return edgeEscapes(subject.source, subject.graph, subject.drawn);
    default:
      return graphEscapes(subject.source, labelText(subject));
  }
}

/** Replaces `\N`, `\G` and their kin by what they mean for this subject. */
export function expand(text: string, subject: Subject): string {
  return text.includes("\\") ? substitute(text, escapesOf(subject)) : text;
}

export function idOf(subject: Subject): string {
  return expand(subject.rawId, subject);
}
