/** The gallery: graphs that the playground offers and the manual shows. */

import type { EngineName } from "../../mod.ts";

export interface Example {
  /** Its file is this, with `.gv`. */
  readonly name: string;
  readonly title: string;
  readonly engine: EngineName;
  /** What there is to learn from it. */
  readonly shows: string;
  readonly source: string;
}

/** The first is what a new visitor to the playground sees. */
const LISTING: readonly (readonly [string, string, EngineName, string])[] = [
  ["architecture", "Architecture", "loom", "Clusters, with edges that go round their titles"],
  ["entities", "Entity diagram", "loom", "Tables joined at their cells by right-angled edges"],
  ["states", "State machine", "loom", "Labelled edges, cycles and a loop"],
  ["calls", "Call graph", "dot", "A colour scheme, and pen widths as weights"],
  ["release", "Release pipeline", "loom", "A direction for each cluster, and edges between them"],
  ["triage", "Flowchart", "loom", "Decisions, and right angles with round corners"],
  ["classes", "Class diagram", "dot", "Records and arrowheads"],
  ["history", "Commit history", "dot", "Groups that keep branches straight, and shared ranks"],
  ["network", "Office network", "neato", "Springs of different lengths"],
  ["modules", "Module map", "fdp", "Springs within and between clusters"],
  ["sitemap", "Site map", "twopi", "Rings round a root"],
  ["bundle", "Bundle sizes", "patchwork", "A treemap"],
];

export function readGallery(): Example[] {
  return LISTING.map(([name, title, engine, shows]) => {
    const source = Deno.readTextFileSync(new URL(`${name}.gv`, import.meta.url));
    return { name, title, engine, shows, source };
  });
}
