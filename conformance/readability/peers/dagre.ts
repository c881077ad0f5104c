/** dagre, which knows one label for each edge and none for a cluster. */

import type { LayoutBox, LayoutPoint } from "../../../mod.ts";
import type { Placement, Problem, Solver } from "./problem.ts";

interface DagreGraph {
  setGraph(options: object): void;
  setNode(name: string, size: object): void;
  setParent(name: string, parent: string): void;
  setEdge(tail: string, head: string, label: object, name: string): void;
  node(name: string): LayoutBox;
  edge(tail: string, head: string, name: string): LayoutPoint & { points: LayoutPoint[] };
}

export interface Dagre {
  readonly graphlib: { readonly Graph: new (options: object) => DagreGraph };
  layout(graph: DagreGraph): void;
}

/** Between the border of a cluster and its title. */
const TITLE_GAP = 4;

export function dagreSolver(dagre: Dagre): Solver {
  return (problem) => {
    const { direction, nodeGap, rankGap, nodes, edges, clusters } = problem;
    const graph = new dagre.graphlib.Graph({ multigraph: true, compound: true });
    graph.setGraph({ rankdir: direction, nodesep: nodeGap, ranksep: rankGap });
    const add = (name: string, size: object, parent: number): void => {
      graph.setNode(name, size);
      if (parent >= 0) graph.setParent(name, `cluster${parent}`);
    };
    clusters.forEach(({ parent }, at) => add(`cluster${at}`, {}, parent));
    nodes.forEach(({ width, height, parent }, at) => add(`node${at}`, { width, height }, parent));
    edges.forEach(({ tail, head, labels }, at) =>
      graph.setEdge(`node${tail}`, `node${head}`, { ...labels.label }, `edge${at}`)
    );
    return { layOut: () => dagre.layout(graph), placement: () => placementOf(problem, graph) };
  };
}

function placementOf({ nodes, edges, clusters }: Problem, graph: DagreGraph): Placement {
  return {
    clusters: clusters.map(({ title }, at) => {
      const { x, y, width, height } = graph.node(`cluster${at}`);
      if (!title) return { x, y, width, height };
      const centre = {
        x: x + title.across * ((width - title.width) / 2 - TITLE_GAP),
        y: y + title.down * ((height - title.height) / 2 - TITLE_GAP),
      };
      return { x, y, width, height, title: centre };
    }),
    nodes: nodes.map((_, at) => {
      const { x, y } = graph.node(`node${at}`);
      return { x, y };
    }),
    edges: edges.map(({ tail, head, labels }, at) => {
      const { x, y, points } = graph.edge(`node${tail}`, `node${head}`, `edge${at}`);
      return { corners: points, labels: labels.label ? { label: { x, y } } : {} };
    }),
  };
}
