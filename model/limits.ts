import { DotError, type Place } from "./diagnostics.ts";

/** Bounds on what one graph may ask for. Going past one throws a `DotError` with code `limit`. */
export interface Limits {
  /** Length of the source, in bytes or UTF-16 code units. */
  readonly sourceLength: number;
  /** Nodes in the graph. */
  readonly nodes: number;
  /** Edges in the graph, counted after `{a b} -> {c d}` is multiplied out. */
  readonly edges: number;
  /** Depth of subgraphs, of record fields, or of HTML-like tables. */
  readonly nesting: number;
  /** Ranks in a dot layout, plus the points at which long edges cross them. */
  readonly virtualNodes: number;
  /** Corners of one node: its sides times its peripheries. */
  readonly vertices: number;
  /** Rows times columns of one HTML-like table, with spans counted in full. */
  readonly tableCells: number;
  /** Milliseconds for the whole call. Going past it throws with code `timeout` instead. */
  readonly timeMs: number;
  /** Steps of work, which bound a render on runtimes that freeze the clock during a request. */
  readonly work: number;
}

export const DEFAULT_LIMITS: Limits = {
  sourceLength: 64_000_000,
  nodes: 500_000,
  edges: 1_000_000,
  nesting: 500,
  virtualNodes: 2_000_000,
  vertices: 100_000,
  tableCells: 4_000_000,
  timeMs: Infinity,
  work: Infinity,
};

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
