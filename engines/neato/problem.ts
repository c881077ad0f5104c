/** The input that neato's solvers share. */

import type { Drand48 } from "../../core/math/random/drand48.ts";
import type { Rand } from "../../core/math/random/rand.ts";
import type { Context } from "../../core/model/context.ts";
import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import type { Axes } from "./axes.ts";
import type { Network } from "./distances/network.ts";
import type { Settings } from "./settings.ts";

/** What the components of one graph share. `rand` is not reseeded between components. */
export interface Job {
  readonly graph: SourceGraph;
  readonly settings: Settings;
  readonly context: Context;
  readonly rand: Rand;
  /** Seeded anew for each component. */
  readonly drand: Drand48;
}

/** One component of at least two nodes. Each mode's solver writes its result to `axes`. */
export interface Problem extends Job {
  readonly nodes: readonly DrawnNode[];
  readonly network: Network;
  /** For each dimension, the nodes' coordinates in inches: the start, and then the result. */
  readonly axes: Axes;
  readonly pinned: readonly boolean[];
  readonly iterations: number;
  readonly epsilon: number;
}
