/** The graph of two neighbours and their edges, which is laid out alone to route those edges. */

import type { Context } from "../../../core/model/context.ts";
import { Attributes, plainValue, UNSET } from "../../../core/model/source/attributes.ts";
import { type Assignments, GraphBuilder } from "../../../core/model/source/graph_builder.ts";
import type {
  SourceEdge,
  SourceGraph,
  SourceNode,
} from "../../../core/model/source/source_graph.ts";

/** What Graphviz leaves out of its copy. */
const OMITTED = [
  ...["constraint", "minlen", "labelfloat", "headlabel", "taillabel", "xlabel"],
  ...["fixedsize", "nojustify", "group"],
];
/** Graphviz looks these up by their place in the original, in a copy that is sorted by name. */
const MISREAD = ["arrowsize", "penwidth"];
const KEPT_FROM_GRAPH = ["quantum", "dpi", "resolution", "rankdir", "wrap"];

/**
 * `first` gets a rank of its own, and one heavy edge holds `second` in line with it.
 * The copies of the edges have the indices that the originals have in `edges`.
 *
 * @param anchor Which of the edges is to be the heavy one. Without it, one is added.
 */
export function pairGraph(
  graph: SourceGraph,
  [first, second]: readonly SourceNode[],
  edges: readonly SourceEdge[],
  anchor: SourceEdge | undefined,
  { limits, warn }: Context,
): SourceGraph {
  // Labels that hold `\G` take their size from the name of Graphviz's copy.
  const header = { name: "auxg", directed: graph.directed, strict: false };
  const builder = new GraphBuilder(header, limits, warn);
  const { root } = builder;
  for (const name of KEPT_FROM_GRAPH) {
    const value = graph.attributes.value(name);
    if (value) builder.setDefaults(root, "graph", [[name, value]]);
  }
  const source = builder.subgraph(root, undefined);
  builder.setDefaults(source, "graph", [["rank", plainValue("source")]]);
  const ends = [first, second].map(({ name, attributes }, index) => {
    const node = builder.node(index === 0 ? source : root, name);
    builder.setNodeAttributes([node], copyOf(attributes, ["label"]));
    return [{ node, port: undefined }];
  });

  const heavy: Assignments = [["weight", plainValue("10000")]];
  for (const edge of edges) {
    const settings = copyOf(edge.attributes, []).concat(edge === anchor ? heavy : []);
    builder.connect(root, edge.tail === first ? ends : ends.toReversed(), settings);
  }
  const defaults = new Attributes(graph.defaults.edge, graph.defaults.edge);
  if (!anchor) builder.connect(root, ends, copyOf(defaults, []).concat(heavy));
  return builder.finish();
}

/** @param builtIn The attributes that every graph declares first. */
function copyOf(attributes: Attributes, builtIn: readonly string[]): Assignments {
  const names = [...attributes.declared.keys()];
  const sorted = builtIn.concat(names.filter((name) => !builtIn.includes(name)).sort());
  return names
    .map((name, index) => {
      const value = attributes.value(MISREAD.includes(name) ? sorted[index] : name);
      return [name, value ?? UNSET] as const;
    })
    .filter(([name]) => !OMITTED.includes(name));
}
