/** Finds positions for the nodes of one component. */

import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import { enforceLimit } from "../../core/model/limits.ts";
import type { SourceEdge } from "../../core/model/source/source_graph.ts";
import { overlapProblemOf, readOverlapMode, removeOverlaps } from "../shared/overlap/mod.ts";
import { separateByProjection } from "../shared/overlap/projection.ts";
import type { Position } from "../shared/settings/given_position.ts";
import type { Axes } from "./axes.ts";
import { networkOf, readLength } from "./distances/network.ts";
import { majorizeInLevels } from "./hier/mod.ts";
import { majorizeSeparated } from "./ipsep/mod.ts";
import { relaxSprings } from "./kamada_kawai.ts";
import { majorize } from "./major/mod.ts";
import type { Job } from "./problem.ts";
import { readEffort } from "./settings.ts";
import { descendStochastically } from "./sgd.ts";
import { onCircle, startingPositions } from "./start.ts";

const SOLVERS = {
  major: majorize,
  KK: relaxSprings,
  sgd: descendStochastically,
  hier: majorizeInLevels,
  ipsep: majorizeSeparated,
};

/** In inches. A solver that gets further than this has diverged. */
const FARTHEST = 3e7;

type Positions = readonly (Position | undefined)[];

/** The coordinates of each node in turn, in inches. */
export function placeComponent(
  nodes: readonly DrawnNode[],
  given: Positions,
  job: Job,
): Float64Array {
  const { graph, settings, context, rand } = job;
  const { dimensions, mode } = settings;
  const { iterations } = readEffort(graph, settings, nodes.length);
  const axes = nodes.length < 2 || iterations < 0 ? axesOf(given, job) : solve(nodes, given, job);
  const positions = new Float64Array(dimensions * nodes.length)
    .map((_, at) => axes[at % dimensions][Math.floor(at / dimensions)]);

  const overlap = readOverlapMode(graph.attributes, context.warn);
  if (nodes.length < 2) return positions;
  const problem = { ...overlapProblemOf(graph, nodes, positions), random: rand };
  // In `mode=ipsep`, Graphviz runs vpsc once in the solver and again in `removeOverlaps`.
  if (mode === "ipsep" && overlap.method === "vpsc" && iterations > 0) {
    separateByProjection(problem, context.meter);
  }
  removeOverlaps(problem, context, overlap);
  return positions;
}

/**
 * Runs the mode's solver. If that diverges, tries again without `len` and `pos`, and then falls
 * back on a circle.
 */
function solve(nodes: readonly DrawnNode[], given: Positions, job: Job): Axes {
  const { graph, settings, context: { limits, warn } } = job;
  const size = nodes.length;
  enforceLimit(limits, "nodePairs", size * (size - 1) / 2, "pairs of nodes in one component");
  const attempt = (given: Positions, lengthOf: (edge: SourceEdge) => number): Axes | undefined => {
    const network = networkOf(nodes, settings.mode, lengthOf);
    const start = startingPositions(given, job);
    const axes = axesOf(start, job);
    const pinned = start.map((position) => position?.pinned ?? false);
    const effort = readEffort(graph, settings, size);
    SOLVERS[settings.mode]({ ...job, ...effort, nodes, network, axes, pinned });
    if (axes.every((axis) => axis.every((value) => Math.abs(value) < FARTHEST))) return axes;
    warn("layout", `mode=${settings.mode} found no layout, so len and pos are ignored`);
  };
  const heedsLengths = settings.hasLengths && settings.model !== "subset";
  return attempt(given, (edge) => heedsLengths ? readLength(edge, graph, warn) : 1) ??
    attempt(given.map(() => undefined), () => 1) ??
    axesOf(onCircle(size, job), job);
}

function axesOf(positions: Positions, { settings }: Job): Axes {
  return Array.from(
    { length: settings.dimensions },
    (_, axis) => Float64Array.from(positions, (position) => position?.coordinates[axis] ?? 0),
  );
}
