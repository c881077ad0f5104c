/** The engines that are judged, behind one interface. */

import { DotError, type Layout, layout, type LayoutOptions, parse } from "../../mod.ts";
import { measure, type Measures } from "./measures.ts";
import { omission } from "./omissions.ts";
import type { Specimen } from "./sets.ts";
import { warmTime } from "./timing.ts";

/** A graph for which dot needs more steps of work is left out. */
export const MOST_WORK = 100_000_000;
/** Any other engine has failed on a graph after this long. */
export const MOST_SECONDS = 60;

export interface Failure {
  readonly failure: string;
}

export type Outcome = (Measures & { readonly milliseconds?: number }) | Failure;

export interface Contestant {
  readonly name: string;
  /** `byDot` gives the sizes of the nodes and labels to an engine that cannot work them out. */
  judge(specimen: Specimen, byDot: Layout, isTimed: boolean): Promise<Outcome>;
}

/** `size` and `ratio` stretch a finished layout, which would be measured as the engine's doing. */
export function optionsFor(engine: string): LayoutOptions {
  return {
    graphAttributes: { layout: engine, size: "", ratio: "" },
    limits: engine === "dot" ? { work: MOST_WORK } : { timeMs: 1000 * MOST_SECONDS },
  };
}

/** The layout that all others are compared with, unless dot refuses the graph. */
export function layoutByDot({ source }: Specimen): Layout | Failure {
  try {
    return layout(source, optionsFor("dot"));
  } catch (error) {
    if (error instanceof DotError) return { failure: error.message };
    throw error;
  }
}

export function ownEngine(name: string): Contestant {
  return {
    name,
    async judge({ source }, byDot, isTimed) {
      const layOut = (): Layout => layout(source, optionsFor(name));
      try {
        const drawn = name === "dot" ? byDot : layOut();
        const missing = omission(drawn, byDot, parse(source));
        if (missing) return { failure: `it leaves out ${missing}` };
        const measures = measure(drawn);
        return isTimed ? { ...measures, milliseconds: await warmTime(() => layOut) } : measures;
      } catch (error) {
        return { failure: String(error) };
      }
    },
  };
}
