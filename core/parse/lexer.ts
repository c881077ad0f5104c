/** Splits DOT text into tokens, as cgraph's scanner does. */

import type { Context } from "../model/context.ts";
import type { Corrections } from "../model/corrections.ts";
import { DotError, type Place, type Warn } from "../model/diagnostics.ts";
import { pastingHint } from "./hints.ts";
import { describeCharacter, isStraySpace, straySpaces } from "./stray_spaces.ts";

const KEYWORDS = ["graph", "digraph", "subgraph", "node", "edge", "strict"] as const;

export type Keyword = typeof KEYWORDS[number];
type Punctuation = "{" | "}" | "[" | "]" | ";" | "," | ":" | "=" | "+";
export type TokenKind = Keyword | Punctuation | "->" | "--" | "word" | "quoted" | "html" | "end";

export interface Token extends Place {
  readonly kind: TokenKind;
  /** A string's text is given without its delimiters. */
  readonly text: string;
}

export function isKeyword(word: string): word is Keyword {
  return (KEYWORDS as readonly string[]).includes(word);
}

function isPunctuation(character: string): character is Punctuation {
  return "{}[];,:=+".includes(character);
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** Everything beyond ASCII is a letter. */
function isLetter(code: number): boolean {
  return (code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a) || code === 0x5f ||
    code >= 0x80;
}

const MOST_WORDS = 8191;

/** How much of what follows a word is looked at, to tell what its spaces mean. */
const LOOK_AHEAD = 80;

const NUMERAL = /-?(?:\d+(?:\.\d*)?|\.\d+)/y;

/** After throwing, it has moved past what it could not read. */
export class Lexer {
  /** What the latest line with pasted characters in a bare name seems to suffer from. */
  pasted: { readonly line: number; readonly hint: string } | undefined;
  /** What would open again the string or comment that the text has ended within. */
  unclosed = "";
  readonly #text: string;
  readonly #warn: Warn;
  readonly #corrections: Corrections;
  /** Words met before, by a hash of their characters. A later one simply takes the place. */
  readonly #words: string[];
  #lastKind: TokenKind = "end";
  #offset = 0;
  #line = 1;
  #lineStart = 0;
  #lineEnd: number;

  constructor(text: string, { warn, corrections }: Pick<Context, "warn" | "corrections">) {
    this.#text = text;
    this.#warn = warn;
    this.#corrections = corrections;
    this.#lineEnd = this.#endOfLine(0);
    this.#words = new Array(Math.min(16 + (text.length >> 4), MOST_WORDS)).fill("");
  }

  /** How much of the text has been passed. */
  get offset(): number {
    return this.#offset;
  }

  next(): Token {
    let token = this.#read();
    while (!token) token = this.#read();
    return token;
  }

  /** Moves past the next brace outside strings and comments, whatever else is in the way. */
  nextBrace(): "{" | "}" | undefined {
    try {
      for (this.#skipBlanks(); this.#offset < this.#text.length; this.#skipBlanks()) {
        const character = this.#text[this.#offset];
        if (character === '"') this.#quoted();
        else if (character === "<") this.#html();
        else this.#offset++;
        if (character === "{" || character === "}") return character;
      }
    } catch (error) {
      if (!this.unclosed) throw error;
    }
  }

  /** Nothing if what looked like a word was only space. */
  #read(): Token | undefined {
    this.#skipBlanks();
    const text = this.#text;
    const start = this.#offset;
    if (start >= text.length) return this.#token("end", "", start);
    const character = text[start];
    if (isLetter(text.charCodeAt(start))) return this.#word();
    if (character === '"') return this.#quoted();
    if (character === "<") return this.#html();
    if (isPunctuation(character)) return this.#token(character, character, start + 1);
    if (text.startsWith("->", start)) return this.#token("->", "->", start + 2);
    if (text.startsWith("--", start)) return this.#token("--", "--", start + 2);
    return this.#numeral();
  }

  /**
   * Graphviz reads by lines and forgets the rest of the one on which a graph ends, so files with
   * a stray `;` or `}` there are common. Unlike it, we keep a graph that starts on that line.
   */
  skipAfterGraph(): void {
    const rest = this.#text.slice(this.#offset, this.#endOfLine(this.#offset));
    this.#offset += /^[ \t\r;]*/.exec(rest)![0].length;
    if (/^[ \t\r;]*(?:$|#|\/[/*]|(?:strict|graph|digraph)\b)/i.test(rest)) return;
    this.#warn("syntax", "text after the graph's closing brace is ignored", this.#place());
    this.#offset = this.#endOfLine(this.#offset);
  }

  #skipBlanks(): void {
    const text = this.#text;
    for (;;) {
      const code = text.charCodeAt(this.#offset);
      if (code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0d) this.#offset++;
      else if (code === 0x23) this.#offset = this.#endOfLine(this.#offset);
      else if (code !== 0x2f) return;
      else if (text[this.#offset + 1] === "/") this.#offset = this.#endOfLine(this.#offset);
      else if (text[this.#offset + 1] === "*") this.#skipBlockComment();
      else return;
    }
  }

  #skipBlockComment(): void {
    const end = this.#text.indexOf("*/", this.#offset + 2);
    if (end < 0) throw this.#neverClosed("/*", 'this comment is never closed with "*/"');
    this.#offset = end + 2;
  }

  #word(): Token | undefined {
    const text = this.#text;
    let end = this.#offset + 1;
    let allBits = text.charCodeAt(this.#offset);
    for (let code = text.charCodeAt(end); isLetter(code) || isDigit(code);) {
      allBits |= code;
      code = text.charCodeAt(++end);
    }
    return allBits < 0x80 ? this.#wordToken(end) : this.#wordBeyondAscii(end);
  }

  #wordBeyondAscii(end: number): Token | undefined {
    const text = this.#text;
    const start = this.#offset;
    const setting = { before: this.#lastKind, after: text.slice(end, end + LOOK_AHEAD) };
    const spaces = this.#corrections.allows("stray-character")
      ? straySpaces(text.slice(start, end), setting)
      : undefined;
    if (spaces?.from === 0) {
      const message = `${describeCharacter(text[start])} is read as a space, not as a letter`;
      this.#corrections.report("stray-character", message, this.#place());
      this.#offset += spaces.to;
      return undefined;
    }
    const token = this.#wordToken(spaces ? start + spaces.from : end);
    this.#notePasting(token);
    return token;
  }

  #wordToken(end: number): Token {
    const word = this.#wordUpTo(end);
    const lower = word.length >= 4 && word.length <= 8 ? word.toLowerCase() : "";
    return this.#token(isKeyword(lower) ? lower : "word", word, end);
  }

  /** Reuses an equal string, since looking up a new one in a map is several times slower. */
  #wordUpTo(end: number): string {
    const text = this.#text;
    const start = this.#offset;
    let hash = 0;
    for (let at = start; at < end; at++) {
      hash = (Math.imul(hash, 31) + text.charCodeAt(at)) & 0x3fffffff;
    }
    const slot = hash % this.#words.length;
    const known = this.#words[slot];
    let isKnown = known.length === end - start;
    for (let i = 0; isKnown && i < known.length; i++) {
      isKnown = known.charCodeAt(i) === text.charCodeAt(start + i);
    }
    return isKnown ? known : this.#words[slot] = text.slice(start, end);
  }

  #notePasting(word: Token): void {
    const hint = pastingHint(word.text);
    if (!hint) return;
    this.pasted = { line: word.line, hint };
    this.#warn("syntax", `${JSON.stringify(word.text)} is read as one name: ${hint}`, word);
  }

  #numeral(): Token {
    const text = this.#text;
    const start = NUMERAL.lastIndex = this.#offset;
    if (!NUMERAL.test(text)) throw this.#strayCharacter();
    const end = NUMERAL.lastIndex;
    const touchesName = (isLetter(text.charCodeAt(end)) && !this.#isSpaceAt(end)) ||
      text[end] === "." ||
      (!isDigit(text.charCodeAt(start)) && /\w/.test(text.charAt(start - 1)));
    if (touchesName) {
      const cause = `${this.#runAround(start)} is read as several names; put it in quotes`;
      this.#warn("syntax", cause, this.#place());
    }
    return this.#token("word", this.#wordUpTo(end), end);
  }

  #isSpaceAt(offset: number): boolean {
    return this.#corrections.allows("stray-character") && isStraySpace(this.#text[offset]);
  }

  #strayCharacter(): DotError {
    const start = this.#offset;
    const character = this.#text[start];
    const isInName = /^[\w\x80-\uffff][-./]/.test(this.#text.slice(start - 1, start + 1));
    const remedy = this.#text.startsWith("```", start)
      ? "remove the Markdown fence"
      : character === "'"
      ? 'strings take double quotes (")'
      : character < " "
      ? "delete this control character"
      : isInName
      ? `write ${this.#runAround(start)} in quotes`
      : "put a name or value with it in quotes";
    return this.#error(`unexpected character ${JSON.stringify(character)}; ${remedy}`, start + 1);
  }

  /** In quotes: what was probably meant as one name. */
  #runAround(offset: number): string {
    const before = this.#text.slice(Math.max(offset - 40, 0), offset);
    const after = this.#text.slice(offset, offset + 40);
    const [start] = /(?:[\w./\x80-\uffff]|(?<!-)-(?!-))*$/.exec(before)!;
    const [rest] = /^(?:[\w./\x80-\uffff]|-(?![->]))*/.exec(after)!;
    return JSON.stringify(start + rest);
  }

  #quoted(): Token {
    const text = this.#text;
    let escaped = false;
    let end = this.#offset + 1;
    for (; text.charCodeAt(end) !== 0x22; end++) {
      if (end >= text.length) {
        throw this.#neverClosed('"', "this string is never closed with a quote");
      }
      if (text.charCodeAt(end) === 0x5c) {
        escaped = true;
        end++;
      }
    }
    const body = this.#withUnixLineEnds(text.slice(this.#offset + 1, end));
    if (body.includes("\r\n")) {
      const cause =
        "this string holds a Windows line end (CRLF): its carriage return stays in the " +
        "text, and a backslash before it joins no lines";
      this.#warn("syntax", cause, this.#place());
    }
    if (escaped && /(?<!\\)\\[ \t]+\r?\n/.test(body)) {
      const cause = "a backslash in this string joins no lines, because spaces follow it";
      this.#warn("syntax", cause, this.#place());
    }
    return this.#token("quoted", escaped ? unescape(body) : body, end + 1);
  }

  #html(): Token {
    const text = this.#text;
    let end = this.#offset + 1;
    for (let depth = 1; depth > 0; end++) {
      if (end >= text.length) {
        throw this.#neverClosed("<".repeat(depth), 'this HTML string is never closed with ">"');
      }
      const code = text.charCodeAt(end);
      if (code === 0x3c) depth++;
      else if (code === 0x3e) depth--;
    }
    return this.#token("html", this.#withUnixLineEnds(text.slice(this.#offset + 1, end - 1)), end);
  }

  /** Only within a string does a carriage return count. */
  #withUnixLineEnds(body: string): string {
    if (!body.includes("\r\n") || !this.#corrections.allows("line-ends")) return body;
    const message = "the Windows line ends (CRLF) in this string are read as line feeds";
    this.#corrections.report("line-ends", message, this.#place());
    return body.replaceAll("\r\n", "\n");
  }

  /** Makes the token that starts at the current offset, and moves past it. */
  #token(kind: TokenKind, text: string, end: number): Token {
    this.#countLines();
    const token = { kind, text, line: this.#line, column: this.#offset - this.#lineStart + 1 };
    this.#offset = end;
    this.#lastKind = kind;
    return token;
  }

  #countLines(): void {
    while (this.#offset > this.#lineEnd) {
      this.#line++;
      this.#lineStart = this.#lineEnd + 1;
      this.#lineEnd = this.#endOfLine(this.#lineStart);
    }
  }

  #endOfLine(from: number): number {
    const end = this.#text.indexOf("\n", from);
    return end < 0 ? this.#text.length : end;
  }

  #place(): Place {
    this.#countLines();
    return { line: this.#line, column: this.#offset - this.#lineStart + 1 };
  }

  #neverClosed(opening: string, cause: string): DotError {
    this.unclosed = opening;
    return this.#error(cause, Infinity);
  }

  #error(cause: string, resumeAt: number): DotError {
    const error = new DotError("syntax", cause, this.#place());
    this.#offset = Math.min(resumeAt, this.#text.length);
    return error;
  }
}

/** DOT itself escapes only quotes and line ends. Other pairs, `\\` too, are left for labels. */
function unescape(body: string): string {
  return body.replace(/\\["\n\\]/g, (pair) => pair === '\\"' ? '"' : pair === "\\\n" ? "" : pair);
}
