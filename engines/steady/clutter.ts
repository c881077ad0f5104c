/** How much a node would be in the way at a place, with its edges. */

import {
  boundsOf,
  type Box,
  boxAround,
  growToBox,
  overlap,
  padded,
  type Point,
} from "../../core/math/geometry.ts";
import type { Memory } from "../../core/model/memory.ts";
import { nodeSize } from "../shared/drawing/placement.ts";
import { readSeparation } from "../shared/settings/graph.ts";
import { type Chord, countCrossings, passesThrough } from "./chords.ts";
import type { Sketch } from "./sketch.ts";

/** These costs are in crossings of two edges. */
const NODE_ON_NODE = 8;
const EDGE_THROUGH_NODE = 3;
const LABEL_HIDDEN = 1;

/**
 * The cost of each choice of a place for one end.
 *
 * @param places By index.
 */
export function clutterOf(
  { drawing: { graph, nodes, edges }, ends, context: { meter } }: Sketch,
  memory: Memory,
  index: number,
  places: readonly Point[],
  choices: readonly Point[],
): number[] {
  const neighbors = new Set<number>();
  const otherEdges: Chord[] = [];
  for (const { source: { tail, head } } of edges) {
    if (tail.index !== index && head.index !== index) {
      otherEdges.push([places[tail.index], places[head.index]]);
    } else if (tail !== head) neighbors.add(tail.index === index ? head.index : tail.index);
  }
  const boxAt = (end: number, place: Point): Box => boxAround(place, nodeSize(ends[end]));
  const gap = readSeparation(graph).nodes;
  const near = boundsOf([...neighbors].map((end) => places[end]));
  for (const place of choices) growToBox(near, padded(boxAt(index, place), gap));

  meter.spend(20 * (nodes.length + edges.length));
  const chords = otherEdges.filter((chord) => passesThrough(chord, near));
  const bodies = nodes.map((_, end) => ({ end, box: boxAt(end, places[end]) }))
    .filter(({ end, box }) => end !== index && overlap(box, near));
  const labels = memory.edges.flatMap(({ labels }) => labels)
    .filter((label): label is Box => label !== undefined && overlap(label, near));

  return choices.map((place) => {
    meter.spend(5 * (neighbors.size + 1) * (chords.length + bodies.length + labels.length));
    const own = boxAt(index, place);
    const room = padded(own, gap);
    let cost = NODE_ON_NODE * count(bodies, ({ box }) => overlap(box, room)) +
      EDGE_THROUGH_NODE * count(chords, (chord) => passesThrough(chord, own)) +
      LABEL_HIDDEN * count(labels, (label) => overlap(label, own));
    for (const neighbor of neighbors) {
      const chord: Chord = [place, places[neighbor]];
      const passed = count(bodies, ({ end, box }) => end !== neighbor && passesThrough(chord, box));
      cost += countCrossings(chord, chords) + EDGE_THROUGH_NODE * passed +
        LABEL_HIDDEN * count(labels, (label) => passesThrough(chord, label));
    }
    return cost;
  });
}

function count<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.reduce((sum, item) => test(item) ? sum + 1 : sum, 0);
}
