/** The grammar of DOT. Open subgraphs are kept on a stack, so nesting costs no call frames. */

import type { ObjectKind, Value } from "../model/attributes.ts";
import { DotError, type Place, type Warn } from "../model/diagnostics.ts";
import {
  type Assignments,
  byIndex,
  type EdgeEnd,
  GraphBuilder,
  Scope,
} from "../model/graph_builder.ts";
import type { Limits } from "../model/limits.ts";
import { isKeyword, Lexer, type Token, type TokenKind } from "./lexer.ts";

/** A pair of braces whose statements are being read. */
interface Body {
  readonly scope: Scope;
  readonly brace: Token;
  /** What the statement in progress has named so far, between its edge operators. */
  operands: (EdgeEnd[] | Scope)[];
  start: Place;
}

/** Reads the graphs of a text one at a time, so that an error leaves the earlier ones usable. */
export function* parseText(text: string, limits: Limits, warn: Warn): Generator<GraphBuilder> {
  const lexer = new Lexer(text, warn);
  for (let token = lexer.next(); token.kind !== "end"; token = lexer.next()) {
    yield new GraphParser(lexer, token, limits, warn).parse();
    lexer.skipAfterGraph();
  }
}

class GraphParser {
  readonly #lexer: Lexer;
  readonly #warn: Warn;
  readonly #builder: GraphBuilder;
  readonly #bodies: Body[] = [];
  #token: Token;

  constructor(lexer: Lexer, first: Token, limits: Limits, warn: Warn) {
    this.#lexer = lexer;
    this.#warn = warn;
    this.#token = first;
    const strict = this.#accept("strict");
    const directed = this.#accept("digraph");
    if (!directed) this.#expect("graph", '"graph" or "digraph"');
    const name = this.#optionalName();
    this.#builder = new GraphBuilder({ name, directed, strict, place: first }, limits, warn);
  }

  /** Reads up to the graph's closing brace, and no further. */
  parse(): GraphBuilder {
    this.#open(this.#builder.root);
    for (;;) {
      const body = this.#bodies.at(-1)!;
      if (!this.#at("}")) {
        this.#statement(body);
        continue;
      }
      this.#bodies.pop();
      const outer = this.#bodies.at(-1);
      if (!outer) return this.#builder;
      this.#advance();
      outer.operands.push(body.scope);
      this.#continueStatement(outer);
    }
  }

  #open(scope: Scope): void {
    const brace = this.#expect("{", '"{"');
    this.#bodies.push({ scope, brace, operands: [], start: brace });
  }

  #openSubgraph({ scope }: Body): void {
    const place = this.#token;
    const name = this.#accept("subgraph") ? this.#optionalName() : undefined;
    this.#open(this.#builder.subgraph(scope, name, place));
  }

  #statement(body: Body): void {
    const { kind } = body.start = this.#token;
    if (kind === "end") throw new DotError("syntax", 'this "{" is never closed', body.brace);
    if (kind === "graph" || kind === "node" || kind === "edge") return this.#defaults(body, kind);
    if (kind === "subgraph" || kind === "{") return this.#openSubgraph(body);
    const first = this.#value("a statement");
    if (this.#accept("=")) {
      const value = this.#value(`a value for ${first.text}`);
      this.#builder.setDefaults(body.scope, "graph", [[first.text, value]]);
      this.#accept(";");
    } else {
      body.operands.push(this.#nodeList(body, first));
      this.#continueStatement(body);
    }
  }

  #defaults(body: Body, kind: ObjectKind): void {
    const keyword = this.#advance();
    if (this.#atValue()) {
      const { place } = this.#value("a name");
      this.#expect("=", `"[" after "${keyword.text}"`);
      this.#warn("syntax", "attribute macros do not exist; the name is ignored", place);
    }
    if (!this.#at("[")) {
      const cause = `"${keyword.text}" is a keyword: follow it with "[", or quote it as a name`;
      throw new DotError("syntax", cause, keyword);
    }
    this.#builder.setDefaults(body.scope, kind, this.#attributeLists());
    this.#accept(";");
  }

  /** Goes on after an operand, until the statement ends or a subgraph opens. */
  #continueStatement(body: Body): void {
    while (this.#acceptEdgeOperator()) {
      if (this.#at("subgraph") || this.#at("{")) return this.#openSubgraph(body);
      body.operands.push(this.#nodeList(body, this.#value("a node or subgraph")));
    }
    const assignments = this.#attributeLists();
    const { scope, operands, start } = body;
    const [first] = operands;
    if (operands.length > 1) {
      this.#builder.connect(scope, operands.map(edgeEnds), assignments, start);
    } else if (first instanceof Scope) {
      if (assignments.length > 0) {
        this.#warn("syntax", "attributes after a subgraph are ignored; move them inside", start);
      }
      this.#builder.setNodeAttributes([], assignments);
    } else this.#builder.setNodeAttributes(first.map(({ node }) => node), assignments);
    body.operands = [];
    this.#accept(";");
  }

  #acceptEdgeOperator(): boolean {
    if (!this.#at("->") && !this.#at("--")) return false;
    const [keyword, operator] = this.#builder.root.directed ? ["digraph", "->"] : ["graph", "--"];
    const token = this.#advance();
    if (token.kind === operator) return true;
    const cause = `a ${keyword} joins its nodes with "${operator}", not "${token.text}"`;
    throw new DotError("syntax", cause, token);
  }

  #nodeList({ scope }: Body, first: Value): EdgeEnd[] {
    const ends: EdgeEnd[] = [];
    for (let name = first;; name = this.#value("a node")) {
      ends.push({ node: this.#builder.node(scope, name.text, name.place), port: this.#port() });
      if (!this.#accept(",")) return ends;
    }
  }

  #port(): Value | undefined {
    if (!this.#accept(":")) return undefined;
    const port = this.#value("a port");
    if (!this.#accept(":")) return port;
    return { ...port, html: false, text: `${port.text}:${this.#value("a compass point").text}` };
  }

  #attributeLists(): Assignments {
    const assignments: [string, Value][] = [];
    while (this.#accept("[")) {
      while (!this.#accept("]")) {
        const name = this.#value('an attribute or "]"').text;
        if (!this.#accept("=")) throw this.#unexpected(`"=" and a value after ${name}`);
        assignments.push([name, this.#value("a value")]);
        if (!this.#accept(",")) this.#accept(";");
      }
    }
    return assignments;
  }

  #optionalName(): string | undefined {
    return this.#atValue() ? this.#value("a name").text : undefined;
  }

  /** A word, or strings joined by `+`. */
  #value(expected: string): Value {
    if (!this.#atValue()) throw this.#unexpected(expected);
    const place = this.#advance();
    let { text } = place;
    let html = place.kind === "html";
    while (place.kind !== "word" && this.#accept("+")) {
      if (!this.#at("quoted") && !this.#at("html")) throw this.#unexpected('a string after "+"');
      text += this.#advance().text;
      html = false;
    }
    return { text, html, rootDefault: false, place };
  }

  #atValue(): boolean {
    return this.#at("word") || this.#at("quoted") || this.#at("html");
  }

  #at(kind: TokenKind): boolean {
    return this.#token.kind === kind;
  }

  #advance(): Token {
    const token = this.#token;
    this.#token = this.#lexer.next();
    return token;
  }

  #accept(kind: TokenKind): boolean {
    if (!this.#at(kind)) return false;
    this.#advance();
    return true;
  }

  #expect(kind: TokenKind, expected: string): Token {
    if (!this.#at(kind)) throw this.#unexpected(expected);
    return this.#advance();
  }

  #unexpected(expected: string): DotError {
    return new DotError(
      "syntax",
      `expected ${expected}, found ${describe(this.#token)}`,
      this.#token,
    );
  }
}

/** A subgraph stands for the nodes that it has when the statement ends. */
function edgeEnds(operand: EdgeEnd[] | Scope): EdgeEnd[] {
  if (!(operand instanceof Scope)) return operand;
  return operand.nodes.toSorted(byIndex).map((node) => ({ node, port: undefined }));
}

function describe({ kind, text }: Token): string {
  if (kind === "end") return "the end of the input";
  const shown = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return isKeyword(kind) ? `the keyword ${shown}` : shown;
}
