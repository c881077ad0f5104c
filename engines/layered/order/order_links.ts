/** The `ordering` attribute: flat links that keep a node's edges in the order they were written. */

import type { Attributes } from "../../../core/model/source/attributes.ts";
import { isCluster } from "../../../core/model/source/source_graph.ts";
import { postorder } from "../../../core/model/traversal.ts";
import type { Cluster } from "../draft/cluster.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import { connectFlat, disconnectFlat, findFlatLink, Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";

export function addOrderLinks(graph: LayeredGraph, scope: Cluster): void {
  const { attributes } = scope.group.source;
  // Once any graph declares the attribute, nodes' values are ignored, and plain subgraphs' too.
  const isGraphWide = attributes.get("ordering") !== undefined;
  if (!isGraphWide && !graph.problem.sizing.graph.defaults.node.has("ordering")) return;
  const groups = isGraphWide ? [scope.group] : postorder(
    [scope.group],
    ({ groups }) => groups.filter(({ source }) => !isCluster(source)),
  );
  for (const group of groups) {
    for (const { index, drawn } of group.nodes) {
      const side = readSide(isGraphWide ? attributes : drawn.source.attributes, graph);
      if (!side || !orderEdgesOf(graph.nodes[index], side)) continue;
      graph.root.hasFlatLinks = true;
      if (group === scope.group) scope.hasFlatLinks = true;
    }
  }
}

export function removeOrderLinks(graph: LayeredGraph): void {
  for (const { vertices } of graph.layers()) {
    for (const { flatOutgoing } of vertices) {
      for (let i = 0; i < flatOutgoing.length;) {
        if (flatOutgoing[i].kind === "order") disconnectFlat(flatOutgoing[i]);
        else i++;
      }
    }
  }
}

function readSide(attributes: Attributes, graph: LayeredGraph): "in" | "out" | undefined {
  const side = attributes.text("ordering");
  if (side === "in" || side === "out") return side;
  if (side !== "") {
    const cause = `unknown ordering "${side}"; use in or out`;
    graph.problem.sizing.context.warn("attribute", cause, attributes.place("ordering"));
  }
  return undefined;
}

/** Returns whether it added any link. */
function orderEdgesOf(node: Vertex, side: "in" | "out"): boolean {
  if (node.cluster) return false;
  const ends = (side === "out" ? node.outgoing : node.incoming)
    .filter(({ root }) => root.tail.cluster === root.head.cluster)
    .sort((a, b) => a.sequence - b.sequence)
    .map(({ tail, head }) => side === "out" ? head : tail);
  let added = 0;
  // Graphviz gives up on the node at the first pair that is linked already.
  while (added + 1 < ends.length && !findFlatLink(ends[added], ends[added + 1])) {
    connectFlat(new Link(ends[added], ends[++added], "order"));
  }
  return added > 0;
}
