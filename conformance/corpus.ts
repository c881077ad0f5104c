/** The graphs that a survey runs, in named sets. */

import { basename, resolve } from "node:path";
import { TaskError } from "./command.ts";
import { exists, filesBelow, ROOT } from "./paths.ts";

export interface GraphFile {
  /** Such as `upstream` or `own`. */
  readonly set: string;
  /** The set, then the path within it. The same on every machine. */
  readonly name: string;
  readonly path: string;
  /** For a generated graph: settings such as `splines=ortho` whose score it counts towards. */
  readonly modes?: readonly string[];
}

export const OWN_GRAPHS = `${ROOT}/conformance/graphs`;

export function corpusFolder(): string {
  return resolve(Deno.env.get("DOTLOOM_CORPUS") ?? `${ROOT}/../shared/corpus`);
}

/** The project's own graphs, then each folder of the corpus if it is there. */
export function defaultGraphs(): GraphFile[] {
  const corpus = corpusFolder();
  const sets = exists(corpus) ? [...Deno.readDirSync(corpus)].filter((set) => set.isDirectory) : [];
  const folders = sets.map(({ name }) => `${corpus}/${name}`).sort();
  return [OWN_GRAPHS, ...folders].flatMap(graphsAt);
}

/** The graph at a path, or those anywhere below it. */
export function graphsAt(given: string): GraphFile[] {
  const path = resolve(given);
  if (!exists(path)) throw new TaskError(`There is no file or folder ${given}`);
  if (Deno.statSync(path).isFile) return [graphFile(path, resolve(path, ".."))];
  return filesBelow(path).filter((file) => /\.(gv|dot)$/.test(file))
    .map((file) => graphFile(`${path}/${file}`, path));
}

/** A graph by its path, or by the name that surveys print. */
export function findGraph(pathOrName: string): GraphFile {
  const named = exists(pathOrName) ? [] : defaultGraphs().filter(({ name }) => name === pathOrName);
  const graphs = named.length > 0 ? named : graphsAt(pathOrName);
  if (graphs.length !== 1) throw new TaskError(`${pathOrName} is not a single graph`);
  return graphs[0];
}

/** Outside the known sets, a graph belongs to the folder that was asked for. */
function graphFile(path: string, folder: string): GraphFile {
  const below = (parent: string) => path.slice(parent.length + 1);
  let name = `${basename(folder)}/${below(folder)}`;
  if (path.startsWith(`${OWN_GRAPHS}/`)) name = `own/${below(OWN_GRAPHS)}`;
  if (path.startsWith(`${corpusFolder()}/`)) name = below(corpusFolder());
  return { set: name.split("/")[0], name, path };
}
