/** The command `gvpack`. */

import { printPacked } from "../../../filters/gvpack.ts";
import { countOf, type Filter, type Flags, has, valueOf } from "./filter.ts";

const MODES = new Map([["n", "node"], ["g", "graph"], ["u", "none"], ["a", "a"]]);

export const GVPACK: Filter = {
  usage: `Usage: gvpack [flags] [file…]

Puts graphs that have been laid out side by side, in one graph for neato -n2 to draw.

  -n          keep only nodes and edges apart, not clusters
  -g          keep the graphs' boxes apart
  -array_c3   make a table; the letters and the number are optional, as in packmode
  -u          only merge the graphs, which then need no layout
  -m N        leave N points round each graph (8)
  -s NAME     name the result (root)
  -G A=VALUE  set an attribute of the result
  -o FILE     where the output goes (standard output)
  -v          print the number of graphs
`,
  failure: 1,
  run(flags, session) {
    const options = {
      ...session.options,
      mode: modeOf(flags),
      margin: countOf(flags, "m", session),
      name: valueOf(flags, "s"),
      graphAttributes: attributesOf(flags),
    };
    const graphs = [...session.graphs()];
    if (has(flags, "v")) session.say(`Packing ${graphs.length} graphs\n`);
    const text = session.attempt(() => printPacked(graphs, options) ?? "");
    if (text) session.emit(text, graphs[0], valueOf(flags, "o"));
    return text === undefined ? 1 : 0;
  },
};

/** `-array` is the flag `-a` with the value `rray`. */
function modeOf(flags: Flags): string | undefined {
  const last = flags.findLast(([letter]) => MODES.has(letter));
  return last && MODES.get(last[0]) + last[1];
}

function attributesOf(flags: Flags): Record<string, string> {
  const settings = flags.filter(([letter]) => letter === "G").map(([, setting]) => {
    const [, name, value = "true"] = /^([^=]*)(?:=(.*))?$/s.exec(setting)!;
    return [name, value];
  });
  return Object.fromEntries(settings);
}
