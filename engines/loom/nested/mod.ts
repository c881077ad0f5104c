/**
 * Clusters with a direction of their own. Each is laid out first, and is then one box with ports in
 * the level around it. An edge that crosses its border is that level's route to the port, joined to
 * an *approach* which leads on to the real end.
 *
 * Finished levels are kept in the picture's frame, which is the one that they all share.
 */

import { add, type Box, boxCenter, subtract } from "../../../core/math/geometry.ts";
import type { DrawnCluster, DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import {
  isSideways,
  toPictureFrame,
  toRankFrame,
} from "../../../core/model/drawn/rank_direction.ts";
import { labelsOf } from "../../shared/drawing/transform.ts";
import type { Cluster, CompoundGraph } from "../graph.ts";
import type { Order } from "../order/mod.ts";
import { placeLabelsAtEnds } from "../route/end_labels.ts";
import { type Approach, routeApproaches } from "./approaches.ts";
import { type Contents, moveContents, obstaclesIn } from "./contents.ts";
import { coursesIn } from "./courses.ts";
import type { Directions } from "./directions.ts";
import { planExits, targetOf } from "./exits.ts";
import { joinApproaches } from "./join.ts";
import { type Level, splitLevels, type StandIn } from "./levels.ts";
import { encloseCluster, openPorts, setPort, sizeStandIn, spaceStops } from "./stand_ins.ts";
import { slideTitles } from "./titles.ts";

/** How a graph of one direction is laid out. */
export interface Phases {
  readonly arrange: (graph: CompoundGraph) => Order;
  readonly draw: (order: Order) => Extents;
}

/** In the rank frame. */
export interface Extents {
  /** By cluster index. */
  readonly boxes: readonly Box[];
  readonly bounds: Box;
}

/** By their outermost clusters: the levels that are laid out, and not yet part of another. */
type Finished = Map<Cluster, Contents>;

/** A turned cluster that is ready to take its stand-in's place. */
interface Block {
  readonly standIn: StandIn;
  readonly contents: Contents;
  readonly approaches: readonly Approach[];
}

export function layOutNested(
  whole: CompoundGraph,
  directions: Directions,
  phases: Phases,
): Extents {
  const finished: Finished = new Map();
  for (const level of splitLevels(whole, directions)) {
    aimAtTargets(level, finished);
    const order = phases.arrange(level.graph);
    const blocks = prepareBlocks(level, order, finished);
    finished.set(level.originals[0], assemble(level, phases.draw(order), blocks));
  }

  const { sizing } = whole.problem;
  const contents = finished.get(whole.clusters[0])!;
  moveContents(contents, (point) => toRankFrame(point, sizing.rankDirection));
  const obstacles = obstaclesIn(contents, isSideways(sizing.rankDirection));
  const settled = contents.edges.flatMap(labelsOf)
    .filter((label): label is DrawnLabel => label?.placed === true);
  placeLabelsAtEnds(contents.edges, new Set(settled), obstacles, contents.box, sizing);
  const boxes = whole.clusters.map((each) => (contents.clusters.get(each) ?? contents).box);
  return { boxes, bounds: contents.box };
}

/** Until the sides are known, a port is at its target, so that ordering can count crossings. */
function aimAtTargets({ standIns, graph: { problem } }: Level, finished: Finished): void {
  for (const [cluster, standIn] of standIns) {
    const contents = finished.get(cluster)!;
    sizeStandIn(standIn, contents.box);
    for (const crossing of standIn.crossings) {
      const { aim } = targetOf(crossing, contents, problem.sizing);
      setPort(
        crossing,
        problem.sizing.rankDirection,
        subtract(boxCenter(aim), boxCenter(contents.box)),
      );
    }
  }
}

/** Gives each stand-in its final size and ports. */
function prepareBlocks(level: Level, order: Order, finished: Finished): Block[] {
  const { problem } = level.graph;
  const { meter } = problem.sizing.context;
  const courseOf = coursesIn(order);
  return [...level.standIns].map(([cluster, standIn]) => {
    const inner = finished.get(cluster)!;
    finished.delete(cluster);
    const exits = planExits(standIn.crossings, courseOf, inner, problem);
    slideTitles(inner, exits, meter);
    const approaches = routeApproaches(exits, inner, meter);
    const box = encloseCluster(cluster, inner.box, approaches);
    sizeStandIn(standIn, box);
    openPorts(approaches, box, problem.sizing.rankDirection);
    spaceStops(standIn.stops, approaches, courseOf, box, problem.sizing.rankDirection);
    const clusters = new Map(inner.clusters).set(cluster, drawnCluster(cluster, box));
    return { standIn, contents: { ...inner, box, clusters }, approaches };
  });
}

/** Turns a level to the picture's frame, and puts the blocks in the place of their stand-ins. */
function assemble(level: Level, { boxes, bounds }: Extents, blocks: readonly Block[]): Contents {
  const { graph: { nodes, edges, problem }, originals, realEdges } = level;
  const own = {
    box: bounds,
    nodes: nodes.flatMap(({ drawn }) => drawn ?? []),
    edges: edges.map(({ drawn }) => drawn).concat(nodes.flatMap(({ loops }) => loops)),
    clusters: new Map(
      originals.slice(1).map((each, at) => [each, drawnCluster(each, boxes[at + 1])]),
    ),
  };
  moveContents(own, (point) => toPictureFrame(point, problem.sizing.rankDirection));
  for (const [{ splines }, real] of realEdges) real.splines = splines;
  for (const { standIn, contents, approaches } of blocks) {
    problem.sizing.context.meter.spend(100 * (contents.nodes.length + contents.edges.length));
    const shift = subtract(standIn.drawn.center, boxCenter(contents.box));
    joinApproaches(approaches, contents, shift, problem);
    moveContents(contents, (point) => add(point, shift));
  }
  const standIns = new Set(blocks.map(({ standIn }) => standIn.drawn));
  const parts = [own, ...blocks.map(({ contents }) => contents)];
  return {
    box: own.box,
    nodes: parts.flatMap(({ nodes }) => nodes).filter((node) => !standIns.has(node)),
    edges: parts.flatMap(({ edges }) => edges).map((edge) => realEdges.get(edge) ?? edge),
    clusters: new Map(parts.flatMap(({ clusters }) => [...clusters])),
  };
}

function drawnCluster({ group: { source }, title }: Cluster, box: Box): DrawnCluster {
  return { source, box, title, clusters: [] };
}
