/** The shapes of `@hpcc-js/wasm-graphviz`'s arguments and results. */

import type { Diagnostic } from "../../mod.ts";

/** The name of an output format, such as `svg` or `json`. */
export type Format = string;

/** The name of a layout engine, such as `dot` or `neato`. */
export type Engine = string;

/** The size of an image that the graph names. */
export interface Image {
  /** As the graph names it. */
  path: string;
  /** Its width, such as `272px` or `2in`. */
  width: string;
  /** Its height. */
  height: string;
}

/** A file that the graph names as an image. */
export interface File {
  /** As the graph names it. */
  path: string;
  /** Its text, such as an SVG. */
  data: string;
}

/** The options of a layout. */
export interface Options {
  /** The sizes of images. */
  images?: Image[];
  /** Images whose sizes are read from their text. */
  files?: File[];
  /** As `-y`. */
  yInvert?: boolean;
  /** As `-n` and `-n2`: neato keeps the positions of nodes, or of nodes and edges. */
  nop?: number;
  /** Keeps Graphviz's picture even where it is wrong, as `@hpcc-js/wasm-graphviz` always does. */
  exact?: boolean;
  /** Keeps links that can run script, as `@hpcc-js/wasm-graphviz` always does. */
  trusted?: boolean;
  /** Hears of each thing that was ignored or corrected. */
  onWarning?: (diagnostic: Diagnostic) => void;
}

/** What {@link Graphviz.acyclic} returns. */
export interface AcyclicResult {
  /** Despite its name, true if the graph had a cycle. */
  acyclic: boolean;
  /** How many edges were reversed. */
  num_rev: number;
  /** The graph without cycles, as DOT, if that was asked for. */
  outFile: string;
}

/** What {@link Graphviz.tred} returns. */
export interface TredResult {
  /** The reduced graph, as DOT. */
  out: string;
  /** A warning if the graph has a cycle, and the messages that were asked for. */
  err: string;
}

/** What an attribute can be set to. */
export type Value = string | number | boolean;

/** Attributes by name. */
export type Attrs = Readonly<Record<string, Value | undefined>>;

/** The attributes that a new object is given. */
export interface Init {
  /** Those that are plain text. */
  attrs?: Attrs;
  /** Those that are HTML-like labels, without the outer angle brackets. */
  htmlAttrs?: Attrs;
}

/** The kind of a graph. */
export type GraphType = "directed" | "undirected" | "strict directed" | "strict undirected";

/** A new graph. */
export interface GraphInit extends Init {
  /** Its name and its `id` attribute; `G` unless told otherwise. */
  id?: string;
  /** `directed` unless told otherwise. */
  type?: GraphType;
}

/** A new node. */
export interface NodeInit extends Init {
  /** Its name and its `id` attribute. */
  id: string;
}

/** A new edge. */
export interface EdgeInit extends Init {
  /** The node that it starts at. */
  tail: string;
  /** The node that it ends at. */
  head: string;
  /** What tells it from other edges between those nodes. */
  key?: string;
}

/** A new cluster. */
export interface SubgraphInit extends Init {
  /** Its `id` attribute, and its name after `cluster_`. */
  id: string;
}

/** A new cluster. */
export type ClusterInit = SubgraphInit;

/** An edge of a graph. */
export interface EdgeInfo {
  /** The node that it starts at. */
  tail: string;
  /** The node that it ends at. */
  head: string;
  /** Empty if it has none. */
  key: string;
}
