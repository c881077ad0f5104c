/** The graph and its clusters as a tree, in which each node is at home in one of them. */

import { type Box, box } from "../../../core/math/geometry.ts";
import type { Drawing, DrawnNode, Title } from "../../../core/model/drawn/drawing.ts";
import {
  endsOf,
  isCluster,
  type SourceNode,
  type SourceSubgraph,
} from "../../../core/model/source/source_graph.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { sizeTitle, type Sizing } from "../../../core/shapes/mod.ts";
import { clustersIn } from "./clusters.ts";

export interface Region {
  readonly source: SourceSubgraph;
  readonly title: Title | undefined;
  readonly parent: Region | undefined;
  readonly depth: number;
  readonly children: Region[];
  /** The nodes that are directly in it, and not in one of its children. */
  readonly nodes: DrawnNode[];
  /** fdp keeps it in inches, and from the parent's lower left corner until the layout is done. */
  box: Box;
}

export class Regions {
  readonly root: Region;
  /** Each before its children. */
  readonly all: readonly Region[];
  /** By cluster: the nodes that it lists but does not get, because an earlier cluster has them. */
  readonly displaced = new Map<SourceSubgraph, Set<SourceNode>>();
  /** By node: the innermost region that holds it. */
  readonly #homes: Region[];

  constructor({ graph, title, nodes }: Drawing, sizing: Sizing, counts = isCluster) {
    const create = (source: SourceSubgraph, parent?: Region): Region => ({
      source,
      title: parent ? sizeTitle(source, sizing) : title,
      parent,
      depth: parent ? parent.depth + 1 : 0,
      children: [],
      nodes: [],
      box: box(0, 0, 0, 0),
    });
    this.root = create(graph);
    this.all = preorder([this.root], (region) => {
      for (const source of clustersIn(region.source, counts)) {
        region.children.push(create(source, region));
      }
      return region.children;
    });

    this.#homes = nodes.map(() => this.root);
    for (const region of this.all.slice(1)) {
      for (const node of endsOf(region.source)) this.#claim(node, region, sizing);
    }
    for (const node of nodes) this.homeOf(node.source).nodes.push(node);
  }

  homeOf({ index }: SourceNode): Region {
    return this.#homes[index];
  }

  /** The child of `region` that holds a node, or `region` itself if the node is directly in it. */
  childAround(node: SourceNode, region: Region): Region | undefined {
    let around = this.homeOf(node);
    while (around.depth > region.depth + 1) around = around.parent!;
    return around === region || around.parent === region ? around : undefined;
  }

  /** A node that two separate clusters list stays in the first. Graphviz fails on such a graph. */
  #claim(node: SourceNode, region: Region, { context }: Sizing): void {
    const home = this.homeOf(node);
    if (home === region.parent) this.#homes[node.index] = region;
    else {
      this.displaced.set(region.source, (this.displaced.get(region.source) ?? new Set()).add(node));
      const cause = `node "${node.givenName}" is already in cluster "${home.source.name}", ` +
        `and is left out of "${region.source.name}"`;
      context.warn("layout", cause, region.source.place);
    }
  }
}

/** Notes the members that are left to each cluster which has lost some. */
export function noteLosses(drawing: Drawing, { displaced }: Regions): void {
  for (const [cluster, lost] of displaced) {
    drawing.members.set(cluster, {
      nodes: cluster.nodes.filter((node) => !lost.has(node)),
      edges: cluster.edges.filter(({ tail, head }) => !lost.has(tail) && !lost.has(head)),
    });
  }
}
