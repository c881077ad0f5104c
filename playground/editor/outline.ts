/** What each word of a text is, found without a parse, so that it works on half-written text. */

import { NO_CORRECTIONS } from "../../core/model/corrections.ts";
import type { ObjectKind } from "../../core/model/source/attributes.ts";
import { Lexer, type TokenKind } from "../../core/parse/lexer.ts";

/** Offsets in the text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export type Owner = ObjectKind | "subgraph";

export type Word =
  & Span
  & { readonly text: string }
  & (
    /** `opens` is the graph whose statement it starts: there it may yet become an attribute's name. */
    | { readonly role: "node"; readonly opens: Owner | undefined; readonly hasAttributes: boolean }
    | { readonly role: "name"; readonly owner: Owner }
    | { readonly role: "value"; readonly owner: Owner; readonly name: string }
  );

export interface Outline {
  /** Whether there is nothing but space and comments. */
  readonly isBlank: boolean;
  /** Of the first graph, which is the one that is drawn. */
  readonly words: readonly Word[];
}

interface Token extends Span {
  readonly kind: TokenKind | "unreadable";
  readonly text: string;
}

const IDENTIFIERS = ["word", "quoted", "html"];

export function outlineOf(text: string): Outline {
  const tokens = readTokens(text);
  const words: Word[] = [];
  const kindAt = (index: number): string => tokens[index]?.kind ?? "";
  const isOperator = (index: number): boolean => ["->", "--"].includes(kindAt(index));
  /** For each open brace, whether it is an end of an edge. */
  const braces: boolean[] = [];
  let isEdge = false;
  let listOwner: Owner | undefined;

  for (const [index, { kind, ...word }] of tokens.entries()) {
    const [before, after] = [kindAt(index - 1), kindAt(index + 1)];
    const scope: Owner = braces.length > 1 ? "subgraph" : "graph";
    if (kind === "{") {
      const start = before === "subgraph" ? 1 : kindAt(index - 2) === "subgraph" ? 2 : 0;
      braces.push(isOperator(index - start - 1));
    } else if (kind === "}") {
      [isEdge, listOwner] = [braces.pop() ?? false, undefined];
      if (braces.length === 0) break;
    } else if (kind === "[") {
      const isOfEdges = before === "edge" || (isEdge && before !== "node");
      listOwner = before === "graph" ? scope : isOfEdges ? "edge" : "node";
    } else if (kind === "]") listOwner = undefined;
    else if (!IDENTIFIERS.includes(kind) || braces.length === 0) continue;
    else if (before === "=") {
      words.push({
        ...word,
        role: "value",
        owner: listOwner ?? scope,
        name: tokens[index - 2].text,
      });
    } else if (listOwner || after === "=") {
      words.push({ ...word, role: "name", owner: listOwner ?? scope });
    } else if (before !== ":" && before !== "subgraph") {
      if (before !== ",") isEdge = isOperator(index - 1);
      const opens = isEdge || before === "," ? undefined : scope;
      words.push({ ...word, role: "node", opens, hasAttributes: !isEdge && after === "[" });
    }
  }
  return { isBlank: tokens.length === 0, words };
}

/** The value of the graph's `layout`, which overrules the choice of engine. */
export function statedEngine({ words }: Outline): Word | undefined {
  const stated = words.findLast((word) =>
    word.role === "value" && word.owner === "graph" && word.name === "layout"
  );
  return stated?.text ? stated : undefined;
}

/** Where a node is given its attributes, or else where it is first named. */
export function homeOf(node: string, { words }: Outline): Span | undefined {
  const mentions = words.flatMap((word) => word.role === "node" && word.text === node ? word : []);
  return mentions.find(({ hasAttributes }) => hasAttributes) ?? mentions[0];
}

export function nodesWithin({ from, to }: Span, { words }: Outline): string[] {
  return words.filter((word) => word.role === "node" && word.from <= to && word.to >= from)
    .map(({ text }) => text);
}

/** Strings that are joined by `+` come as one. */
function readTokens(source: string): Token[] {
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  const lexer = new Lexer(source, { warn() {}, corrections: NO_CORRECTIONS });
  const tokens: Token[] = [];
  while (!lexer.unclosed) {
    try {
      const { kind, text, line, column } = lexer.next();
      if (kind === "end") break;
      const token = { kind, text, from: lineStarts[line - 1] + column - 1, to: lexer.offset };
      const [left] = kind === "quoted" && tokens.at(-1)?.kind === "+" ? tokens.splice(-2) : [];
      tokens.push(left ? { ...token, from: left.from, text: left.text + text } : token);
    } catch {
      tokens.push({ kind: "unreadable", text: "", from: lexer.offset, to: lexer.offset });
    }
  }
  return tokens;
}
