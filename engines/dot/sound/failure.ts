import type { Place } from "../../../core/model/diagnostics.ts";

/** What one of Graphviz's phases gets wrong in a graph. */
export interface Failure {
  readonly cause: string;
  readonly place: Place | undefined;
}
