/** The grammar of DOT. Open subgraphs are kept on a stack, so nesting costs no call frames. */

import type { Context } from "../model/context.ts";
import { DotError, type Place } from "../model/diagnostics.ts";
import type { ObjectKind, Value } from "../model/source/attributes.ts";
import {
  type Assignments,
  byIndex,
  type EdgeEnd,
  GraphBuilder,
} from "../model/source/graph_builder.ts";
import { Scope } from "../model/source/scope.ts";
import { commaHint, languageHint } from "./hints.ts";
import { isKeyword, Lexer, type Token, type TokenKind } from "./lexer.ts";

/** A pair of braces whose statements are being read. */
interface Body {
  readonly scope: Scope;
  readonly brace: Token;
  /** What the statement in progress has named so far, between its edge operators. */
  operands: (EdgeEnd[] | Scope)[];
  start: Place;
}

export interface Reading extends Pick<Context, "limits" | "warn" | "meter" | "corrections"> {
  /** Takes the syntax errors within a graph, after each of which reading goes on. */
  readonly onError?: (error: DotError) => void;
  /** Runs on each graph before its first statement. */
  readonly prepare?: (builder: GraphBuilder) => void;
  /** Whether what follows the first graph is left unread. */
  readonly firstOnly?: boolean;
}

/** A token costs about as much as this many turns of a layout's inner loop. */
const STEPS_PER_TOKEN = 50;

const UNREADABLE: Token = { kind: "word", text: "", line: 0, column: 0 };

/** Reads the graphs of a text one at a time, so that an error leaves the earlier ones usable. */
export function* parseText(text: string, reading: Reading): Generator<GraphBuilder> {
  const language = languageHint(text);
  if (language) throw new DotError("syntax", language, { line: 1, column: 1 });
  const lexer = new Lexer(text, reading);
  for (let token = lexer.next(); token.kind !== "end"; token = lexer.next()) {
    yield new GraphParser(lexer, token, reading).parse();
    if (reading.firstOnly) return;
    lexer.skipAfterGraph();
  }
}

class GraphParser {
  readonly #lexer: Lexer;
  readonly #reading: Reading;
  readonly #builder: GraphBuilder;
  readonly #bodies: Body[] = [];
  #token: Token;
  #isInBrackets = false;

  constructor(lexer: Lexer, first: Token, reading: Reading) {
    this.#lexer = lexer;
    this.#reading = reading;
    this.#token = first;
    const strict = this.#accept("strict");
    const directed = this.#accept("digraph");
    if (!directed) this.#expect("graph", '"graph" or "digraph"');
    const header = { name: this.#optionalName(), directed, strict, place: first };
    this.#builder = new GraphBuilder(header, reading.limits, reading.warn);
    reading.prepare?.(this.#builder);
  }

  /** Reads up to the graph's closing brace, and no further. */
  parse(): GraphBuilder {
    const { onError } = this.#reading;
    this.#open(this.#builder.root);
    while (this.#bodies.length > 0) {
      try {
        this.#step(this.#bodies.at(-1)!);
      } catch (error) {
        if (!onError || !(error instanceof DotError) || error.code !== "syntax") throw error;
        onError(error);
        this.#skipStatement(error.line!);
      }
    }
    return this.#builder;
  }

  #step(body: Body): void {
    if (this.#token === body.brace) return void this.#advance();
    if (!this.#at("}")) return this.#statement(body);
    this.#bodies.pop();
    const outer = this.#bodies.at(-1);
    if (!outer) return;
    this.#advance();
    outer.operands.push(body.scope);
    this.#continueStatement(outer);
  }

  /** After an error, moves to where the next statement is likely to start. */
  #skipStatement(line: number): void {
    const isDone = ({ kind, line: tokenLine }: Token): boolean =>
      kind === "end" || kind === "{" || kind === "}" || (tokenLine > line && !this.#isInBrackets);
    while (!isDone(this.#token)) {
      const passed = this.#token.kind;
      if (passed === "[" || passed === "]") this.#isInBrackets = passed === "[";
      this.#token = this.#nextReadable();
      if (passed === ";" && !this.#isInBrackets) break;
    }
    this.#isInBrackets = false;
    // What is open at the end may have been closed within whatever went wrong.
    if (this.#at("end")) this.#bodies.length = 0;
    else this.#bodies.at(-1)!.operands = [];
  }

  #nextReadable(): Token {
    for (;;) {
      this.#reading.meter.spend(STEPS_PER_TOKEN);
      try {
        return this.#lexer.next();
      } catch (error) {
        if (!(error instanceof DotError)) throw error;
      }
    }
  }

  #open(scope: Scope): void {
    const brace = this.#token;
    if (!this.#at("{")) throw this.#unexpected('"{"');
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
      const value = this.#value(`a value for ${first.text}`, first.place);
      this.#builder.setDefaults(body.scope, "graph", [[first.text, value]]);
      if (this.#at(",")) throw this.#commaAfter(value);
      this.#accept(";");
    } else {
      body.operands.push(this.#nodeList(body, first));
      this.#continueStatement(body);
    }
  }

  #commaAfter(value: Value): DotError {
    const comma = this.#advance();
    const cause = commaHint(value.text, this.#token.text) ?? 'expected a statement, found ","';
    return new DotError("syntax", cause, comma);
  }

  #defaults(body: Body, kind: ObjectKind): void {
    const keyword = this.#advance();
    if (this.#atValue()) {
      const { place } = this.#value("a name");
      this.#expect("=", `"[" after "${keyword.text}"`);
      this.#reading.warn("syntax", "attribute macros do not exist; the name is ignored", place);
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
      const before = this.#builder.root.edges.length;
      this.#builder.connect(scope, operands.map(edgeEnds), assignments, start);
      this.#reading.meter.spend(STEPS_PER_TOKEN * (this.#builder.root.edges.length - before));
    } else if (first instanceof Scope) {
      if (assignments.length > 0) {
        this.#reading.warn(
          "syntax",
          "attributes after a subgraph are ignored; move them inside",
          start,
        );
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
    const cause = `a ${keyword} joins its nodes with "${operator}", not "${token.text}"; ` +
      `change that, or make it a ${keyword === "graph" ? "digraph" : "graph"}`;
    const error = new DotError("syntax", cause, token);
    if (!this.#reading.onError) throw error;
    this.#reading.onError(error);
    return true;
  }

  #nodeList({ scope }: Body, first: Value): EdgeEnd[] {
    const ends = [this.#edgeEnd(scope, first)];
    while (this.#accept(",")) ends.push(this.#edgeEnd(scope, this.#value("a node")));
    return ends;
  }

  #edgeEnd(scope: Scope, { text, place }: Value): EdgeEnd {
    return { node: this.#builder.node(scope, text, place), port: this.#port() };
  }

  #port(): Value | undefined {
    if (!this.#accept(":")) return undefined;
    const port = this.#value("a port");
    if (!this.#accept(":")) return port;
    return { ...port, html: false, text: `${port.text}:${this.#value("a compass point").text}` };
  }

  #attributeLists(): Assignments {
    const assignments: [string, Value][] = [];
    while (this.#at("[")) {
      this.#isInBrackets = true;
      const bracket = this.#advance();
      while (!this.#at("]")) {
        if (this.#at("}") || this.#at("end")) {
          throw new DotError("syntax", 'this "[" is never closed', bracket);
        }
        const { text: name, place } = this.#value('an attribute or "]"');
        if (!this.#accept("=")) {
          const cause = commaHint(assignments.at(-1)?.[1].text ?? "", name);
          if (cause) throw new DotError("syntax", cause, place);
          throw this.#unexpected(`"=" and a value after ${name}`);
        }
        assignments.push([name, this.#value("a value", place)]);
        if (!this.#accept(",")) this.#accept(";");
      }
      this.#isInBrackets = false;
      this.#advance();
    }
    return assignments;
  }

  #optionalName(): string | undefined {
    return this.#atValue() ? this.#value("a name").text : undefined;
  }

  /** A word, or strings joined by `+`. */
  #value(expected: string, namePlace?: Place): Value {
    if (!this.#atValue()) {
      const isName = isKeyword(this.#token.kind);
      throw this.#unexpected(expected, isName ? "put it in quotes to use it as a name" : undefined);
    }
    const place = this.#advance();
    let { text } = place;
    let html = place.kind === "html";
    while (place.kind !== "word" && this.#accept("+")) {
      if (!this.#at("quoted") && !this.#at("html")) throw this.#unexpected('a string after "+"');
      text += this.#advance().text;
      html = false;
    }
    return { text, html, rootDefault: false, place, namePlace };
  }

  #atValue(): boolean {
    return this.#at("word") || this.#at("quoted") || this.#at("html");
  }

  #at(kind: TokenKind): boolean {
    return this.#token.kind === kind;
  }

  #advance(): Token {
    const token = this.#token;
    this.#reading.meter.spend(STEPS_PER_TOKEN);
    // If the lexer throws, recovery must not take the token that was just passed for the next.
    this.#token = UNREADABLE;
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

  #unexpected(expected: string, remedy?: string): DotError {
    const { pasted } = this.#lexer;
    const hint = remedy ?? (pasted?.line === this.#token.line ? pasted.hint : undefined);
    const cause = `expected ${expected}, found ${describe(this.#token)}`;
    return new DotError("syntax", hint ? `${cause}; ${hint}` : cause, this.#token);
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
