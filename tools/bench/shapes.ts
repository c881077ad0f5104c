/** Graphs of plain shapes, which strain one part of dot each, at any size. */

import { Drand48 } from "../../core/math/random/drand48.ts";

/** The statements of a graph with about that many nodes. */
type Shape = (nodes: number) => string[];

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function tree(parentOf: (node: number) => number): Shape {
  return (nodes) => upTo(nodes).slice(1).map((node) => `n${parentOf(node)} -> n${node}`);
}

/** Chains of five nodes, each in a cluster that hangs from an earlier one. */
function smallClusters(nodes: number): string[] {
  return upTo(nodes / 5).flatMap((cluster) => [
    `subgraph cluster${cluster} { ${upTo(5).map((at) => `n${5 * cluster + at}`).join(" -> ")} }`,
    ...cluster > 0 ? [`n${5 * ((cluster - 1) >> 1) + 4} -> n${5 * cluster}`] : [],
  ]);
}

/** Each function is called by a random earlier one, and half of them call one more at random. */
function callGraph(nodes: number): string[] {
  const random = new Drand48(1);
  const below = (bound: number): number => Math.floor(random.next() * bound);
  return upTo(nodes).slice(1).flatMap((node) => [
    `n${below(node)} -> n${node}`,
    ...random.next() < 0.5 ? [`n${node} -> n${below(nodes)}`] : [],
  ]);
}

function everyPair(nodes: number): string[] {
  const half = (prefix: string): string => upTo(nodes / 2).map((at) => prefix + at).join(" ");
  return [`{ ${half("a")} } -> { ${half("b")} }`];
}

const SHAPES = {
  chain: tree((node) => node - 1),
  "binary tree": tree((node) => (node - 1) >> 1),
  star: tree(() => 0),
  "small clusters": smallClusters,
  "sibling clusters": (nodes) => upTo(nodes).map((at) => `subgraph cluster${at} { n${at} }`),
  "call graph": callGraph,
  "two full ranks": everyPair,
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

export function sourceOf(shape: ShapeName, nodes: number): string {
  return `digraph {\n${SHAPES[shape](nodes).join("\n")}\n}\n`;
}
