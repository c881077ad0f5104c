/** The engines as values. A bundler drops those that a program does not name. */

import type { Traits } from "../core/model/pipeline.ts";
import { layOutCirco } from "../engines/circo/mod.ts";
import { FDP, layOutFdp } from "../engines/fdp/mod.ts";
import { layOutLoom, LOOM } from "../engines/loom/mod.ts";
import { layOutNeato, NEATO } from "../engines/neato/mod.ts";
import { layOutNop, layOutNop2 } from "../engines/nop/mod.ts";
import { layOutOsage } from "../engines/osage/mod.ts";
import { layOutPatchwork } from "../engines/patchwork/mod.ts";
import { layOutSfdp, SFDP } from "../engines/sfdp/mod.ts";
import { layOutTwopi } from "../engines/twopi/mod.ts";
import { dot } from "./dot_engine.ts";
import { type Engine, engine } from "./parts.ts";

const NO_CLUSTERS: Traits = { drawsCluster: () => false };

export { dot };

/**
 * Layers, as dot draws them, but with fewer crossings and with room for every label.
 *
 * ```ts
 * import { createRenderer, loom } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [loom], formats: [] });
 * const { width, height } = layout("digraph { a -> { b c } }");
 * console.log(width, height); // 126 108
 * ```
 */
export const loom: Engine = /* @__PURE__ */ engine(layOutLoom, LOOM, "loom");

/**
 * A spring model that keeps distances in the picture close to distances in the graph.
 *
 * ```ts
 * import { createRenderer, neato } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [neato], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 121.85 161.63
 * ```
 */
export const neato: Engine = /* @__PURE__ */ engine(layOutNeato, NEATO, "neato");

/**
 * A force model that draws clusters.
 *
 * ```ts
 * import { createRenderer, fdp } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [fdp], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 120.31 123.39
 * ```
 */
export const fdp: Engine = /* @__PURE__ */ engine(layOutFdp, FDP, "fdp");

/**
 * A multilevel force model for large graphs.
 *
 * ```ts
 * import { createRenderer, sfdp } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [sfdp], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 405.25 36
 * ```
 */
export const sfdp: Engine = /* @__PURE__ */ engine(layOutSfdp, SFDP, "sfdp");

/**
 * Each biconnected part of the graph on a circle.
 *
 * ```ts
 * import { circo, createRenderer } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [circo], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 306 36
 * ```
 */
export const circo: Engine = /* @__PURE__ */ engine(layOutCirco, NO_CLUSTERS, "circo");

/**
 * Concentric rings around a root.
 *
 * ```ts
 * import { createRenderer, twopi } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [twopi], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 54 180
 * ```
 */
export const twopi: Engine = /* @__PURE__ */ engine(layOutTwopi, NO_CLUSTERS, "twopi");

/**
 * Nested clusters, packed without regard to edges.
 *
 * ```ts
 * import { createRenderer, osage } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [osage], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 112 76
 * ```
 */
export const osage: Engine = /* @__PURE__ */ engine(layOutOsage, {}, "osage");

/**
 * A treemap of the nodes' `area`, nested by cluster.
 *
 * ```ts
 * import { createRenderer, patchwork } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [patchwork], formats: [] });
 * const { width, height } = layout("graph { a -- { b c } }");
 * console.log(width, height); // 54.77 54.77
 * ```
 */
export const patchwork: Engine = /* @__PURE__ */ engine(
  layOutPatchwork,
  { isTiling: true },
  "patchwork",
);

/**
 * Keeps the nodes' `pos` and routes the edges, as `neato -n` does.
 *
 * ```ts
 * import { createRenderer, nop } from "@dotloom/dotloom";
 *
 * const { layout } = createRenderer({ engines: [nop], formats: [] });
 * const { nodes } = layout('graph { a [pos="27,18"]; b [pos="200,18"]; a -- b }');
 * console.log(nodes[1].x); // 200
 * ```
 */
export const nop: Engine = /* @__PURE__ */ engine(layOutNop, {}, "nop", "nop1");

/**
 * Keeps the `pos` of nodes and of edges, as `neato -n2` does.
 *
 * ```ts
 * import { createRenderer, nop2, render } from "@dotloom/dotloom";
 *
 * const placed = render("digraph { a -> b }", { format: "dot" });
 * const { layout } = createRenderer({ engines: [nop2], formats: [] });
 * console.log(layout(placed).nodes[1].y); // 90
 * ```
 */
export const nop2: Engine = /* @__PURE__ */ engine(layOutNop2, {}, "nop2");

/**
 * Every engine, with `dot` first.
 *
 * ```ts
 * import { engines } from "@dotloom/dotloom";
 *
 * console.log(engines.map(({ names }) => names[0])); // [ "dot", "neato", "fdp", … ]
 * ```
 */
// deno-fmt-ignore
export const engines: readonly Engine[] = [
  dot, neato, fdp, sfdp, circo, twopi, osage,
  patchwork, nop, nop2, loom,
];
