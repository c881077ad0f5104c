/** What a screen reader says of the picture. It holds only what is visible. */

import type { TextSpan } from "../../../../core/model/drawn/text.ts";
import type { SourceGraph, SourceNode } from "../../../../core/model/source/source_graph.ts";
import { escapeText } from "../../xml.ts";
import type { Subject } from "../../../subject.ts";

export class Description {
  /** The texts of everything that was painted, by what it stands for. */
  readonly #texts = new Map<Subject["source"], string>();
  readonly #graph: SourceGraph;
  #current: Subject["source"];
  #lastSpan: TextSpan | undefined;

  constructor(graph: SourceGraph) {
    this.#graph = this.#current = graph;
  }

  begin({ source }: Subject): void {
    this.#texts.set(this.#current = source, "");
    this.#lastSpan = undefined;
  }

  /** Wrapped text is read as it was written, since a break need not stand for a space. */
  add(span: TextSpan): void {
    if (span.whole && span.whole === this.#lastSpan) return;
    const { text } = this.#lastSpan = span.whole ?? span;
    this.#texts.set(this.#current, `${this.#texts.get(this.#current)} ${text.trim()}`);
  }

  /** The attributes of the `svg` element. An image hides its content, links included. */
  attributes(hasLinks: boolean): string {
    const { givenName, directed } = this.#graph;
    const name = this.#textOf(this.#graph) || givenName?.trim() ||
      (directed ? "Directed graph" : "Graph");
    return ` role="${hasLinks ? "group" : "img"}" aria-label="${escapeText(name)}"`;
  }

  element(): string {
    const { nodes, edges, directed } = this.#graph;
    const isShown = (source: Subject["source"]): boolean => this.#texts.has(source);
    const nameOf = (node: SourceNode): string => this.#textOf(node) || node.givenName;
    const connections = edges.filter(isShown).map((edge) => {
      const label = this.#textOf(edge);
      // A long label is read once, among the nodes, and not again for each of its edges.
      const ends = [edge.tail, edge.head].map((node) =>
        nameOf(node).replace(/^(.{40}).+/su, "$1…")
      );
      return ends.join(directed ? " to " : " and ") + (label && `: ${label}`);
    });
    const text = sentence("node", nodes.filter(isShown).map(nameOf)) + " " +
      sentence("edge", connections);
    return `<desc>${escapeText(text)}</desc>\n`;
  }

  #textOf(source: Subject["source"]): string {
    return this.#texts.get(source)?.trim() ?? "";
  }
}

/** Names each link that has no label or tooltip by its address. */
export function nameLinks(markup: string): string {
  return markup.replace(/<a xlink:href=("[^"]*")(?! xlink:title)/g, '$& role="link" aria-label=$1');
}

function sentence(noun: string, items: readonly string[]): string {
  const { length } = items;
  return `${length} ${noun}${length === 1 ? "" : "s"}${length ? ": " : ""}${items.join("; ")}.`;
}
