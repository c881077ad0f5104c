/** Seeded problems for the phases' tests, and a way to see that a phase leaves its input alone. */

import { contextOf } from "../../api/options.ts";
import { generateGraph } from "../../conformance/generate/graph.ts";
import { toDot } from "../../conformance/generate/statement.ts";
import { tangle } from "../../conformance/generate/tangle.ts";
import { readRankDirection } from "../../core/model/drawn/rank_direction.ts";
import { graphvizAccidents } from "../dot/accidents.ts";
import { startDrawing } from "../shared/drawing/start.ts";
import { readEdgeStyle } from "../shared/settings/graph.ts";
import { type Accidents, type Problem, readSettings, stateProblem } from "./mod.ts";
import { parseGraphs } from "../../core/parse/mod.ts";

export interface Sample {
  readonly source: string;
  readonly problem: Problem;
  readonly accidents: Accidents;
}

export function problemOf(source: string): Problem {
  const context = contextOf({});
  const [graph] = parseGraphs(source, context.limits, context.warn);
  const sizing = { graph, rankDirection: readRankDirection(graph), context };
  const drawing = startDrawing(sizing, readEdgeStyle(graph, "spline", context.warn));
  return stateProblem(drawing, drawing.nodes, readSettings(drawing, sizing));
}

/** Tangles and graphs with every attribute, each without accidents and then with Graphviz's. */
export function* samples(seed: number, count = 100): Generator<Sample> {
  for (let index = 0; index < count; index++) {
    for (const source of [tangle(seed, index), toDot(generateGraph("dot", seed, index))]) {
      yield { source, problem: problemOf(source), accidents: {} };
      const problem = problemOf(source);
      const accidents = graphvizAccidents(problem, { isComponent: false, abandoned: [] });
      yield { source, problem, accidents };
    }
  }
}

/** Every value that can be reached from the roots, apart from the drawing and its source. */
export function snapshot(...roots: unknown[]): unknown[] {
  const outside = ["drawing", "drawn", "node", "label", "source", "sizing", "meter"];
  const values: unknown[] = [];
  const seen = new Set(roots);
  for (const item of seen) {
    if (typeof item !== "object" || item === null) continue;
    const parts = Symbol.iterator in item
      ? [...item as Iterable<unknown>].flat()
      : Object.entries(item).filter(([key]) => !outside.includes(key)).map(([, value]) => value);
    for (const part of parts) {
      values.push(part);
      seen.add(part);
    }
  }
  return values;
}

export function isUnchanged(before: readonly unknown[], after: readonly unknown[]): boolean {
  return before.length === after.length && before.every((value, at) => Object.is(value, after[at]));
}
