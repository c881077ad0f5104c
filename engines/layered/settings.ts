/** The attributes of a graph and its clusters, read once so that no phase has to. */

import type { Warn } from "../../core/model/diagnostics.ts";
import type { Drawing, EdgeStyle } from "../../core/model/drawn/drawing.ts";
import type { Meter } from "../../core/model/meter.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { leadingInteger, leadingNumber } from "../../core/model/values/scan.ts";
import type { Sizing } from "../../core/shapes/mod.ts";
import { readSeparation, type Separation } from "../shared/settings/graph.ts";
import { type Ratio, readRatio } from "../shared/settings/ratio.ts";
import type { Effort } from "../shared/simplex/mod.ts";

export interface Settings {
  readonly sizing: Sizing;
  readonly separation: Separation;
  readonly edgeStyle: EdgeStyle;
  readonly ratio: Ratio | undefined;
  readonly concentrate: boolean;
  /** Whether any edge has a label. Vertices then stand closer together on the odd ranks. */
  readonly hasEdgeLabels: boolean;
  /** The ranks that an edge spans for each unit of `minlen`. 2 leaves the odd ones to labels. */
  readonly rankStep: 1 | 2;
  /** `clusterrank`: whether ranking by cluster takes notice of clusters at all. */
  readonly usesClusters: boolean;
  /** `mclimit`: the most rounds of crossing reduction, and the most in a row that gain nothing. */
  readonly orderingEffort: { readonly rounds: number; readonly patience: number };
  /** `remincross`: whether the whole graph is ordered once more, after its clusters. */
  readonly hasFinalOrdering: boolean;
  /** Whether nodes have their own `ordering`, which counts only if no graph declares one. */
  readonly ordersByNode: boolean;
  /** `nslimit`. */
  readonly positioningLimits: SolverLimits;
  /** Whether `samehead` or `sametail` is declared. */
  readonly sharesPorts: boolean;
  /** Whether `labelangle` or `labeldistance` is declared. */
  readonly hasAngledLabels: boolean;
}

/** What a cluster can set for itself, as the graph can. */
export interface ClusterSettings {
  /** The gap between its border and what is on either side of it. */
  readonly margin: number;
  /** `compact`: whether global ranking squeezes it onto few ranks. */
  readonly isCompact: boolean;
  /** `TBbalance`: where a node goes if several ranks are equally good for it. */
  readonly balance: "min" | "max" | "spread";
  /** `nslimit1`. */
  readonly rankingLimits: SolverLimits;
  readonly ordering: Ordering | undefined;
}

/** Which of a node's edges must appear from left to right in the order they were written. */
export type Ordering = "in" | "out";

export type RankSetKind = "same" | "min" | "source" | "max" | "sink";

export interface SolverLimits {
  readonly pivotsPerNode: number | undefined;
  readonly searchSize: number;
}

export const CLUSTER_MARGIN = 8;

const RANK_SET_KINDS: readonly RankSetKind[] = ["same", "min", "source", "max", "sink"];
const SEARCH_SIZE = 30;
const ROUNDS = 24;
const PATIENCE = 8;

export function readSettings({ graph, edges, edgeStyle }: Drawing, sizing: Sizing): Settings {
  const { attributes, defaults } = graph;
  const hasEdgeLabels = edges.some(({ label }) => label);
  const scale = leadingNumber(attributes.text("mclimit")) ?? 0;
  const scaled = (usual: number): number =>
    scale > 0 ? Math.max(1, Math.trunc(usual * scale)) : usual;
  return {
    sizing,
    separation: readSeparation(graph),
    edgeStyle,
    ratio: readRatio(graph),
    concentrate: attributes.flag("concentrate"),
    hasEdgeLabels,
    rankStep: hasEdgeLabels ? 2 : 1,
    usesClusters: usesClusters(graph),
    orderingEffort: { rounds: scaled(ROUNDS), patience: scaled(PATIENCE) },
    hasFinalOrdering: attributes.get("remincross") === undefined || attributes.flag("remincross"),
    ordersByNode: attributes.get("ordering") === undefined && defaults.node.has("ordering"),
    positioningLimits: readSolverLimits(attributes, "nslimit"),
    sharesPorts: defaults.edge.has("samehead") || defaults.edge.has("sametail"),
    hasAngledLabels: defaults.edge.has("labelangle") || defaults.edge.has("labeldistance"),
  };
}

export function usesClusters({ attributes }: SourceGraph): boolean {
  return !["global", "none"].includes(attributes.text("clusterrank"));
}

export function readClusterSettings(attributes: Attributes, warn: Warn): ClusterSettings {
  const balance = attributes.get("TBbalance");
  return {
    margin: attributes.integer("margin", CLUSTER_MARGIN, 0),
    isCompact: attributes.flag("compact"),
    balance: balance === "min" || balance === "max" ? balance : "spread",
    rankingLimits: readSolverLimits(attributes, "nslimit1"),
    ordering: readOrdering(attributes, warn),
  };
}

export function readRankSetKind(attributes: Attributes): RankSetKind | undefined {
  const text = attributes.get("rank");
  return RANK_SET_KINDS.find((kind) => kind === text);
}

export function readOrdering(attributes: Attributes, warn: Warn): Ordering | undefined {
  const text = attributes.text("ordering");
  if (text === "in" || text === "out") return text;
  if (text !== "") {
    warn("attribute", `unknown ordering "${text}"; use in or out`, attributes.place("ordering"));
  }
  return undefined;
}

function readSolverLimits(attributes: Attributes, name: "nslimit" | "nslimit1"): SolverLimits {
  const pivots = attributes.get(name);
  const size = attributes.get("searchsize");
  const searchSize = size === undefined ? SEARCH_SIZE : leadingInteger(size) ?? 0;
  return {
    pivotsPerNode: pivots === undefined ? undefined : leadingNumber(pivots) ?? 0,
    searchSize: searchSize < 0 ? SEARCH_SIZE : searchSize,
  };
}

/** How hard network simplex tries on a graph of this size. */
export function effortWithin(limits: SolverLimits, nodeCount: number, meter: Meter): Effort {
  const { pivotsPerNode, searchSize } = limits;
  const pivots = pivotsPerNode === undefined ? Infinity : Math.trunc(nodeCount * pivotsPerNode);
  return { pivots, searchSize, meter };
}
