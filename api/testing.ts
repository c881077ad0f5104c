/** For tests: renders that collect what was said on the way, and graphs built at random. */

import { Drand48 } from "../core/math/random/drand48.ts";
import { preorder } from "../core/model/traversal.ts";
import {
  type AttributeValues,
  type Diagnostic,
  type Endpoint,
  Graph,
  html,
  type Input,
  parse,
  render,
  type RenderOptions,
  type Subgraph,
} from "../mod.ts";

export function heard(
  input: Input,
  options: RenderOptions = {},
): { output: string; codes: string[]; messages: string } {
  const said: Diagnostic[] = [];
  const output = render(input, { ...options, onWarning: (diagnostic) => said.push(diagnostic) });
  const codes = [...new Set(said.map(({ code }) => code))];
  return { output, codes, messages: said.map(({ message }) => message).join("\n") };
}

/** Each character as one byte. */
export function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** An empty graph, or a parsed one whose line ends may have been corrected. */
export function randomStart(seed: number): Graph {
  const [strict, directed] = [seed % 2 === 0, seed % 5 < 3];
  if (seed % 7 < 4) return new Graph({ strict, directed, name: seed % 7 ? undefined : "G" });
  const header = `${strict ? "strict " : ""}${directed ? "digraph" : "graph"}`;
  const label = seed % 7 === 4 ? "x" : "x\r\ny";
  return parse(
    `${header} { { node [shape=box] a } subgraph s { b [label="${label}" color=odd] } }`,
  );
}

/** Takes some things out of a graph, and changes others. */
export function makeRandomEdits(graph: Graph, seed: number): Graph {
  const random = new Drand48(seed);
  const pick = <T>(choices: readonly T[]): T | undefined =>
    choices[Math.floor(random.next() * choices.length)];
  for (let count = 0; count < 5; count++) {
    const part = pick(preorder(graph.subgraphs, ({ subgraphs }) => subgraphs));
    const [node, edge] = [pick((part ?? graph).nodes), pick(graph.edges)];
    const changes = { color: pick([null, "green"]), label: null };
    pick<() => unknown>([
      () => node && graph.removeNode(node.name),
      () => node && graph.node(node.name, changes),
      () => node && part?.releaseNode(node.name),
      () => edge && graph.removeEdge(edge),
      () => edge && graph.setEdge(edge, changes),
      () => part && graph.removeSubgraph(part),
      () => (part ?? graph)[pick(["set", "nodeDefaults", "edgeDefaults"] as const)!](changes),
    ])!();
  }
  return graph;
}

/** Few names, so that nodes, keys and subgraphs come up again, and defaults come late. */
export function addRandomStatements(graph: Graph, seed: number): Graph {
  const random = new Drand48(seed);
  const pick = <T>(...choices: T[]): T => choices[Math.floor(random.next() * choices.length)];
  const name = (): string => pick("a", "b", "c", "d", "%e");
  const values = (): AttributeValues => ({
    [pick("color", "fontcolor")]: pick("red", "blue", "", undefined),
    label: pick<AttributeValues[string]>("<b>x</b>", html("<b>x</b>"), undefined, undefined),
  });
  const parts: Subgraph[] = [graph, ...graph.subgraphs];
  for (let count = 0; count < 20; count++) {
    const part = pick(graph, pick(...parts));
    const end = (): Endpoint =>
      pick<Endpoint>(name(), name(), { node: name(), port: "n" }, parts.at(-1)!);
    pick<() => unknown>(
      () => part.node(name(), values()),
      () => part.edge(name(), name(), { ...values(), key: pick("k", "%k", undefined) }),
      () => part.edge(name(), end(), values()),
      () => parts.push(part.subgraph(pick("s", "cluster_t", "%u", undefined))),
      () => part[pick("set", "nodeDefaults", "edgeDefaults")](values()),
    )();
  }
  return graph;
}
