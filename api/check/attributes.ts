/** Attributes that are misspelt, that have a value they cannot take, or that will be ignored. */

import type { Context } from "../../core/model/context.ts";
import { type ObjectKind, UNSET, type Value } from "../../core/model/source/attributes.ts";
import { type CatalogueEntry, readCatalogue } from "../../core/model/source/catalogue.ts";
import {
  isCluster,
  type SourceGraph,
  type SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { nearest, suggestion } from "../../core/model/suggest.ts";
import { preorder } from "../../core/model/traversal.ts";
import { leadingNumber, truthValue } from "../../core/model/values/scan.ts";
import {
  describeUnknownColor,
  parseColor,
  svgKeywordColor,
} from "../../core/shapes/color/color.ts";
import { parseColorList } from "../../core/shapes/color/color_list.ts";
import { isCssColor } from "../../core/shapes/color/css.ts";
import { whyNotWrap } from "../../core/shapes/text/wrap.ts";

const KINDS: readonly ObjectKind[] = ["graph", "node", "edge"];

/** The catalogue's letters for each kind. What a graph sets, its subgraphs inherit. */
const LETTERS: Readonly<Record<ObjectKind, RegExp>> = { graph: /[GSC]/, node: /N/, edge: /E/ };

export function checkAttributes(graph: SourceGraph, engine: string, context: Context): void {
  const subgraphs = preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs);
  const clusters = subgraphs.filter((each) => each.parent && isCluster(each));
  const checker = new Checker(graph, engine, new Set(clusters.map(({ name }) => name)), context);
  const objects = { graph: subgraphs, node: graph.nodes, edge: graph.edges };
  for (const kind of KINDS) {
    for (const { attributes } of objects[kind]) {
      const scheme = attributes.text("colorscheme");
      for (const [name, value] of attributes.stated()) checker.check(kind, name, value, scheme);
    }
    // A default that reaches no object has no scheme to judge its colours by.
    for (const { defaults } of subgraphs) {
      for (const [name, value] of defaults[kind]) checker.check(kind, name, value, undefined);
    }
  }
}

class Checker {
  readonly #catalogue = readCatalogue();
  readonly #checked = new Set<Value>([UNSET]);

  constructor(
    readonly graph: SourceGraph,
    readonly engine: string,
    readonly clusters: ReadonlySet<string>,
    readonly context: Context,
  ) {}

  check(kind: ObjectKind, name: string, value: Value, scheme: string | undefined): void {
    if (this.#checked.has(value) || value.text === "") return;
    this.#checked.add(value);
    const entry = this.#catalogue.get(name);
    const ofName = entry ? this.#whyIgnored(entry, kind) : this.#whyMisspelt(name, kind);
    if (ofName) return this.context.warn("attribute", ofName, value.namePlace ?? value.place);
    const ofValue = entry && this.#whyWrong(entry, value.text, scheme);
    if (ofValue) this.context.warn("attribute", ofValue, value.place);
  }

  /** A name that resembles no known one is taken for the author's own. */
  #whyMisspelt(name: string, kind: ObjectKind): string | undefined {
    const fitting = [...this.#catalogue.values()].filter((each) =>
      LETTERS[kind].test(each.objects)
    );
    const meant = nearest(name, fitting.map(({ name }) => name));
    return meant && `"${name}" is not a known attribute; did you mean "${meant}"?`;
  }

  #whyIgnored(entry: CatalogueEntry, kind: ObjectKind): string | undefined {
    const { name, objects, engines, unsupported } = entry;
    if (unsupported) return `${name} is not supported: ${unsupported}`;
    if (!LETTERS[kind].test(objects)) {
      const owners = KINDS.filter((owner) => LETTERS[owner].test(objects));
      return `${name} has no effect on ${kind}s; it is for ${owners.join("s and ")}s`;
    }
    if (!engines || engines.includes(this.engine.replace(/\d$/, ""))) return undefined;
    return `${this.engine} ignores ${name}; it is for ${engines.join(", ")}`;
  }

  #whyWrong(entry: CatalogueEntry, text: string, scheme: string | undefined): string | undefined {
    const { name, values } = entry;
    if (name === "wrap") return whyNotWrap(text);
    if ("words" in values) return whyNotListed(name, text, values.words);
    switch (values.type) {
      case "boolean":
        return truthValue(text) === undefined
          ? `${name} is true or false, not "${text}"`
          : undefined;
      case "number":
      case "integer":
      case "inches":
        return leadingNumber(text) === undefined ? `${name} is a number, not "${text}"` : undefined;
      case "colours":
        return scheme === undefined ? undefined : this.#whyNotColors(text, scheme);
      case "cluster":
        return this.#whyNoCluster(name, text);
    }
  }

  #whyNotColors(text: string, scheme: string): string | undefined {
    const list = parseColorList(text);
    if (!list) return `the colour list "${text}" needs a fraction after ";"`;
    const isKnown = (name: string): boolean =>
      Boolean(svgKeywordColor(name) ?? parseColor(name, scheme)) ||
      (this.context.corrections.allows("css-color") && isCssColor(name));
    const unknown = list.colors.find(({ name }) => name && !isKnown(name));
    return unknown && describeUnknownColor(unknown.name, scheme);
  }

  #whyNoCluster(name: string, text: string): string | undefined {
    if (this.clusters.has(text)) {
      return this.graph.attributes.flag("compound") ? undefined : `${name} needs compound=true`;
    }
    const prefixed = `cluster_${text}`;
    return `${name}="${text}" is ignored: there is no such cluster` +
      suggestion(this.clusters.has(prefixed) ? prefixed : text, this.clusters);
  }
}

function whyNotListed(name: string, text: string, words: readonly string[]): string | undefined {
  const isBoolean = words.includes("true") && truthValue(text) !== undefined;
  if (isBoolean || words.includes(text)) return undefined;
  return `${name} cannot be "${text}"${suggestion(text, words) || `; use ${words.join(", ")}`}`;
}
