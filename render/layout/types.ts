/**
 * A layout as plain data that survives JSON. Lengths are in points, to two decimals, with the
 * origin at the top left and y pointing down. `size`, `dpi`, `pad` and `rotate` are not applied.
 */
export interface Layout {
  /** Of this form. `previous` takes the layouts of this version and of all before it. */
  readonly version: 1;
  /** The name of the engine that made it. */
  readonly engine: string;
  /** Lets `previous` tell whether anything was edited. What it holds is private. */
  readonly fingerprint: string;
  /** Where the drawing starts: 0, unless `positions` puts a part of it left of the origin. */
  readonly minX: number;
  /** Likewise 0, unless a part of it is above the origin. */
  readonly minY: number;
  /** The width of the whole drawing. */
  readonly width: number;
  /** The height of the whole drawing. */
  readonly height: number;
  /** The graph's label. */
  readonly label: LayoutLabel | null;
  /** In the order of their creation. */
  readonly nodes: readonly LayoutNode[];
  /** In the order of their creation. */
  readonly edges: readonly LayoutEdge[];
  /** Each before those within it. */
  readonly clusters: readonly LayoutCluster[];
  /** The text of the graph's attributes. */
  readonly attributes: Readonly<Record<string, string>>;
}

/** A position. */
export interface LayoutPoint {
  /** From the left. */
  readonly x: number;
  /** From the top. */
  readonly y: number;
}

/** A rectangle, with `x` and `y` at its centre. */
export interface LayoutBox extends LayoutPoint, LayoutSize {}

/** A size. */
export interface LayoutSize {
  /** The whole width. */
  readonly width: number;
  /** The whole height. */
  readonly height: number;
}

/** The room that a label takes. */
export interface LayoutLabel extends LayoutBox {
  /** What it shows, without markup, and with `\n` between lines or table cells. */
  readonly text: string;
}

/** A record field or table cell that edges can name. */
export interface LayoutPort extends LayoutBox {
  /** The port's name. */
  readonly name: string;
}

/** A node. */
export interface LayoutNode extends LayoutBox {
  /** The node's name. */
  readonly name: string;
  /** The name of its shape. */
  readonly shape: string;
  /** Its outline, as SVG path data. Of several peripheries, it is the outermost. */
  readonly path: string;
  /** Its label; for a record, the label of each field; for a point, none. */
  readonly labels: readonly LayoutLabel[];
  /** Its `xlabel`, if there was room for it. */
  readonly externalLabel: LayoutLabel | null;
  /** Its named fields or cells. */
  readonly ports: readonly LayoutPort[];
  /** The text of its attributes, with the defaults that reach it. */
  readonly attributes: Readonly<Record<string, string>>;
}

/** An arrowhead. */
export interface LayoutArrowhead {
  /** Which end of the edge it is at. */
  readonly end: "tail" | "head";
  /** Where it leaves the spline. */
  readonly base: LayoutPoint;
  /** What it points at. */
  readonly tip: LayoutPoint;
  /** Its strokes, as SVG path data. */
  readonly shapes: readonly { readonly path: string; readonly filled: boolean }[];
}

/** An edge. */
export interface LayoutEdge {
  /** The name of the node that it starts at. */
  readonly tail: string;
  /** The name of the node that it ends at. */
  readonly head: string;
  /** The port that it starts at, as the source names it. */
  readonly tailPort: string | null;
  /** The port that it ends at, as the source names it. */
  readonly headPort: string | null;
  /** The cluster that `ltail` names, under `compound`. */
  readonly tailCluster: string | null;
  /** The cluster that `lhead` names, under `compound`. */
  readonly headCluster: string | null;
  /** What tells it from other edges between the same nodes, if it was given one. */
  readonly key: string | null;
  /**
   * Cubic Bézier curves of 3n + 1 points each, from tail to head. There are several or none under
   * `concentrate`, and none under patchwork or `splines=none`.
   */
  readonly splines: readonly (readonly LayoutPoint[])[];
  /** The splines, as SVG path data. */
  readonly path: string;
  /** The arrowheads at the ends of its splines. */
  readonly arrowheads: readonly LayoutArrowhead[];
  /** Its `label`. */
  readonly label: LayoutLabel | null;
  /** Its `xlabel`, if there was room for it. */
  readonly externalLabel: LayoutLabel | null;
  /** Its `taillabel`. */
  readonly tailLabel: LayoutLabel | null;
  /** Its `headlabel`. */
  readonly headLabel: LayoutLabel | null;
  /** The text of its attributes, with the defaults that reach it. */
  readonly attributes: Readonly<Record<string, string>>;
}

/** A cluster. */
export interface LayoutCluster extends LayoutBox {
  /** The name of its subgraph. */
  readonly name: string;
  /** The name of the cluster that it is directly in. */
  readonly parent: string | null;
  /** Its label. */
  readonly label: LayoutLabel | null;
  /** The names of its nodes, with those of the clusters within it. */
  readonly nodes: readonly string[];
  /** The text of its attributes. */
  readonly attributes: Readonly<Record<string, string>>;
}
