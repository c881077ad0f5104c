/** The options of every call, and how they become the context of one render. */

import type { Context, ImageSize } from "../core/model/context.ts";
import type { Corrections } from "../core/model/corrections.ts";
import {
  type CorrectionCode,
  type Diagnostic,
  DotError,
  type Place,
} from "../core/model/diagnostics.ts";
import type { TextFont } from "../core/model/drawn/text.ts";
import { DEFAULT_LIMITS, type Limits } from "../core/model/limits.ts";
import { Meter, type Progress } from "../core/model/meter.ts";
import type { Presets } from "../core/model/source/presets.ts";
import { sizeFromName } from "../core/shapes/image_data.ts";
import { readImageSize } from "../core/shapes/image_size.ts";
import type { EdgeAttributes, GraphAttributes, NodeAttributes } from "./attribute_types.ts";
import type { EngineName, FormatName, Known } from "./names.ts";
import { toAssignments } from "./values.ts";
import type { Layout, LayoutPoint, LayoutSize } from "../render/layout/types.ts";

/** An image's size in pixels, or the bytes of a PNG, JPEG, GIF, WebP or SVG file to read it from. */
export type Image = ImageSize | Uint8Array;

/** Options for reading DOT. */
export interface ParseOptions {
  /** The encoding of bytes that have no byte-order mark, in place of the graph's `charset`. */
  readonly charset?: string;
  /** Gives Graphviz's own result even where that is wrong, as when text overflows its node. */
  readonly exact?: boolean;
  /** Measures all text by its true width, and gives SVG fallback fonts and a description. */
  readonly enhance?: boolean;
  /** Changes to the bounds on what a graph may ask for. */
  readonly limits?: Partial<Limits>;
  /** Hears once of each thing that was ignored or corrected. Nothing goes to the console. */
  readonly onWarning?: (diagnostic: Diagnostic) => void;
}

/** Options for laying a graph out. */
export interface LayoutOptions<EngineGiven extends string = string> extends ParseOptions {
  /** The engine, as `-K` names it; `dot` unless told otherwise. A graph's own `layout` wins. */
  readonly engine?: Known<EngineGiven, EngineName>;
  /** As `-G`: these replace what the root graph sets. */
  readonly graphAttributes?: GraphAttributes;
  /** As `-N`: these replace the root's node defaults, but not a subgraph's or a node's own. */
  readonly nodeAttributes?: NodeAttributes;
  /** As `-E`: these replace the root's edge defaults, but not a subgraph's or an edge's own. */
  readonly edgeAttributes?: EdgeAttributes;
  /** The images that the graph names. The library reads no file, so it leaves out any other. */
  readonly images?: Readonly<Record<string, Image>> | ((name: string) => Image | undefined);
  /** As `-x`: neato drops isolated nodes, and the trees that hang off the graph. */
  readonly reduce?: boolean;
  /** As `-s`: how many units of a `pos` attribute make an inch. */
  readonly inputScale?: number;
  /** Hears of each phase of a layout, and of how far the long ones have come. */
  readonly onProgress?: (progress: Progress) => void;
  /** The width in points of one line of text, in place of the built-in estimate. */
  readonly measureText?: (text: string, font: TextFont) => number;
  /** An earlier layout for loom, neato, fdp or sfdp to stay close to. Nodes are matched by name. */
  readonly previous?: Layout;
  /** The centres of the nodes that are pinned, by name, in the coordinates of a {@link Layout}. */
  readonly positions?: Readonly<Record<string, LayoutPoint | undefined>>;
  /** In points: the sizes of nodes by name, and of edges' labels by `id`, key or `tail->head`. */
  readonly sizes?: Readonly<Record<string, LayoutSize | undefined>>;
}

/** Options for laying a graph out and writing it. */
export interface RenderOptions<
  EngineGiven extends string = string,
  FormatGiven extends string = string,
> extends LayoutOptions<EngineGiven> {
  /** The format, as `-T` names it; `svg` unless told otherwise. */
  readonly format?: Known<FormatGiven, FormatName>;
  /** As `-y`: formats that print positions as attributes put the origin at the top. */
  readonly yInvert?: boolean;
  /** Keeps links, images and style sheets that could run script. For graphs of your own only. */
  readonly trusted?: boolean;
  /** Starts every id in SVG, so that pictures can share a page. Letters, digits and `_-.:` only. */
  readonly idPrefix?: string;
  /** Lets SVG shrink to the width of its container, and gives it the class `dotloom`. */
  readonly responsive?: boolean;
  /** Chooses the colours in SVG that the graph leaves unset. `auto` follows the page's scheme. */
  readonly theme?: "light" | "dark" | "auto";
}

const OPTION_TYPES: Readonly<Record<keyof RenderOptions, string>> = {
  charset: "string",
  edgeAttributes: "object",
  engine: "string",
  enhance: "boolean",
  exact: "boolean",
  format: "string",
  graphAttributes: "object",
  idPrefix: "string",
  images: "object or function",
  inputScale: "number",
  limits: "object",
  measureText: "function",
  nodeAttributes: "object",
  onProgress: "function",
  onWarning: "function",
  positions: "object",
  previous: "object",
  reduce: "boolean",
  responsive: "boolean",
  sizes: "object",
  theme: "string",
  trusted: "boolean",
  yInvert: "boolean",
};

/** Whoever asks for `enhance` gets these even under `exact`. */
const PART_OF_ENHANCE: readonly CorrectionCode[] = [
  "line-ends",
  "ortho-route",
  "css-color",
  "data-image",
  "duplicate-id",
];

/** Checks the options, which may come from untyped code, and fills in the defaults. */
export function contextOf(options: RenderOptions): Context {
  if (typeof options !== "object" || options === null) throw refusal("options must be an object");
  for (const [name, value, type] of givenEntries(options, OPTION_TYPES, "option")) {
    if (value === null || !type.includes(typeof value)) {
      throw refusal(`the option ${name} must be of type ${type}`);
    }
  }
  const { inputScale, exact = false, trusted = false, yInvert = false, reduce = false } = options;
  if (inputScale !== undefined && !(inputScale > 0 && inputScale < Infinity)) {
    throw refusal("the option inputScale must be a positive number");
  }
  const limits = limitsOf(options.limits ?? {});
  const tell = tellOnce(options.onWarning);
  const corrections: Corrections = {
    allows: correctionsAllowedBy(options),
    report: (code, message, place) => tell("correction", code, message, place),
  };
  return {
    limits,
    exact,
    trusted,
    yInvert,
    reduce,
    inputScale,
    warn: (code, message, place) => tell("warning", code, message, place),
    corrections,
    meter: new Meter(limits, options.onProgress),
    imageSize: imageSizes(options.images ?? {}, corrections),
  };
}

export function presetsOf(options: LayoutOptions): Presets {
  return {
    graph: new Map(toAssignments(options.graphAttributes)),
    node: new Map(toAssignments(options.nodeAttributes)),
    edge: new Map(toAssignments(options.edgeAttributes)),
  };
}

function limitsOf(given: Partial<Limits>): Limits {
  const changes = givenEntries(given, DEFAULT_LIMITS, "limit").map(([name, value]) => {
    if (typeof value === "number" && value >= 0) return [name, value];
    throw refusal(`limits.${name} must be a number that is not negative`);
  });
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(changes) };
}

/** Each defined property with what `known` has for it. A misspelt one would go unheeded. */
function givenEntries<Known extends object>(
  given: object,
  known: Known,
  what: string,
): [name: string, value: unknown, known: Known[keyof Known]][] {
  return Object.entries(given).filter(([, value]) => value !== undefined).map(([name, value]) => {
    if (Object.hasOwn(known, name)) return [name, value, known[name as keyof Known]];
    throw refusal(`unknown ${what} "${name}"; use one of ${Object.keys(known).join(", ")}`);
  });
}

function correctionsAllowedBy({ exact, enhance }: ParseOptions): Corrections["allows"] {
  return (code) => !exact || (enhance === true && PART_OF_ENHANCE.includes(code));
}

type Tell = (
  severity: Diagnostic["severity"],
  code: Diagnostic["code"],
  message: string,
  place: Place | undefined,
) => void;

function tellOnce(onWarning: ParseOptions["onWarning"]): Tell {
  const heard = new Set<string>();
  return (severity, code, message, place) => {
    if (!onWarning) return;
    const identity = `${place?.line}:${place?.column} ${message}`;
    if (heard.has(identity)) return;
    heard.add(identity);
    const position = place && { line: place.line, column: place.column };
    onWarning({ severity, code, message, ...position });
  };
}

/** Asks for each image once, since layout and writer must agree on its size. */
function imageSizes(
  images: NonNullable<LayoutOptions["images"]>,
  corrections: Corrections,
): Context["imageSize"] {
  const sizes = new Map<string, ImageSize | undefined>();
  const imageNamed = typeof images === "function"
    ? images
    : (name: string) => Object.hasOwn(images, name) ? images[name] : undefined;
  return (name) => {
    if (!sizes.has(name)) {
      sizes.set(name, sizeOf(name, imageNamed(name)) ?? sizeFromName(name, corrections));
    }
    return sizes.get(name);
  };
}

function sizeOf(name: string, image: Image | undefined): ImageSize | undefined {
  if (image === undefined || image === null) return undefined;
  if (image instanceof Uint8Array) return readImageSize(image);
  const lengths = [image.width, image.height, image.dpi ?? 0];
  if (lengths.every((length) => Number.isFinite(length) && length >= 0)) return image;
  throw refusal(`the image "${name}" must be given as bytes, or as a width and a height`);
}

function refusal(cause: string): DotError {
  return new DotError("option", cause);
}
