/** The engines as values. A bundler drops those that a program does not name. */

import { layOutCirco } from "../engines/circo/mod.ts";
import { layOutDot } from "../engines/dot/mod.ts";
import { layOutFdp } from "../engines/fdp/mod.ts";
import { layOutNeato } from "../engines/neato/mod.ts";
import { layOutNop, layOutNop2 } from "../engines/nop/mod.ts";
import { layOutOsage } from "../engines/osage/mod.ts";
import { layOutPatchwork } from "../engines/patchwork/mod.ts";
import { layOutSfdp } from "../engines/sfdp/mod.ts";
import { layOutTwopi } from "../engines/twopi/mod.ts";
import { type Engine, engine } from "./parts.ts";

/**
 * Layers of nodes, with the edges pointing one way.
 *
 * ```ts
 * import { createRenderer, dot, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [dot], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const dot: Engine = /* @__PURE__ */ engine(layOutDot, "dot");

/**
 * A spring model that keeps distances in the picture close to distances in the graph.
 *
 * ```ts
 * import { createRenderer, neato, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [neato], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const neato: Engine = /* @__PURE__ */ engine(layOutNeato, "neato");

/**
 * A force model that draws clusters.
 *
 * ```ts
 * import { createRenderer, fdp, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [fdp], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const fdp: Engine = /* @__PURE__ */ engine(layOutFdp, "fdp");

/**
 * A multilevel force model for large graphs.
 *
 * ```ts
 * import { createRenderer, sfdp, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [sfdp], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const sfdp: Engine = /* @__PURE__ */ engine(layOutSfdp, "sfdp");

/**
 * Each biconnected part of the graph on a circle.
 *
 * ```ts
 * import { createRenderer, circo, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [circo], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const circo: Engine = /* @__PURE__ */ engine(layOutCirco, "circo");

/**
 * Concentric rings around a root.
 *
 * ```ts
 * import { createRenderer, twopi, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [twopi], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const twopi: Engine = /* @__PURE__ */ engine(layOutTwopi, "twopi");

/**
 * Nested clusters, packed without regard to edges.
 *
 * ```ts
 * import { createRenderer, osage, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [osage], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const osage: Engine = /* @__PURE__ */ engine(layOutOsage, "osage");

/**
 * A treemap of the nodes' `area`, nested by cluster.
 *
 * ```ts
 * import { createRenderer, patchwork, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [patchwork], formats: [svg] });
 * assertStringIncludes(render(`digraph { a -> b }`), "<title>a</title>");
 * ```
 */
export const patchwork: Engine = /* @__PURE__ */ engine(layOutPatchwork, "patchwork");

/**
 * Keeps the nodes' `pos` and routes the edges, as `neato -n` does.
 *
 * ```ts
 * import { createRenderer, nop, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [nop], formats: [svg] });
 * assertStringIncludes(render(`digraph { a [pos="0,0"] }`), "<title>a</title>");
 * ```
 */
export const nop: Engine = /* @__PURE__ */ engine(layOutNop, "nop", "nop1");

/**
 * Keeps the `pos` of nodes and of edges, as `neato -n2` does.
 *
 * ```ts
 * import { createRenderer, nop2, svg } from "@dotloom/dotloom";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const { render } = createRenderer({ engines: [nop2], formats: [svg] });
 * assertStringIncludes(render(`digraph { a [pos="0,0"] }`), "<title>a</title>");
 * ```
 */
export const nop2: Engine = /* @__PURE__ */ engine(layOutNop2, "nop2");
