/** Parts the nodes and clusters that have come to overlap, and gives each cluster its box. */

import {
  add,
  boundsOf,
  type Box,
  boxAround,
  boxCenter,
  distance,
  growToBox,
  ORIGIN,
  padded,
  type Point,
  shiftedBox,
  subtract,
} from "../../core/math/geometry.ts";
import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Memory } from "../../core/model/memory.ts";
import type { Meter } from "../../core/model/meter.ts";
import { preorder } from "../../core/model/traversal.ts";
import { nodeSize } from "../shared/drawing/placement.ts";
import type { Region } from "../shared/drawing/regions.ts";
import { titleRoom } from "../shared/drawing/titles.ts";
import { type Body, makeRoom } from "../shared/packing/make_room.ts";
import { readSeparation } from "../shared/settings/graph.ts";
import { BoxIndex } from "../shared/structures/box_index.ts";
import { fitsAsBefore, hasSize, ROUNDING, type Sketch } from "./sketch.ts";

/** How far each node and cluster is from where it was. One that is new or changed is left out. */
export type Shifts = Map<DrawnNode | Region, Point>;

const BOX_ATTRIBUTES = ["margin", "label", "labelloc", "labeljust"];
const USUAL_MARGIN = 8;
const LEAST_CROWD = 30;

/**
 * Moves nodes, and writes the regions' boxes. Pinned nodes stay, even on top of each other. Without
 * pins, what overlapped in the earlier picture may go on doing so.
 */
export function settle(sketch: Sketch, memory: Memory): Shifts {
  const { drawing, regions, context: { pins, meter } } = sketch;
  const gap = readSeparation(drawing.graph).nodes;
  const shifts: Shifts = new Map();
  const isPinned = ({ source }: DrawnNode): boolean => sketch.isFixed(source);
  const bodyOf = (part: DrawnNode | Region): Body => {
    const isNode = "center" in part;
    const before = (isNode ? memory.nodes : memory.clusters).get(nameOf(part))?.box;
    const shift = isNode ? shiftOf(part, memory) : enclose(part, memory, shifts);
    if (shift) shifts.set(part, shift);
    else shifts.delete(part);
    const isFixed = (isNode ? [part] : nodesWithin(part)).some(isPinned);
    const isStill = !pins && isSameShift(shift, ORIGIN);
    const role = isFixed ? "fixed" : !before ? "new" : isStill ? "resting" : "changed";
    return { box: isNode ? boxOf(part) : part.box, before: pins ? undefined : before, role };
  };
  const separate = (parts: readonly (DrawnNode | Region)[]): void =>
    makeRoom(parts.map(bodyOf), gap, meter).forEach((shift, at) => {
      const part = parts[at];
      if (shift === ORIGIN) return;
      for (const node of "center" in part ? [part] : nodesWithin(part)) {
        node.center = add(node.center, shift);
      }
    });
  const insideOut = regions.all.toReversed();
  const measureAll = (): void => insideOut.forEach((region) => partsOf(region).forEach(bodyOf));

  if (!drawing.nodes.every(isPinned) && !isCrowded(memory, meter)) {
    for (const region of insideOut) {
      separate(partsOf(region));
      partsOf(region).forEach(bodyOf);
    }
    // A pin can also lie on a node of a cluster that a pin of its own holds in place.
    if (pins && insideOut.length > 1) separate(drawing.nodes);
  }
  measureAll();
  return shifts;
}

/** Where most nodes lie on others, as in sfdp's large pictures, one push would move them all. */
function isCrowded({ nodes }: Memory, meter: Meter): boolean {
  const bodies = [...nodes.values()];
  if (bodies.length < LEAST_CROWD) return false;
  const index = BoxIndex.of(bodies, meter);
  const touching = bodies.filter((one) => index.some(one.box, (other) => other !== one));
  return 2 * touching.length > bodies.length;
}

export function isSameShift(a: Point | undefined, b: Point | undefined): boolean {
  return a !== undefined && b !== undefined && distance(a, b) < ROUNDING;
}

export function boxOf(node: DrawnNode): Box {
  return boxAround(node.center, nodeSize(node));
}

export function nameOf({ source }: DrawnNode | Region): string {
  return source.givenName ?? source.name;
}

function partsOf({ nodes, children }: Region): (DrawnNode | Region)[] {
  const clusters = children.filter((child) => nodesWithin(child).length > 0);
  return [...clusters, ...nodes.filter(({ source }) => !source.cluster)];
}

export function nodesWithin(region: Region): DrawnNode[] {
  return preorder([region], ({ children }) => children).flatMap(({ nodes }) => nodes)
    .filter(({ source }) => !source.cluster);
}

function shiftOf(node: DrawnNode, memory: Memory): Point | undefined {
  const before = memory.nodes.get(node.source.givenName)?.box;
  return before && hasSize(before, nodeSize(node))
    ? subtract(node.center, boxCenter(before))
    : undefined;
}

/** A cluster keeps its box if all that is in it has moved as one. Returns how far that is. */
function enclose(region: Region, memory: Memory, shifts: Shifts): Point | undefined {
  const { source, title } = region;
  const parts = partsOf(region);
  const before = memory.clusters.get(nameOf(region));
  const shift = shifts.get(parts[0]);
  const isAsBefore = (name: string): boolean =>
    source.attributes.text(name) === (before?.attributes[name] ?? "");
  if (before && shift && memory.isIntact && BOX_ATTRIBUTES.every(isAsBefore)) {
    const [members, nodes] = [new Set(before.nodes), nodesWithin(region)];
    const isKept = fitsAsBefore(title, before.title) && nodes.length === members.size &&
      nodes.every((node) => members.has(nameOf(node))) &&
      parts.every((part) => isSameShift(shifts.get(part), shift));
    region.box = shiftedBox(before.box, shift);
    if (isKept) return shift;
  }

  const content = boundsOf([]);
  for (const part of parts) growToBox(content, "center" in part ? boxOf(part) : part.box);
  const area = padded(content, source.attributes.integer("margin", USUAL_MARGIN, 0));
  const room = title ? titleRoom(title) : { width: 0, height: 0 };
  region.box = padded(area, Math.max(room.width - (area.right - area.left), 0) / 2, 0);
  if (title?.edge === "top") region.box.top += room.height;
  else region.box.bottom -= room.height;
  return undefined;
}
