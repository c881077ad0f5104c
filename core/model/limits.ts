import { DotError, type Place } from "./diagnostics.ts";

/** Bounds on what one graph may ask for. Going past one throws a `DotError` with code `limit`. */
export interface Limits {
  /** Length of the source, in bytes or UTF-16 code units. */
  readonly sourceLength: number;
  /** Nodes in the graph. */
  readonly nodes: number;
  /** Edges in the graph, counted after `{a b} -> {c d}` is multiplied out. */
  readonly edges: number;
  /** Default values in force, counted again each time that a change of defaults reaches an object. */
  readonly defaults: number;
  /** Depth of subgraphs, of record fields, or of HTML-like tables. */
  readonly nesting: number;
  /** Ranks in a dot layout, plus the points at which long edges cross them. */
  readonly virtualNodes: number;
  /** Corners of one node: its sides times its peripheries. */
  readonly vertices: number;
  /** Rows times columns of one HTML-like table, with spans counted in full. */
  readonly tableCells: number;
  /** Pairs of nodes in one component, for an engine that keeps a distance for each pair. */
  readonly nodePairs: number;
  /** Characters of output, as estimated before the layout and as counted while writing. */
  readonly outputLength: number;
  /** Pixels of a PNG and of the images in it, or of the images that a PDF has to decode. */
  readonly pixels: number;
  /** Milliseconds for the whole call. Going past it throws with code `timeout` instead. */
  readonly timeMs: number;
  /** Steps of work, which bound a render on runtimes that freeze the clock during a request. */
  readonly work: number;
}

export const DEFAULT_LIMITS: Limits = {
  sourceLength: 64_000_000,
  nodes: 500_000,
  edges: 1_000_000,
  defaults: 4_000_000,
  nesting: 500,
  virtualNodes: 1_000_000,
  vertices: 100_000,
  tableCells: 4_000_000,
  nodePairs: 32_000_000,
  outputLength: 200_000_000,
  pixels: 300_000_000,
  timeMs: Infinity,
  work: Infinity,
};

/** For work that has been, or will be, held to the caller's limits elsewhere. */
export function noLimits(): Limits {
  const lifted = Object.keys(DEFAULT_LIMITS).map((name) => [name, Infinity]);
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(lifted) };
}

/** Throws unless `amount` is within the named limit. `what` is a plural, such as "nodes". */
export function enforceLimit(
  limits: Limits,
  name: keyof Limits,
  amount: number,
  what: string,
  place?: Place,
): void {
  if (amount <= limits[name]) return;
  const cause = `more than ${limits[name]} ${what}; raise limits.${name} to allow that`;
  throw new DotError("limit", cause, place);
}
