/** Lays out the regions within one another. */

import { box, shiftedBox, type Size } from "../../core/math/geometry.ts";
import type { SourceNode } from "../../core/model/source/source_graph.ts";
import { readPacking } from "../shared/packing/mod.ts";
import { splitSystem } from "./components.ts";
import { enclose } from "./enclose.ts";
import { expand } from "./expand.ts";
import { gatesAround } from "./gates.ts";
import type { Region, Regions } from "../shared/drawing/regions.ts";
import type { Simulation } from "./simulation.ts";
import { relax } from "./springs.ts";
import { type Gate, type PlacedSystem, springsAt, systemOf, withoutGates } from "./system.ts";

const USUAL_PACK_MARGIN = 4;

/**
 * The layout of one region. It yields the task of each cluster in it, and goes on once that is
 * done. A loop runs the tasks, because recursion would overflow the stack on deep nesting.
 */
type Task = Generator<Task, void, void>;

/** Sets every region's box, and returns each node's x and y, in inches. */
export function layOutRegions(regions: Regions, simulation: Simulation): Float64Array {
  const { context, settings } = simulation;
  const { root } = regions;
  const packing = readPacking(root.source.attributes, "node", USUAL_PACK_MARGIN);
  const positions = new Float64Array(2 * root.source.nodes.length);

  /**
   * Clusters are first placed as points. That shows from which side each edge comes, so that their
   * insides can be laid out. Only then do they have sizes, and can be moved apart.
   */
  function* layOut(region: Region, gates: readonly Gate[]): Task {
    const system = systemOf(region, gates, regions, settings, context);
    const { parts, firstIsPinned } = splitSystem(system, context.meter);
    const placed: PlacedSystem[] = [];
    for (const part of parts) {
      context.meter.check();
      const relaxed = relax(part, simulation);
      const incident = springsAt(part);
      for (const [index, body] of part.bodies.entries()) {
        if (body.kind !== "cluster") break;
        const { cluster } = body;
        const isInside = (node: SourceNode): boolean =>
          regions.childAround(node, region) === cluster;
        yield layOut(cluster, gatesAround(index, incident[index], relaxed, isInside));
        body.inches = { width: cluster.box.right, height: cluster.box.top };
      }
      const solid = { ...relaxed, ...withoutGates(relaxed) };
      expand(solid, region.source.attributes, simulation);
      placed.push(solid);
    }
    record(region, enclose(region, placed, firstIsPinned, packing, context), placed, positions);
  }

  const tasks = [layOut(root, [])];
  while (tasks.length > 0) {
    const { done, value } = tasks.at(-1)!.next();
    if (done) tasks.pop();
    else tasks.push(value);
  }
  for (const region of regions.all) makeAbsolute(region, positions);
  return positions;
}

/** Stores where a region's nodes and clusters are, measured from its lower left corner. */
function record(
  region: Region,
  size: Size,
  parts: readonly PlacedSystem[],
  nodePositions: Float64Array,
): void {
  region.box = box(0, 0, size.width, size.height);
  for (const { bodies, positions } of parts) {
    bodies.forEach((body, index) => {
      const [x, y] = positions.subarray(2 * index);
      if (body.kind === "node") nodePositions.set([x, y], 2 * body.node.source.index);
      else if (body.kind === "cluster") {
        const { width, height } = body.inches;
        const corner = { x: x - width / 2, y: y - height / 2 };
        body.cluster.box = shiftedBox(box(0, 0, width, height), corner);
      }
    });
  }
}

/** Adds a region's own position, which must be final, to those of its nodes and clusters. */
function makeAbsolute(
  { nodes, children, box: { left, bottom } }: Region,
  positions: Float64Array,
): void {
  for (const { source: { index } } of nodes) {
    positions[2 * index] += left;
    positions[2 * index + 1] += bottom;
  }
  for (const child of children) child.box = shiftedBox(child.box, { x: left, y: bottom });
}
