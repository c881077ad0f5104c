/** The spring-electrical model at one level: edges attract, all nodes repel, and the step cools. */

import { pow } from "../../../core/math/pow.ts";
import type { Meter } from "../../../core/model/meter.ts";
import type { SparseMatrix } from "../../shared/sparse/matrix.ts";
import { distanceBetween, LEAST_DISTANCE, type Points } from "../../shared/sparse/points.ts";
import { spreadLeaves } from "../leaves.ts";
import type { Settings } from "../settings.ts";
import { repelByCells } from "./cell_repulsion.ts";
import { DepthTuner } from "./depth_tuner.ts";
import { Quadtree } from "./quadtree.ts";
import { type Charge, NodeBodies, Repulsion, TreeBodies } from "./repulsion.ts";

export interface Model extends Pick<Settings, "springLength" | "quadtree" | "beautify"> {
  readonly repulsion: number;
  /** Whether the step may grow again while the forces fall. */
  readonly adaptive: boolean;
  readonly firstStep: number;
  readonly sweeps: number;
  /** The quadtree's depth in the first sweep. */
  readonly depth: number;
  /** Extra springs with rest lengths, for `smoothing=spring`. The depth is then not tuned. */
  readonly springs?: SparseMatrix;
}

export const USUAL_DEPTH = 10;

/** The paper's C, which weighs repulsion against attraction. */
const BALANCE = 0.2;
const COOLING = 0.9;
const LAST_STEP = 0.001;
const FEWEST_NODES_FOR_QUADTREE = 45;
/** The meter's steps for one node's repulsion by the quadtree. */
const STEPS_IN_QUADTREE = 250;

/** Moves the points towards an equilibrium. Returns the quadtree's last depth. */
export function relaxLevel(
  graph: SparseMatrix,
  points: Points,
  model: Model,
  meter: Meter,
): number {
  const system = new System(graph, points, model, meter);
  const tuner = new DepthTuner(model.depth);
  let { depth, firstStep: step } = model;
  for (let sweep = 0, before = 0; sweep < model.sweeps && step > LAST_STEP; sweep++) {
    depth = tuner.depth;
    const work = system.sweep(step, depth);
    if (work !== undefined && !model.springs) tuner.record(work);

    const { totalForce } = system;
    if (!model.adaptive || totalForce >= before) step *= COOLING;
    else if (totalForce <= 0.95 * before) step = 0.99 * step / COOLING;
    before = totalForce;
  }
  if (model.beautify) spreadLeaves(graph, points);
  return depth;
}

class System {
  /** The sum of the forces' sizes in the last sweep. */
  totalForce = 0;
  readonly #graph: SparseMatrix;
  readonly #points: Points;
  readonly #model: Model;
  readonly #charge: Charge;
  readonly #stiffness: number;
  /** Laid out like the coordinates. */
  readonly #force: Float64Array;
  readonly #tree: Quadtree | undefined;
  readonly #bodies: NodeBodies | TreeBodies;
  readonly #repulsion: Repulsion;
  readonly #meter: Meter;

  constructor(graph: SparseMatrix, points: Points, model: Model, meter: Meter) {
    const { springLength, repulsion, quadtree } = model;
    this.#graph = graph;
    this.#points = points;
    this.#model = model;
    this.#meter = meter;
    this.#charge = { strength: pow(springLength, 1 + repulsion), falloff: 1 + repulsion };
    this.#stiffness = pow(BALANCE, (2 + repulsion) / 3) / springLength;
    this.#force = new Float64Array(points.coordinates.length);
    const usesBodies = quadtree === "normal" && graph.size >= FEWEST_NODES_FOR_QUADTREE;
    this.#tree = usesBodies || quadtree === "fast" ? new Quadtree(points) : undefined;
    this.#bodies = usesBodies ? new TreeBodies(this.#tree!) : new NodeBodies(points);
    this.#repulsion = new Repulsion(points, this.#charge);
  }

  /** Moves every node by `step`. Returns the work per node, if it used the quadtree. */
  sweep(step: number, depth: number): number | undefined {
    this.totalForce = 0;
    this.#force.fill(0);
    this.#tree?.build(depth);
    this.#meter.spend(this.#graph.column.length);
    return this.#model.quadtree === "normal" ? this.#moveInTurn(step) : this.#moveTogether(step);
  }

  #moveInTurn(step: number): number | undefined {
    const { size } = this.#graph;
    const { springs } = this.#model;
    const bodies = this.#bodies;
    if (bodies instanceof TreeBodies) bodies.load();
    const stepsPerNode = this.#tree ? STEPS_IN_QUADTREE : size;
    for (let node = 0; node < size; node++) {
      this.#meter.spend(stepsPerNode);
      this.#pull(node, this.#force);
      if (springs) this.#stretch(node, springs);
      this.#repulsion.apply(node, bodies, this.#force);
      this.#move(node, step);
    }
    if (bodies instanceof TreeBodies) return 5 * (bodies.pushes / size) + bodies.visits / size;
  }

  #moveTogether(step: number): number | undefined {
    const { size } = this.#graph;
    const force = this.#force;
    const work = this.#tree && repelByCells(this.#tree, this.#charge, force);
    // Without a quadtree, Graphviz sums attraction and repulsion separately, so rounding differs.
    const pulls = this.#tree ? force : new Float64Array(force.length);
    for (let node = 0; node < size; node++) this.#pull(node, pulls);
    this.#meter.spend(size * (work ?? 0));
    if (!this.#tree) {
      for (let node = 0; node < size; node++) {
        this.#meter.spend(size);
        this.#repulsion.apply(node, this.#bodies, force);
      }
      pulls.forEach((pull, at) => force[at] += pull);
    }
    for (let node = 0; node < size; node++) this.#move(node, step);
    return work;
  }

  #pull(node: number, force: Float64Array): void {
    const { start, column } = this.#graph;
    const { dimensions, coordinates } = this.#points;
    const own = node * dimensions;
    for (let entry = start[node]; entry < start[node + 1]; entry++) {
      const distance = distanceBetween(this.#points, node, column[entry]);
      for (let axis = 0, other = column[entry] * dimensions; axis < dimensions; axis++) {
        const offset = coordinates[own + axis] - coordinates[other + axis];
        force[own + axis] -= this.#stiffness * offset * distance;
      }
    }
  }

  #stretch(node: number, { start, column, value }: SparseMatrix): void {
    const { dimensions, coordinates } = this.#points;
    const own = node * dimensions;
    for (let entry = start[node]; entry < start[node + 1]; entry++) {
      const distance = Math.max(distanceBetween(this.#points, node, column[entry]), LEAST_DISTANCE);
      const excess = distance - value[entry];
      for (let axis = 0, other = column[entry] * dimensions; axis < dimensions; axis++) {
        const offset = coordinates[own + axis] - coordinates[other + axis];
        this.#force[own + axis] -= 0.2 * this.#stiffness * offset * excess * Math.abs(excess) /
          distance;
      }
    }
  }

  /** Moves a node by `step` along its force, unless that is zero or has overflowed. */
  #move(node: number, step: number): void {
    const { dimensions, coordinates } = this.#points;
    const force = this.#force;
    const own = node * dimensions;
    let squares = 0;
    for (let at = own; at < own + dimensions; at++) squares += force[at] * force[at];
    const size = Math.sqrt(squares);
    this.totalForce += size;
    if (!(size > 0 && size < Infinity)) return;
    for (let at = own; at < own + dimensions; at++) coordinates[at] += step * (force[at] / size);
  }
}
