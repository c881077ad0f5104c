/** The shapes of `@viz-js/viz` 3's arguments and results. */

/** An HTML-like label. */
export interface HTMLString {
  /** The markup, without the outer angle brackets. */
  html: string;
}

/** Attribute values by name. */
export type Attributes = Record<string, string | number | boolean | HTMLString>;

/** A node of a graph object. */
export interface Node {
  /** Its name. */
  name: string;
  /** Its own attributes. */
  attributes?: Attributes;
}

/** An edge of a graph object. */
export interface Edge {
  /** The name of the node that it starts at. */
  tail: string;
  /** The name of the node that it ends at. */
  head: string;
  /** Its own attributes. */
  attributes?: Attributes;
}

/** The defaults that a graph object, a subgraph or a call can give. */
export interface Defaults {
  /** For the graph and its subgraphs. */
  graphAttributes?: Attributes;
  /** For nodes. In a graph object, for all members of the graph or subgraph. */
  nodeAttributes?: Attributes;
  /** For edges. */
  edgeAttributes?: Attributes;
}

/** A subgraph of a graph object. */
export interface Subgraph extends Defaults {
  /** Its name. */
  name?: string;
  /** Added first. */
  nodes?: Node[];
  /** Added after the nodes. */
  edges?: Edge[];
  /** Added last. */
  subgraphs?: Subgraph[];
}

/** A graph as a plain object. */
export interface Graph extends Subgraph {
  /** False unless told otherwise. */
  strict?: boolean;
  /** True unless told otherwise. */
  directed?: boolean;
}

/** The size of an image that the graph names: in points, or with a unit such as `in` or `cm`. */
export interface ImageSize {
  /** As the graph names it. */
  name: string;
  /** Its width. */
  width: string | number;
  /** Its height. */
  height: string | number;
}

/** The options of every call. The graph's own defaults beat those given here. */
export interface RenderOptions extends Defaults {
  /** `dot` unless told otherwise. */
  format?: string;
  /** `dot` unless told otherwise. */
  engine?: string;
  /** As `-y`. */
  yInvert?: boolean;
  /** As `-x`. */
  reduce?: boolean;
  /** The images that the graph names. */
  images?: ImageSize[];
  /** Keeps links that can run script, as `@viz-js/viz` always does. */
  trusted?: boolean;
  /** Keeps Graphviz's picture even where it is wrong, as `@viz-js/viz` always does. */
  exact?: boolean;
}

/** The options of {@link Viz.renderSVGElement}. */
export interface SVGRenderOptions extends Omit<RenderOptions, "format"> {
  /** A Trusted Types policy, whose `createHTML` the SVG passes through before it is parsed. */
  trustedTypePolicy?: object;
}

/** An error or a warning. */
export interface RenderError {
  /** Only an error stops a render. A correction comes as a warning. */
  level?: "error" | "warning";
  /** The cause, with its place if it has one. */
  message: string;
}

/** A render in one format. */
export interface SuccessResult {
  /** Tells it from a failure. */
  status: "success";
  /** The text. */
  output: string;
  /** The warnings. */
  errors: RenderError[];
}

/** A render in several formats. */
export interface MultipleSuccessResult extends Omit<SuccessResult, "output"> {
  /** The text in each format. */
  output: Record<string, string>;
}

/** A render that failed. */
export interface FailureResult {
  /** Tells it from a success. */
  status: "failure";
  /** There is none. */
  output: undefined;
  /** Any warnings, and then the error. A source without a graph has no error. */
  errors: RenderError[];
}

/** What {@link Viz.render} returns. */
export type RenderResult = SuccessResult | FailureResult;

/** What {@link Viz.renderFormats} returns. */
export type MultipleRenderResult = MultipleSuccessResult | FailureResult;

/** The DOM's `SVGSVGElement`, in a program that has the DOM's types. */
export type SvgElement = typeof globalThis extends { SVGSVGElement: { prototype: infer Element } }
  ? Element
  : unknown;

/** What {@link instance} resolves to. */
export interface Viz {
  /** The version of Graphviz whose picture is drawn. */
  readonly graphvizVersion: string;
  /** The names of the formats. */
  readonly formats: string[];
  /** The names of the engines. */
  readonly engines: string[];
  /** Renders in one format. A graph that cannot be drawn is a result, not an exception. */
  render(input: string | Graph, options?: RenderOptions): RenderResult;
  /** Renders in several formats, from one layout. */
  renderFormats(
    input: string | Graph,
    formats: string[],
    options?: RenderOptions,
  ): MultipleRenderResult;
  /** Returns the text, or throws. */
  renderString(input: string | Graph, options?: RenderOptions): string;
  /** Returns the SVG as an element, or throws. It needs a `DOMParser`. */
  renderSVGElement(input: string | Graph, options?: SVGRenderOptions): SvgElement;
  /** Returns the `json` format as an object, or throws. */
  renderJSON(input: string | Graph, options?: RenderOptions): object;
}
