/** The oracle's outputs for the project's own graphs, stored so that tests need no Graphviz. */

import { TaskError } from "./command.ts";
import { type GraphFile, graphsAt, OWN_GRAPHS } from "./corpus.ts";
import { exists, filesBelow, ROOT } from "./paths.ts";
import { ENGINES, FORMATS } from "./tracks.ts";

export const REFERENCES = `${ROOT}/conformance/references`;

export interface Reference {
  readonly graph: GraphFile;
  readonly engine: string;
  readonly format: string;
  /** The path below `REFERENCES`, such as `ports/compass.dot.svg`. */
  readonly file: string;
}

/** What the own graphs ask to have stored. */
export function wantedReferences(): Reference[] {
  return graphsAt(OWN_GRAPHS).flatMap((graph) => {
    const stem = graph.path.slice(OWN_GRAPHS.length + 1).replace(/\.\w+$/, "");
    return tracksAskedBy(graph.name, Deno.readTextFileSync(graph.path)).map((
      { engine, format },
    ) => ({ graph, engine, format, file: `${stem}.${engine}.${format}` }));
  });
}

/** Stored files that no graph asks for. */
export function orphanedReferences(wanted: readonly Reference[]): string[] {
  const files = new Set(wanted.map(({ file }) => file));
  return exists(REFERENCES) ? filesBelow(REFERENCES).filter((file) => !files.has(file)) : [];
}

/**
 * SVG under dot, and whatever a first line such as `// formats: xdot json; engines: neato` adds.
 * Every format is stored under every engine.
 */
export function tracksAskedBy(name: string, source: string): { engine: string; format: string }[] {
  const comment = source.match(/^\/\/.*/)?.[0] ?? "";
  const listed = (keyword: string, always: string, valid: readonly string[]) => {
    const list = comment.match(`\\b${keyword}s?:(.*?)(?:;|\\b\\w+:|$)`)?.[1].match(/[^\s,]+/g) ??
      [];
    const wrong = list.find((word) => !valid.includes(word));
    if (wrong) throw new TaskError(`${name}, line 1: there is no ${keyword} "${wrong}"`);
    return [...new Set([always, ...list])];
  };
  const formats = listed("format", "svg", FORMATS);
  return listed("engine", "dot", ENGINES)
    .flatMap((engine) => formats.map((format) => ({ engine, format })));
}
