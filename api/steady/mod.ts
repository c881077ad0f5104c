/** The options `previous`, `positions` and `sizes`: whether the engine runs, and what follows it. */

import { boxCenter, distance } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import { DotError } from "../../core/model/diagnostics.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { matchEdges, type Memory } from "../../core/model/memory.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { labelNames } from "../../core/shapes/edge.ts";
import { nodeSize } from "../../engines/shared/drawing/placement.ts";
import { labelsOf } from "../../engines/shared/drawing/transform.ts";
import {
  fitsAsBefore,
  hasSize,
  placesAmong,
  placesCarried,
  redraw,
  type Sketch,
  sketchOf,
  untangledIfDue,
} from "../../engines/steady/mod.ts";
import { hashGraph, readFingerprint } from "../../render/layout/fingerprint.ts";
import { toLayout } from "../../render/layout/mod.ts";
import type { Layout } from "../../render/layout/types.ts";
import type { LayoutOptions } from "../options.ts";
import type { WorkingEngine } from "../parts.ts";
import { memoryOf, NO_MEMORY, pointOf, sizeOf } from "./previous.ts";
import { isReshaped } from "./reshaping.ts";

/** With more new nodes than this, and twice as many as old ones, it is another graph. */
const MOST_NEW = 50;

export function layOutSteadily(
  graph: SourceGraph,
  engine: WorkingEngine,
  options: LayoutOptions,
  base: Context,
): Drawing {
  const context = withWishes(graph, engine, options, base);
  const { previous } = options;
  const earlier = previous && recall(previous, graph, engine);
  if (!earlier && !context.pins) return engine.layOut(graph, context);

  const sketched = (): Sketch => sketchOf(graph, engine, context, options.positions !== undefined);
  const sketch = sketched();
  const memory = earlier ?? NO_MEMORY;
  const redrawn = (): Drawing => redraw(sketch, placesAmong(sketch, memory), memory);
  if (earlier && isUnedited(sketch, earlier, previous, graph, engine)) {
    // What is remembered is rounded, so only the engine can repeat its own bytes.
    const wasFresh = readFingerprint(previous.fingerprint).debt === undefined && !context.pins;
    const fresh = wasFresh ? engine.layOut(graph, context) : undefined;
    return fresh && toLayout(fresh, graph).fingerprint === previous.fingerprint ? fresh : redrawn();
  }
  const isPinned = ({ source }: DrawnNode): boolean => context.pins?.has(source.givenName) === true;
  if (sketch.isAnchored && sketch.drawing.nodes.every(isPinned)) return redrawn();

  const run = (): Drawing => engine.layOut(graph, { ...context, memory: earlier });
  // Places that the caller has chosen are worth more than fewer crossings.
  const held = (): Drawing =>
    context.pins || !memory.isIntact
      ? redrawn()
      : untangledIfDue(redrawn(), memory, run, context.meter);
  const isSpringy = earlier && engine.steadiness === "springs";
  const placed = isSpringy ? held() : run();
  if (placed.pinning) return placed;

  // Drawing it again from its own layout rounds it, so that the next run can repeat it exactly.
  const chosen = memoryOf(toLayout(placed, graph));
  const unused = isSpringy ? sketched() : sketch;
  return redraw(unused, placesCarried(unused, chosen, earlier), chosen);
}

/** Returns nothing if the earlier picture has no bearing on this one. */
function recall(previous: Layout, graph: SourceGraph, engine: WorkingEngine): Memory | undefined {
  const { steadiness, names: [name] } = engine;
  if (!steadiness) {
    const remedy = name === "dot"
      ? 'it draws what Graphviz does; the engine "loom" draws layers that stay put'
      : "loom, neato, fdp and sfdp can";
    throw new DotError("option", `${name} cannot keep to a previous layout: ${remedy}`);
  }
  const memory = memoryOf(previous);
  if (previous.attributes && isReshaped(graph, memory, steadiness)) return undefined;
  const lacksRanks = steadiness === "layers" && !["loom", "dot"].includes(previous.engine ?? name);
  const known = graph.nodes.filter(({ givenName }) => memory.nodes.has(givenName)).length;
  const isFamiliar = known > 0 && graph.nodes.length - known <= Math.max(MOST_NEW, 2 * known);
  return isFamiliar && !lacksRanks ? memory : undefined;
}

function isUnedited(
  { drawing: { graph: drawn, nodes, edges }, context: { pins } }: Sketch,
  memory: Memory,
  { fingerprint, engine: earlierEngine }: Layout,
  graph: SourceGraph,
  { names: [engine] }: WorkingEngine,
): boolean {
  const isSameGraph = memory.isIntact && readFingerprint(fingerprint).graph === hashGraph(graph);
  return isSameGraph && engine === earlierEngine &&
    nodes.every((node) => {
      const box = memory.nodes.get(node.source.givenName)?.box;
      const pin = pins?.get(node.source.givenName);
      return box && hasSize(box, nodeSize(node)) && !(pin && distance(pin, boxCenter(box)) > 0.01);
    }) &&
    matchEdges(memory, drawn.edges).every((before, index) =>
      before && labelsOf(edges[index]).every((label, at) => fitsAsBefore(label, before.labels[at]))
    );
}

/** Checks `sizes` and `positions`, and warns of each name that the graph does not have. */
function withWishes(
  graph: SourceGraph,
  { names: [engine], isTiling }: WorkingEngine,
  options: LayoutOptions,
  context: Context,
): Context {
  const nodes = graph.nodes.map(({ givenName }) => givenName);
  const read = <Given, Value>(
    option: string,
    given: Readonly<Record<string, Given | undefined>> | undefined,
    known: () => string[],
    check: (value: Given, at: string) => Value,
  ): Map<string, Value> | undefined => {
    if (!given) return undefined;
    if (Symbol.iterator in given) {
      throw new DotError(
        "option",
        `the option ${option} must be an object with a property for each name`,
      );
    }
    if (isTiling) {
      throw new DotError("option", `${engine} tiles the page itself, so it cannot take ${option}`);
    }
    const names = new Set(known());
    const values = new Map<string, Value>();
    for (const [name, value] of Object.entries(given)) {
      if (value === undefined) continue;
      const checked = check(value, `${option}[${JSON.stringify(name)}]`);
      if (names.has(name)) values.set(name, checked);
      else context.warn("layout", `${option} names "${name}", which the graph does not have`);
    }
    return values.size > 0 ? values : undefined;
  };
  const sizeable = (): string[] =>
    nodes.concat(graph.edges.flatMap((edge) => labelNames(edge, graph)));
  return {
    ...context,
    sizes: read("sizes", options.sizes, sizeable, sizeOf),
    pins: read("positions", options.positions, () => nodes, pointOf),
  };
}
