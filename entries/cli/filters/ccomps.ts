/** The command `ccomps`. */

import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import {
  type Component,
  componentPrefix,
  extract,
  findComponents,
  withComponents,
} from "../../../filters/ccomps.ts";
import { draftOf } from "../../../filters/input.ts";
import { printSource } from "../../../filters/output.ts";
import { UsageError } from "../arguments.ts";
import { type Filter, type Flags, has, valueOf } from "./filter.ts";
import type { Session } from "./session.ts";

export const CCOMPS: Filter = {
  usage: `Usage: ccomps [flags] [file…]

Gives each connected component a subgraph. The exit status counts the graphs that have several.

  -x          print each component as a graph of its own
  -X WHICH    print only the component of that node, those at #FROM-TO, or those of %FROM-TO nodes
  -z          with -x or -X, take the largest first
  -s          print nothing
  -C          count the nodes of a cluster as connected
  -e          leave out the edges
  -n          leave out the subgraphs
  -o FILE     where the output goes; further graphs get _1, _2 and so on before the extension
  -v          print the size of each component
`,
  failure: 1,
  run(flags, session) {
    const request = readRequest(flags);
    const clustersConnect = has(flags, "C");
    let [status, printed] = [0, 0];
    for (const graph of session.graphs()) {
      const { source, context } = draftOf(graph, session.options);
      const found = findComponents(source, clustersConnect)
        .map((component) => has(flags, "e") ? { ...component, edges: [] } : component);
      const { chosen, isAnswered, isMissing } = choose(request, found, source, has(flags, "z"));
      if (isMissing) {
        session.say(`Warning: ${source.name} has no component for -X${valueOf(flags, "X")}\n`);
      }

      const outline = has(flags, "n") ? { ...source, subgraphs: [] } : source;
      const results = request.kind === "mark"
        ? [() => withComponents(source, found)]
        : chosen.map((component) => () => extract(outline, component, clustersConnect));
      for (const result of results) {
        const text = session.attempt(() => printSource(result(), context));
        if (text) session.emit(text, graph, numbered(valueOf(flags, "o"), printed++));
      }
      if (has(flags, "v")) describe(source, found, session);
      // With -C, Graphviz counts even a graph that has one component.
      const isApart = found.length > (clustersConnect ? 0 : 1);
      if (!isAnswered && (isApart || isMissing && !has(flags, "z"))) status++;
    }
    return status % 256;
  },
};

type Request =
  | { readonly kind: "mark" | "nothing" | "all" }
  | { readonly kind: "node"; readonly name: string }
  | { readonly kind: "position" | "size"; readonly from: number; readonly to: number };

/** The last of `-x`, `-s` and `-X` counts. */
function readRequest(flags: Flags): Request {
  const [letter, value = ""] = flags.findLast(([letter]) => /^[xsX]$/.test(letter)) ?? [];
  if (letter !== "X") return { kind: letter === "x" ? "all" : letter === "s" ? "nothing" : "mark" };
  if (!/^[#%]/.test(value)) return { kind: "node", name: value };
  const [, first, dash, last] = /^.(\d+)(-?)(\d*)$/.exec(value) ?? [];
  const [from, to] = [Number(first), dash ? Number(last || Infinity) : Number(first)];
  if (from <= to) return { kind: value[0] === "#" ? "position" : "size", from, to };
  throw new UsageError(`-X needs a node, or a range such as #0-2 or %5-, not "${value}"`);
}

interface Choice {
  readonly chosen: readonly Component[];
  /** Whether Graphviz stops at what was asked for, and so never counts the components. */
  readonly isAnswered?: boolean;
  readonly isMissing?: boolean;
}

function choose(
  request: Request,
  found: readonly Component[],
  graph: SourceGraph,
  bySize: boolean,
): Choice {
  const ordered = bySize ? found.toSorted((a, b) => b.nodes.length - a.nodes.length) : found;
  switch (request.kind) {
    case "node": {
      const chosen = found.filter(({ nodes }) =>
        nodes.some(({ givenName }) => givenName === request.name)
      )
        .map((component) => ({ ...component, name: componentPrefix(graph) }));
      return { chosen, isAnswered: chosen.length > 0, isMissing: chosen.length === 0 };
    }
    case "position": {
      const chosen = ordered.slice(request.from, request.to + 1);
      return {
        chosen,
        isAnswered: !bySize && request.to < found.length,
        isMissing: chosen.length === 0,
      };
    }
    case "size":
      return {
        chosen: ordered.filter(({ nodes: { length } }) =>
          request.from <= length && length <= request.to
        ),
      };
    default:
      return { chosen: request.kind === "all" ? ordered : [] };
  }
}

function numbered(path: string | undefined, number: number): string | undefined {
  return number === 0 ? path : path?.replace(/(\.[^./\\]*)?$/, `_${number}$1`);
}

function describe(graph: SourceGraph, found: readonly Component[], { say }: Session): void {
  const padded = (count: number, width = 7): string => String(count).padStart(width);
  const sizeOf = ({ nodes, edges }: Component): string =>
    `${padded(nodes.length)} nodes ${padded(edges.length)} edges`;
  found.forEach((component, index) => say(`(${padded(index, 4)}) ${sizeOf(component)}\n`));
  say(`       ${sizeOf(graph)} ${padded(found.length)} components ${graph.name}\n`);
}
