/**
 * `mode=KK`: Newton's method on one node at a time. Kamada and Kawai, "An Algorithm for Drawing
 * General Undirected Graphs", Information Processing Letters 31(1), 1989. Matches Graphviz's
 * `solve_model`.
 */

import { raiseAll } from "../../core/math/pow.ts";
import type { SourceEdge } from "../../core/model/source/source_graph.ts";
import { forEachEntry } from "../shared/sparse/matrix.ts";
import { groupBy } from "../shared/structures/grouping.ts";
import { gaussianElimination } from "./algebra/elimination.ts";
import { resistances } from "./distances/models.ts";
import { readLength, withSubsetLengths } from "./distances/network.ts";
import { dijkstra, integerDijkstra } from "./distances/paths.ts";
import type { Problem } from "./problem.ts";

/** Accepts disconnected graphs too. Each iteration moves one node, never a pinned one. */
export function relaxSprings(problem: Problem): void {
  const { pinned, iterations, epsilon, drand, context: { meter, warn } } = problem;
  const { damping } = problem.settings;
  const springs = new Springs(problem);
  for (let move = 0; move < iterations; move++) {
    if (move % pinned.length === 0) meter.report("placing", move / iterations);
    meter.spend(20 * pinned.length);
    const node = springs.mostStrained(epsilon);
    if (node < 0) return;
    const step = springs.newtonStep(node);
    springs.move(node, step.map((part) => (damping + 2 * (1 - damping) * drand.next()) * part));
  }
  warn("layout", `the layout had not settled after ${iterations} moves; raise maxiter for more`);
}

/** A spring between each pair of nodes. */
class Springs {
  readonly #problem: Problem;
  /** By pair: the rest length. It may be asymmetric for two nodes that no path joins. */
  readonly #lengths: Float64Array[];
  readonly #weights: Map<number, number>[];
  /** For each axis, the derivative of the energy by each node's coordinate. */
  readonly #gradient: Float64Array[];
  /**
   * By node: when it last moved. A spring's stored force used the rest length in the row of the end
   * that moved last.
   */
  readonly #movedAt: Float64Array;
  #moves = 0;
  /** For the selected node's springs: the stiffness, and the current length squared and cubed. */
  readonly #stiffness: Float64Array;
  readonly #squares: Float64Array;
  readonly #cubes: Float64Array;

  constructor(problem: Problem) {
    const { axes, nodes } = problem;
    const blank = (): Float64Array => new Float64Array(nodes.length);
    this.#problem = problem;
    this.#lengths = restLengths(problem);
    this.#weights = edgeWeights(problem);
    this.#gradient = axes.map(blank);
    this.#movedAt = blank();
    this.#stiffness = blank();
    this.#squares = blank();
    this.#cubes = blank();
    const forces = blank();
    nodes.forEach((_, node) => {
      this.#focus(node);
      axes.forEach((axis, index) => {
        this.#gradient[index][node] = this.#forces(node, axis, this.#lengths[node], forces);
      });
    });
  }

  /** The unpinned node under the greatest force, or -1 if that is below `epsilon`. */
  mostStrained(epsilon: number): number {
    const { pinned } = this.#problem;
    const gradient = this.#gradient;
    let choice = -1;
    let most = 0;
    for (let node = 0; node < pinned.length; node++) {
      let square = 0;
      for (let k = 0; k < gradient.length; k++) square += gradient[k][node] * gradient[k][node];
      if (!(square > most) || pinned[node]) continue;
      most = square;
      choice = node;
    }
    return most < epsilon * epsilon ? -1 : choice;
  }

  /** Selects a node, and returns its Newton step. The step is 0 where the Hessian is singular. */
  newtonStep(node: number): number[] {
    const { axes, context } = this.#problem;
    this.#focus(node);
    this.#cubes.set(this.#squares);
    raiseAll(this.#cubes, this.#cubes.length, 1.5);
    const rows = this.#gradient.map((axis) => new Float64Array(axes.length + 1).fill(-axis[node]));
    for (let k = 0; k < axes.length; k++) {
      for (let l = 0; l <= k; l++) {
        rows[k][l] = rows[l][k] = this.#curvature(node, axes[k], axes[l]);
      }
    }
    const solved = gaussianElimination(rows, context.meter);
    return rows.map((row) => solved ? row[axes.length] : 0);
  }

  /** Moves the node that `newtonStep` selected, and updates all gradients. */
  move(node: number, step: readonly number[]): void {
    const { axes } = this.#problem;
    const lengths = this.#lengths;
    const movedAt = this.#movedAt;
    const held = this.#cubes;
    for (let other = 0; other < held.length; other++) {
      held[other] = movedAt[node] > movedAt[other] ? lengths[node][other] : lengths[other][node];
    }
    const before = axes.map((axis) => {
      const forces = new Float64Array(held.length);
      this.#forces(node, axis, held, forces);
      return forces;
    });
    axes.forEach((axis, index) => axis[node] += step[index]);
    movedAt[node] = ++this.#moves;
    this.#measure(node);
    axes.forEach((axis, index) => {
      const gradient = this.#gradient[index];
      const old = before[index];
      const total = this.#forces(node, axis, lengths[node], held);
      for (let other = 0; other < held.length; other++) gradient[other] += old[other] - held[other];
      gradient[node] = total;
    });
  }

  #focus(node: number): void {
    const stiffness = this.#stiffness;
    for (let other = 0; other < stiffness.length; other++) {
      const length = other < node ? this.#lengths[node][other] : this.#lengths[other][node];
      stiffness[other] = 1 / (length * length);
    }
    this.#weights[node].forEach((weight, other) => stiffness[other] *= weight);
    this.#measure(node);
  }

  #measure(node: number): void {
    const squares = this.#squares.fill(0);
    for (const axis of this.#problem.axes) {
      for (let other = 0; other < axis.length; other++) {
        squares[other] += (axis[node] - axis[other]) * (axis[node] - axis[other]);
      }
    }
  }

  /** Finds each spring's share of the node's gradient along an axis, and returns their sum. */
  #forces(node: number, axis: Float64Array, lengths: Float64Array, forces: Float64Array): number {
    let total = 0;
    for (let other = 0; other < axis.length; other++) {
      if (other === node) continue;
      const span = axis[node] - axis[other];
      const slack = lengths[other] * span / Math.sqrt(this.#squares[other]);
      const force = this.#stiffness[other] * (span - slack);
      forces[other] = force;
      total += force;
    }
    return total;
  }

  /** The second derivative of the energy, by two of the node's coordinates. */
  #curvature(node: number, a: Float64Array, b: Float64Array): number {
    const lengths = this.#lengths[node];
    let total = 0;
    for (let other = 0; other < a.length; other++) {
      if (other === node) continue;
      const span = a[node] - a[other];
      const stiffness = this.#stiffness[other];
      const inverse = 1 / this.#cubes[other];
      total += a === b
        ? stiffness * (1 - lengths[other] * (this.#squares[other] - span * span) * inverse)
        : stiffness * lengths[other] * span * (b[node] - b[other]) * inverse;
    }
    return total;
  }
}

function restLengths(problem: Problem): Float64Array[] {
  const { nodes, network, settings: { model }, context: { meter } } = problem;
  meter.report("measuring distances");
  const special = model === "subset"
    ? integerDijkstra(withSubsetLengths(network, meter), meter)
    : model === "circuit" && resistances(problem);
  if (special) return nodes.map((_, node) => special(node));

  const longest = longestDistance(problem);
  const search = dijkstra(network, meter, { single: false });
  const lengths = nodes.map((_, node) => search(node).map((path) => Math.min(path, longest)));
  // A path's length may round differently from its two ends. Graphviz keeps the later node's.
  lengths.forEach((row, node) => {
    for (let other = 0; other < node; other++) lengths[other][node] = row[other];
  });
  if (model === "mds") forEachEntry(network, (a, b, entry) => lengths[a][b] = network.value[entry]);
  return lengths;
}

/** `defaultdist`: the distance between components, which also caps the length of every path. */
function longestDistance({ graph, settings, nodes, epsilon, context: { warn } }: Problem): number {
  if (settings.defaultDistance !== undefined) return Math.max(epsilon, settings.defaultDistance);
  let total = 0;
  let count = 0;
  for (const { source: { outEdges } } of nodes) {
    total += outEdges.reduce((sum, edge) => sum + readLength(edge, graph, warn), 0);
    count += outEdges.length;
  }
  return total / (count || 1) * Math.sqrt(nodes.length) + 1;
}

/**
 * Two accidents of Graphviz. In a directed graph, `weight` counts only on edges that lead to an
 * earlier node. Of parallel edges, the one nearest the root of the head's splay tree counts: the
 * last, until a look-up for another pair has splayed the tree, and then usually the first.
 */
function edgeWeights({ graph: { directed }, nodes }: Problem): Map<number, number>[] {
  const indexOf = new Map(nodes.map(({ source }, index) => [source, index]));
  const weights = nodes.map(() => new Map<number, number>());
  nodes.forEach(({ source }, node) => {
    const choose = (edges: readonly SourceEdge[], isTurned: (other: number) => boolean): void => {
      const ends = groupBy(edges, ({ tail, head }) => indexOf.get(tail === source ? head : tail)!);
      for (const [other, parallel] of ends) {
        if (other >= node) continue;
        const weight = parallel.at(isTurned(other) ? 0 : -1)!.attributes.number("weight", 1, 1);
        weights[node].set(other, weight);
        weights[other].set(node, weight);
      }
    };
    if (!directed) choose(source.inEdges, (other) => other > 0);
    choose(source.outEdges, (other) => node > other + 1 || (!directed && other > 0));
  });
  return weights;
}
