/** What is remembered of an earlier picture. As in a `Drawing`, y points up. */

import type { Box, Point } from "../math/geometry.ts";
import type { Attributes } from "./source/attributes.ts";
import type { SourceEdge } from "./source/source_graph.ts";

type Texts = Readonly<Record<string, string>>;

export interface Memory {
  readonly page: Readonly<Box>;
  readonly title: Readonly<Box> | undefined;
  readonly attributes: Texts;
  /** By the names that the source gave them. */
  readonly nodes: ReadonlyMap<string, RememberedNode>;
  readonly clusters: ReadonlyMap<string, RememberedCluster>;
  readonly edges: readonly RememberedEdge[];
  /** Whether the nodes are where the layout put them, so that its edges still meet them. */
  readonly isIntact: boolean;
  /** What keeping still has cost the pictures so far, by the engine's own measure. */
  readonly debt: number;
}

export interface RememberedNode {
  readonly box: Readonly<Box>;
  readonly externalLabel: Readonly<Box> | undefined;
  readonly attributes: Texts;
}

export interface RememberedCluster {
  readonly box: Readonly<Box>;
  readonly title: Readonly<Box> | undefined;
  readonly nodes: readonly string[];
  readonly attributes: Texts;
}

export interface RememberedEdge {
  readonly tail: string;
  readonly head: string;
  readonly key: string | undefined;
  readonly attributes: Texts;
  /** From tail to head. */
  readonly splines: readonly (readonly Point[])[];
  readonly arrowheads: readonly { end: "tail" | "head"; base: Point; tip: Point }[];
  /** In the order of `labelsOf`. */
  readonly labels: readonly (Readonly<Box> | undefined)[];
}

/** By index: what each edge was. Of several between two nodes, those that look alike pair first. */
export function matchEdges(
  memory: Memory,
  edges: readonly SourceEdge[],
): (RememberedEdge | undefined)[] {
  const unmatched = new Map<string, RememberedEdge[]>();
  const identity = (tail: string, head: string, key = ""): string => `${tail}\0${head}\0${key}`;
  for (const edge of memory.edges) {
    const name = identity(edge.tail, edge.head, edge.key);
    if (!unmatched.get(name)?.push(edge)) unmatched.set(name, [edge]);
  }
  const take = (edge: SourceEdge, mustLookAlike: boolean): RememberedEdge | undefined => {
    const rivals = unmatched.get(identity(edge.tail.givenName, edge.head.givenName, edge.key)) ??
      [];
    const at = rivals.slice(0, NEAREST_RIVALS)
      .findIndex(({ attributes }) => !mustLookAlike || statesTheSame(edge.attributes, attributes));
    return at < 0 ? undefined : rivals.splice(at, 1)[0];
  };
  return edges.map((edge) => take(edge, true)).map((found, at) => found ?? take(edges[at], false));
}

/** Keeps matching linear where thousands of edges join two nodes. */
const NEAREST_RIVALS = 16;

/** Whether the attribute cannot move anything. */
export function isCosmetic(name: string): boolean {
  return /(?:color|colorscheme|tooltip|URL|href|target|^class|^comment)$/.test(name);
}

/** Cosmetic attributes aside. */
export function statesTheSame(attributes: Attributes, texts: Texts): boolean {
  const agrees = (name: string): boolean =>
    (attributes.get(name) ?? "") === (Object.hasOwn(texts, name) ? texts[name] : "") ||
    isCosmetic(name);
  return Object.keys(texts).every(agrees) && attributes.stated().every(([name]) => agrees(name));
}
