/** The commands that change a graph's edges: `tred`, `acyclic` and `unflatten`. */

import { acyclic, tred, unflatten } from "../../../filters/mod.ts";
import { printGraph } from "../../../filters/output.ts";
import type { EdgeView, Graph } from "../../../mod.ts";
import { countOf, type Filter, type Flags, has, valueOf } from "./filter.ts";
import type { Session } from "./session.ts";

/** What a C program's status of -1 comes to. */
const FAILED = 255;

export const TRED: Filter = {
  usage: `Usage: tred [flags] [file…]

Removes the edges of digraphs that other edges imply.

  -o FILE     where the output goes (standard output)
  -r          print each edge that is removed
  -v          print the name of each graph
`,
  failure: 1,
  run: (flags, session) =>
    filterEach(flags, session, (graph) => {
      if (has(flags, "v")) session.say(`Processing graph ${nameOf(graph)}\n`);
      // Graphviz prints the head first.
      const onRemove = ({ tail, head }: EdgeView): void => {
        const [first, second] = session.options.exact ? [head, tail] : [tail, head];
        session.say(`removed edge: ${nameOf(graph)}: "${first}" -> "${second}"\n`);
      };
      return tred(graph, { ...session.options, onRemove: has(flags, "r") ? onRemove : undefined });
    }),
};

export const UNFLATTEN: Filter = {
  usage: `Usage: unflatten [flags] [file…]

Spreads leaves and lone nodes over several ranks, so that dot's picture is less wide.

  -l N        give the edges to leaves lengths from 1 to N, in turn
  -f          with -l, also those to nodes that have one edge in and one out
  -c N        join nodes without edges in chains of N invisible edges
  -o FILE     where the output goes (standard output)
`,
  failure: FAILED,
  run(flags, session) {
    const [stagger, chain] = [countOf(flags, "l", session), countOf(flags, "c", session)];
    const fanout = has(flags, "f");
    if (fanout && !stagger) session.say("Warning: -f does nothing without -l\n");
    const options = { ...session.options, stagger, fanout, chain };
    return filterEach(flags, session, (graph) => unflatten(graph, options));
  },
};

export const ACYCLIC: Filter = {
  usage: `Usage: acyclic [flags] [file]

Reverses edges of a digraph until it has no cycle. The exit status is 1 if it had one.

  -n          print no graph
  -o FILE     where the output goes (standard output)
  -v          say whether there was a cycle
`,
  failure: FAILED,
  run(flags, session) {
    const graphs = session.graphs();
    const { value: graph } = graphs.next();
    const reversals: boolean[] = [];
    const onReverse = (_edge: EdgeView, isMerged: boolean): void => void reversals.push(!isMerged);
    const result = graph &&
      session.attempt(() => acyclic(graph, { ...session.options, onReverse }));
    if (!result) return FAILED;

    if (!has(flags, "n")) {
      session.emit(printGraph(result, session.options), graph, valueOf(flags, "o"));
    }
    const count = reversals.filter(Boolean).length;
    const verdict = reversals.length > 0 ? `has cycles; ${count} reversed edges` : "is acyclic";
    if (has(flags, "v")) session.say(`Graph "${nameOf(graph)}" ${verdict}\n`);
    if (!graphs.next().done) session.leaveUnread("acyclic takes only the first graph");
    return reversals.length > 0 ? 1 : 0;
  },
};

/** Graphviz ends with 0 whatever the inputs were. */
function filterEach(flags: Flags, session: Session, filter: (graph: Graph) => Graph): number {
  for (const graph of session.graphs()) {
    const text = session.attempt(() => printGraph(filter(graph), session.options));
    if (text) session.emit(text, graph, valueOf(flags, "o"));
  }
  return 0;
}

function nameOf({ name = "%1" }: Graph): string {
  return name;
}
