/** Puts a tree on concentric rings. Each subtree gets a wedge in proportion to its leaves. */

import { cos, sin } from "../../core/math/trigonometry.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import { scanNumber } from "../../core/model/values/scan.ts";
import type { Tree } from "./tree.ts";

const LEAST_SEPARATION = 0.02;

/**
 * `ranksep`: the distances from each ring to the next, in inches, of which the last is repeated.
 * As in Graphviz, a value without a positive number puts every ring at the centre.
 */
export function readRingSeparations(attributes: Attributes): number[] {
  const text = attributes.get("ranksep")?.replaceAll(":", " ") ?? "1";
  const separations: number[] = [];
  for (let next = scanNumber(text); next && next.value > 0; next = scanNumber(text, next.end)) {
    separations.push(Math.max(next.value, LEAST_SEPARATION));
  }
  return separations;
}

/** Each node's x and y, in inches. */
export function placeOnRings(tree: Tree, separations: readonly number[]): Float64Array {
  const radii = [0];
  const positions = new Float64Array(2 * tree.order.length);
  const angles = anglesOf(tree);
  for (const node of tree.order) {
    const depth = tree.depths[node];
    radii[depth] ??= radii[depth - 1] + (separations[depth - 1] ?? separations.at(-1) ?? 0);
    positions[2 * node] = radii[depth] * cos(angles[node]);
    positions[2 * node + 1] = radii[depth] * sin(angles[node]);
  }
  return positions;
}

function anglesOf({ order, children }: Tree): Float64Array {
  const leaves = new Int32Array(order.length);
  for (const node of order.toReversed()) {
    leaves[node] = children[node].reduce((sum, child) => sum + leaves[child], 0) || 1;
  }
  const [root] = order;
  const angles = new Float64Array(order.length);
  const wedges = new Float64Array(order.length);
  wedges[root] = 2 * Math.PI;
  for (const node of order) {
    const perLeaf = wedges[node] / leaves[node];
    let start = node === root ? 0 : angles[node] - wedges[node] / 2;
    for (const child of children[node]) {
      wedges[child] = perLeaf * leaves[child];
      angles[child] = start + wedges[child] / 2;
      start += wedges[child];
    }
  }
  return angles;
}
