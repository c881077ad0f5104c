/**
 * Graphviz's accidents, which dot repeats in order to draw the same picture. `Accidents` says what
 * each one does. Those that make a picture wrong yield to a correction, unless `exact` is set.
 */

import type { Context } from "../../core/model/context.ts";
import type { DrawnEdge, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { describeEdge } from "../../core/model/source/source_graph.ts";
import { widen } from "../../core/shapes/mod.ts";
import type {
  Accidents,
  Arrows,
  FlatKeys,
  OrderingAccidents,
  Outline,
  PositioningAccidents,
  RankingAccidents,
  RoutingAccidents,
} from "../layered/accidents.ts";
import type { LayeredGraph, Link, NodeVertex, Vertex } from "../layered/graph.ts";
import type { Coordinates } from "../layered/position/coordinates.ts";
import type { Heights } from "../layered/position/heights.ts";
import { placeVertically } from "../layered/position/vertical.ts";
import { groupTree, type Problem } from "../layered/problem.ts";
import type { Settings } from "../layered/settings.ts";

/** What `pack` has done to a graph before its layout, which some accidents depend on. */
export interface Packing {
  /** Whether the nodes are one of several components, which Graphviz takes for a subgraph. */
  readonly isComponent: boolean;
  /** The components that were found, if the graph is drawn as one after all. */
  readonly abandoned: readonly (readonly DrawnNode[])[];
}

export function graphvizAccidents(problem: Problem, packing: Packing): Required<Accidents> {
  // Graphviz has one field for two things: see `rowIndices`.
  const lowNumbers = new Int32Array(problem.nodes.length);
  return Object.assign(
    inRanking(problem, packing, lowNumbers),
    inOrdering(packing, lowNumbers),
    IN_POSITIONING,
    inRouting(problem, packing),
  );
}

/**
 * A packed component gets no ranks for labels, and ignores `ranksep=equally`. It counts as having
 * edge labels if it or any component before it has one.
 */
export function componentSettings(settings: Settings, hasLabelsSoFar: boolean): Settings {
  const separation = { ...settings.separation, equalRanks: false };
  return { ...settings, separation, hasEdgeLabels: hasLabelsSoFar, rankStep: 1 };
}

/**
 * Graphviz adds the room for loops to a node's own width, and takes it off again only when it routes
 * through corridors. Otherwise the node is drawn that much wider.
 */
export function widenByLoops({ graph, rightExtent }: Coordinates): void {
  const { edgeStyle, sizing: { context } } = graph.problem;
  if (edgeStyle !== "none" && !(edgeStyle === "curved" && keepsLoopsInside(context))) return;
  for (const { id, node, rightWidth } of graph.nodes) {
    const room = rightExtent[id] - rightWidth;
    if (room > 0) node.appearance = widen(node.shape, room, graph.sideways);
  }
}

/** Graphviz measures the nodes afresh when it turns the picture, which undoes `widenByLoops`. */
export function undoWidening(nodes: readonly DrawnNode[]): void {
  for (const node of nodes) if (node.appearance) node.appearance = undefined;
}

function inRanking(problem: Problem, packing: Packing, lowNumbers: Int32Array): RankingAccidents {
  const byDrawn = new Map(
    packing.abandoned.length > 0 ? problem.nodes.map((n) => [n.drawn, n]) : [],
  );
  return {
    // Each abandoned component leaves copies of its subgraphs, whose rank sets then apply again.
    extraGroups: packing.abandoned.flatMap((nodes) =>
      groupTree(nodes.map((node) => byDrawn.get(node)!), problem.sizing).groups
    ),
    ignoresRootExtremes: packing.isComponent,
    keepsReversedTail: true,
    noteSolver(roles, solver): void {
      const low = solver?.lowNumbers() ?? [1];
      roles.forEach((role, index) => {
        if (typeof role === "number") lowNumbers[role] = low[index];
      });
    },
  };
}

function inOrdering(packing: Packing, lowNumbers: Int32Array): OrderingAccidents {
  return {
    haveSamePorts,
    dropsJoinedWeight: true,
    scansBackwards: packing.isComponent,
    stopsAtLinkedPair: true,
    keepsStaleCounts: true,
    ignoresRankBelow: true,
    flatKeys: () => rowIndices(lowNumbers),
  };
}

/** Not symmetric: a port that only the other link has at its tail goes unnoticed. */
function haveSamePorts(link: Link, other: Link): boolean {
  const same = (own: Link["tailPort"], theirs: Link["tailPort"]): boolean =>
    !own.defined || (own.offset.x === theirs.offset.x && own.offset.y === theirs.offset.y);
  return link.headPort.defined === other.headPort.defined &&
    same(link.headPort, other.headPort) && same(link.tailPort, other.tailPort);
}

/**
 * Graphviz remembers flat links by the places that their ends had in a row. So one component's links
 * also bind whichever vertices of the next have the same numbers. Until a vertex is first numbered,
 * the field still holds the `low` number that network simplex left there.
 */
function rowIndices(lowNumbers: Int32Array): FlatKeys {
  const indices = [...lowNumbers];
  return {
    of: ({ id }) => indices[id] ?? 0,
    renumber: (row) =>
      row.forEach(({ id }, index) => {
        while (indices.length < id) indices.push(0);
        indices[id] = index;
      }),
  };
}

const IN_POSITIONING: PositioningAccidents = {
  measureHeights,
  skipsReversedLabels: true,
  labelsIgnoreLoops: true,
  // Ranks and x coordinates share a field, which by then holds the coordinate.
  isBelow: (x, rank) => x > rank,
};

/**
 * Graphviz measures before it merges bends or adds flat labels. If it adds a label, it measures
 * again on top of the first result, so each cluster gets room for its title twice.
 */
function measureHeights(ordered: LayeredGraph, final: LayeredGraph): Heights {
  const upright = { measuresLabelsUpright: true };
  const heights = placeVertically(ordered, upright);
  if (final.vertexCount === ordered.vertexCount) return heights;
  if (final.root.minRank < ordered.root.minRank) {
    Object.assign(heights.band(final.root.minRank), { halfHeight: 1, above: 1, below: 1 });
  }
  for (const { rank, height } of final.vertices().filter(({ flatLink }) => flatLink)) {
    const band = heights.band(rank);
    band.above = Math.max(band.above, height / 2);
    band.below = Math.max(band.below, height / 2);
  }
  return placeVertically(final, upright, heights);
}

function inRouting(problem: Problem, packing: Packing): RoutingAccidents {
  return {
    // Graphviz deletes the fillers, but does not renumber the vertices after them.
    obstaclesIn: (layer) => layer.filter(({ kind }) => kind !== "filler"),
    freezesCurveFrame: packing.isComponent,
    bowsLoops: (vertex) => bowsLoops(vertex, problem.sizing.context),
    distortOutline: stretchOverLoops,
    comparesPortsUnreversed: true,
    clipsParallelHeads: true,
    measuresLabelsUpright: true,
    boundsUnplacedLabel: true,
    boundsMissStackedLabels: true,
    backwardArrows: (edge, ends, right) => backwardArrows(edge, ends, right, problem),
    chooseLabelBend: (link, own, usual) => chooseLabelBend(link, own, usual, problem),
  };
}

/** A loop that is bowed like any other edge stays inside its node. */
function keepsLoopsInside({ corrections }: Context): boolean {
  return !corrections.allows("edge-through-node");
}

function bowsLoops({ node }: NodeVertex, context: Context): boolean {
  if (keepsLoopsInside(context)) return true;
  const { givenName, place } = node.source;
  const message = `the curved loops of "${givenName}" lie inside it, so they are drawn beside it`;
  context.corrections.report("edge-through-node", message, place);
  return false;
}

/** See `widenByLoops`. Shared ports are always found before the room is taken off. */
function stretchOverLoops(
  { vertex: { node, leftWidth, rightWidth }, rightExtent, isInside }: Outline,
  use: "clipping" | "sharing",
): Outline["isInside"] {
  const { shape, appearance } = node;
  const stretches = shape.kind === "polygon" && !shape.fixedShape && shape.name !== "star";
  if (!stretches || (use === "clipping" && !appearance)) return isInside;
  const scale = (leftWidth + rightWidth) / (leftWidth + rightExtent);
  return ({ x, y }) => isInside({ x: x * scale, y });
}

/** Graphviz drops the arrowhead at a junction before it allows for the edge pointing backwards. */
function backwardArrows(
  edge: DrawnEdge,
  [start, end]: readonly Vertex[],
  right: Arrows,
  { sizing: { graph, context: { corrections } } }: Problem,
): Arrows {
  const swapped = [
    end.isJunction ? undefined : edge.headArrow,
    start.isJunction ? undefined : edge.tailArrow,
  ];
  const isWrong = swapped.some((arrow, index) => arrow !== right[index]);
  if (!isWrong || !corrections.allows("arrow-at-fork")) return swapped;
  const name = describeEdge(edge.source, graph);
  const message = `the arrowhead of ${name} is at a fork, so it is moved to its node`;
  corrections.report("arrow-at-fork", message, edge.source.place);
  return right;
}

/** Graphviz always takes the usual vertex, which here is a node or another edge's label. */
function chooseLabelBend(
  link: Link,
  own: Vertex,
  usual: Vertex,
  { sizing: { graph, context: { corrections } } }: Problem,
): Vertex {
  if (!corrections.allows("label-overlap")) return usual;
  const { source } = link.original.edge!.drawn;
  const message = `the label of ${describeEdge(source, graph)} lies on ` +
    `${usual.node ? "a node" : "another"}, so it is moved`;
  corrections.report("label-overlap", message, source.place);
  return own;
}
