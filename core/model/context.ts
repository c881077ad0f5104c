import type { Point, Size } from "../math/geometry.ts";
import type { Corrections } from "./corrections.ts";
import type { Warn } from "./diagnostics.ts";
import type { TrueWidth } from "./drawn/text.ts";
import type { Hooks } from "./hooks.ts";
import type { Limits } from "./limits.ts";
import type { Memory } from "./memory.ts";
import type { Meter } from "./meter.ts";

/** An image's own size, before the graph's resolution is applied. */
export interface ImageSize {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** The resolution that the file states; without one, the reader assumes the graph's. */
  readonly dpi?: number;
}

/** What the caller lends to one render: its options, checked and with defaults filled in. */
export interface Context {
  /** Reports each distinct warning once. */
  readonly warn: Warn;
  readonly corrections: Corrections;
  /** Only for a correction that reaches further by default than it does as part of `enhance`. */
  readonly exact?: boolean;
  readonly limits: Limits;
  readonly meter: Meter;
  /** Whether links that can run script are kept. */
  readonly trusted: boolean;
  /** Whether formats that print positions as attributes put the origin at the top. */
  readonly yInvert: boolean;
  /** Whether neato drops isolated nodes and the trees that hang off the graph, as `-x` does. */
  readonly reduce: boolean;
  /** Units per inch of the positions in the source, as `-s` sets it. */
  readonly inputScale: number | undefined;
  /** The size of a named image, or nothing if the caller cannot supply it. */
  readonly imageSize: (name: string) => ImageSize | undefined;
  /** What Graphviz's widths are checked against, unless they are to be taken as they are. */
  readonly trueWidth?: TrueWidth;
  readonly hooks?: Hooks;
  /** The caller's sizes for nodes and for the labels of edges, by name. */
  readonly sizes?: ReadonlyMap<string, Size>;
  /** The nodes that the caller has pinned, by name. y points up. */
  readonly pins?: ReadonlyMap<string, Point>;
  /** The picture that an engine is to stay close to. */
  readonly memory?: Memory;
}
