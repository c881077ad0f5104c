/**
 * `label_scheme`: a node whose name starts with `|edgelabel|` stands for the label of an edge, and
 * is kept between its neighbours. Odd schemes solve for it together with its neighbours, and even
 * ones pull it to their previous positions. Schemes 3 and 4 also leave it out until overlaps are
 * removed.
 */

import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import { adjacencyMatrix, type IndexedEdge } from "../shared/sparse/adjacency.ts";
import {
  forEachEntry,
  MatrixBuilder,
  neighbors,
  type SparseMatrix,
} from "../shared/sparse/matrix.ts";
import { distanceBetween, LEAST_DISTANCE, type Points } from "../shared/sparse/points.ts";
import type { Penalty } from "../shared/sparse/stress.ts";

/** The indices of the nodes that stand for labels. */
export function findLabelNodes(nodes: readonly DrawnNode[]): number[] {
  return nodes.flatMap(({ source }, index) => source.name.startsWith("|edgelabel|") ? [index] : []);
}

/** Embeds the graph with each label's neighbours joined, and puts the label between them. */
export function embedAroundLabels(
  graph: SparseMatrix,
  labels: readonly number[],
  embed: (graph: SparseMatrix) => Points,
): Points {
  const isLabel = new Set(labels);
  let count = 0;
  const place = new Int32Array(graph.size).map((_, node) => isLabel.has(node) ? -1 : count++);
  const ties: IndexedEdge[] = [];
  forEachEntry(graph, (a, b) => {
    if (place[a] < 0) return;
    for (const end of place[b] < 0 ? neighbors(graph, b) : [b]) {
      if (place[end] >= 0) ties.push({ tail: place[a], head: place[end] });
    }
  });
  const shortened = adjacencyMatrix(count, ties);
  shortened.value.fill(1);

  const { dimensions, coordinates: known } = embed(shortened);
  const coordinates = new Float64Array(graph.size * dimensions);
  place.forEach((index, node) => {
    if (index < 0) return;
    coordinates.set(
      known.subarray(index * dimensions, (index + 1) * dimensions),
      node * dimensions,
    );
  });
  const points = { dimensions, coordinates };
  for (const label of labels) {
    const ends = neighbors(graph, label);
    coordinates.set(sumOf(points, ends).map((total) => total / ends.length), label * dimensions);
  }
  return points;
}

/** Stress terms that pull each label to its neighbours' mean, more strongly if they are close. */
export function labelPenalty(
  graph: SparseMatrix,
  labels: readonly number[],
  scheme: number,
  points: Points,
): Penalty {
  const matrix = new MatrixBuilder(graph.size);
  const target = new Float64Array(points.coordinates.length);
  for (const label of labels) {
    const ends = neighbors(graph, label);
    // For a label with one neighbour, Graphviz reads past its row into the next node's.
    const [first, second = first] = graph.column.subarray(graph.start[label]);
    if (second === first) continue;
    const span = Math.max(distanceBetween(points, first, second), LEAST_DISTANCE);
    if (scheme % 2 === 0) {
      matrix.add(label, label, 1 / span);
      const pull = sumOf(points, ends).map((total) => total * (1 / span / ends.length));
      target.set(pull, label * points.dimensions);
      continue;
    }
    // The square of the label's offset from the mean of its neighbours.
    const share = (node: number): number => (node === label ? 1 : -1 / ends.length) / span;
    const involved = [label, ...ends];
    for (const a of involved) for (const b of involved) matrix.add(a, b, share(a) * share(b));
  }
  return { matrix: matrix.build(), target };
}

function sumOf({ dimensions, coordinates }: Points, nodes: Int32Array): Float64Array {
  return new Float64Array(dimensions).map((_, axis) =>
    nodes.reduce((total, node) => total + coordinates[node * dimensions + axis], 0)
  );
}
