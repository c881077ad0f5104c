/** Numbers written with a decimal comma. Graphviz reads up to the comma, and says nothing. */

import type { Context } from "../context.ts";
import { preorder } from "../traversal.ts";
import type { ObjectKind, Value } from "./attributes.ts";
import { withValues } from "./rebuild.ts";
import type { SourceGraph, SourceSubgraph } from "./source_graph.ts";

const KINDS = ["graph", "node", "edge"] as const;

/** The attributes in which a comma parts nothing, because each number stands alone. */
const SINGLE: Readonly<Record<ObjectKind, string>> = {
  graph:
    " area aspect Damping defaultdist dim dimen dpi epsilon fontsize gradientangle inputscale" +
    " inset K label_scheme levels levelsgap linelength maxiter mclimit mindist nodesep normalize" +
    " nslimit nslimit1 overlap_scaling penwidth peripheries phase quantum ranksep ratio" +
    " repulsiveforce resolution rotate rotation searchsize showboxes sortv T0 voro_margin wrap ",
  node: " area distortion fontsize gradientangle height orientation penwidth peripheries" +
    " samplepoints showboxes sides skew sortv width wrap z ",
  edge: " arrowsize fontsize labelangle labeldistance labelfontsize len minlen penwidth radius" +
    " showboxes weight wrap ",
};
const PAIRS = " esep margin pad page scale sep size ";

/** Each finds digits with a comma among them, where that attribute has one number. */
const ANYWHERE = /(?<![\d.])[\d.]*, ?\d[\d.,]*/g;
const AS_SHARE = /(?<=; ?)[\d.]*,\d[\d.,]*/g;
const AS_LINE_WIDTH = /(?<=setlinewidth\( ?)[\d.]*,\d[\d.,]*/g;
/** One comma in a pair is its separator, but more leave open which of them that is. */
const BEYOND_PAIR = /^[^,]*,[^,]*, ?\d.*/g;

const THOUSANDS = /^[1-9]\d{0,2},\d{3}$/;

/** The graph with a point for each decimal comma. One that could mean something else is warned of. */
export function withDecimalPoints(graph: SourceGraph, context: Context): SourceGraph {
  if (!context.corrections.allows("decimal-comma")) return graph;
  const subgraphs = preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs);
  const objects = { graph: subgraphs, node: graph.nodes, edge: graph.edges };
  const mended = new Map<Value, Value>();
  for (const kind of KINDS) {
    for (const name of graph.defaults[kind].keys()) {
      const pattern = patternFor(kind, name);
      if (!pattern) continue;
      const mend = (value: Value | undefined): void => {
        if (!value?.text.includes(",")) return;
        const text = withPoints(name, value, pattern, context);
        if (text !== value.text) mended.set(value, { ...value, text });
      };
      for (const { defaults } of subgraphs) mend(defaults[kind].get(name));
      for (const { attributes } of objects[kind]) mend(attributes.value(name));
    }
  }
  return mended.size === 0 ? graph : withValues(graph, mended);
}

function patternFor(kind: ObjectKind, name: string): RegExp | undefined {
  if (SINGLE[kind].includes(` ${name} `)) return ANYWHERE;
  if (name.endsWith("color")) return AS_SHARE;
  if (name === "style") return AS_LINE_WIDTH;
  return PAIRS.includes(` ${name} `) ? BEYOND_PAIR : undefined;
}

function withPoints(name: string, value: Value, pattern: RegExp, context: Context): string {
  const { text, place } = value;
  return text.replace(pattern, (number) => {
    if (!/^\d*,\d+$/.test(number) || THOUSANDS.test(number)) {
      const cause = `the commas in ${name}="${text}" are ambiguous, and part of it is ignored; ` +
        "write a fraction with a point, and thousands without a separator";
      context.warn("attribute", cause, place);
      return number;
    }
    const pointed = number.replace(",", ".");
    context.corrections.report(
      "decimal-comma",
      `${number} in ${name} is read as ${pointed}`,
      place,
    );
    return pointed;
  });
}
