/** Reads the text of an HTML-like label as XML content, which must be well-formed. */

import { DotError } from "../../model/diagnostics.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import type { Value } from "../../model/source/attributes.ts";
import { placeWithin } from "../sizing.ts";
import { namedCharacter } from "../text/entities.ts";

export interface XmlElement {
  readonly kind: "element";
  /** In capitals. */
  readonly name: string;
  /** Where the start tag begins in the label. */
  readonly offset: number;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: XmlNode[];
  /** Whether it was written as one tag, such as `<BR/>`. */
  readonly selfClosing: boolean;
}

/** All the text between two tags, without control characters. It is never empty. */
export interface XmlText {
  readonly kind: "text";
  readonly offset: number;
  text: string;
}

export type XmlNode = XmlElement | XmlText;

const NAME = /[a-zA-Z_:\xc0-\ufffd][\w:.\xb7\xc0-\ufffd-]*/y;
const SPACE = /[ \t\r\n]*/y;
const ATTRIBUTE_VALUE = /[ \t\r\n]*=[ \t\r\n]*(?:"[^"<]*"|'[^'<]*')/y;
const REFERENCE = /&(?:#x([\da-fA-F]+);|#(\d+);|(\w+);)?/g;
const FORBIDDEN_CHARACTER = /[^\t\n\r -\ufffd]/;
const XML_ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
};

export function labelError(label: Value, offset: number, cause: string): DotError {
  return new DotError("label", `in an HTML-like label, ${cause}`, placeWithin(label, offset));
}

/** The top-level text and elements of a label. Comments and instructions are left out. */
export function parseXml(label: Value, limits: Limits): XmlNode[] {
  return new XmlReader(label, limits).read();
}

class XmlReader {
  readonly #label: Value;
  readonly #limits: Limits;
  #position = 0;
  readonly #roots: XmlNode[] = [];
  /** Elements that await their end tag, which must spell the name in the same case. */
  readonly #open: { element: XmlElement; spelling: string }[] = [];

  constructor(label: Value, limits: Limits) {
    this.#label = label;
    this.#limits = limits;
  }

  read(): XmlNode[] {
    const { text } = this.#label;
    const forbidden = text.search(FORBIDDEN_CHARACTER);
    if (forbidden >= 0) this.#fail("a control character is not allowed", forbidden);
    while (this.#position < text.length) {
      const start = this.#position;
      if (!this.#skip("<")) this.#readText();
      else if (this.#skip("/")) this.#readEndTag(start);
      else if (this.#skip("!--")) this.#readComment(start);
      else if (this.#skip("![CDATA[")) this.#addText(this.#readUntil("]]>", start), start);
      else if (this.#skip("?")) this.#readInstruction(start);
      else this.#readStartTag(start);
    }
    const unclosed = this.#open.at(-1);
    if (unclosed) this.#fail(`<${unclosed.spelling}> is never closed`, unclosed.element.offset);
    return this.#roots;
  }

  #readStartTag(offset: number): void {
    const spelling = this.#match(NAME) || this.#fail('"<" starts no tag; write it as &lt;', offset);
    const attributes = new Map<string, string>();
    for (let name; this.#match(SPACE) && (name = this.#match(NAME));) {
      if (attributes.has(name)) this.#fail(`<${spelling}> has the attribute ${name} twice`, offset);
      attributes.set(name, this.#readAttributeValue(name));
    }
    const selfClosing = this.#skip("/");
    if (!this.#skip(">")) this.#fail(`expected ">" to end the tag <${spelling}>`);
    const name = spelling.toUpperCase();
    const element: XmlElement = {
      kind: "element",
      name,
      offset,
      attributes,
      children: [],
      selfClosing,
    };
    this.#siblings().push(element);
    if (selfClosing) return;
    this.#open.push({ element, spelling });
    // A table nests by three elements: itself, a row and a cell.
    const depth = Math.ceil(this.#open.length / 3);
    enforceLimit(this.#limits, "nesting", depth, "nested tables", this.#label.place);
  }

  #readAttributeValue(name: string): string {
    const start = this.#position;
    const written = this.#match(ATTRIBUTE_VALUE) ||
      this.#fail(`the attribute ${name} needs a value in quotes, without "<"`);
    const valueStart = written.search(/["']/) + 1;
    const value = written.slice(valueStart, -1).replace(/\r\n|[\t\r\n]/g, " ");
    return this.#decode(value, start + valueStart, false);
  }

  #readEndTag(offset: number): void {
    const spelling = this.#match(NAME);
    this.#match(SPACE);
    if (!this.#skip(">")) this.#fail(`expected ">" to end the tag </${spelling}>`);
    const expected = this.#open.pop()?.spelling ??
      this.#fail(`</${spelling}> closes nothing`, offset);
    if (spelling !== expected) this.#fail(`expected </${expected}>, not </${spelling}>`, offset);
  }

  #readComment(offset: number): void {
    this.#readUntil("--", offset);
    if (!this.#skip(">")) this.#fail('a comment cannot hold "--"', this.#position - 2);
  }

  #readInstruction(offset: number): void {
    const target = this.#match(NAME);
    if (/^(xml)?$/i.test(target)) this.#fail(`<?${target} is not allowed`, offset);
    this.#readUntil("?>", offset);
  }

  #readText(): void {
    const start = this.#position;
    const end = this.#label.text.indexOf("<", start);
    this.#position = end < 0 ? this.#label.text.length : end;
    this.#addText(this.#decode(this.#label.text.slice(start, this.#position), start, true), start);
  }

  #addText(written: string, offset: number): void {
    const text = written.replace(/[\t\r\n]+/g, "");
    if (!text) return;
    const siblings = this.#siblings();
    const last = siblings.at(-1);
    if (last?.kind === "text") last.text += text;
    else siblings.push({ kind: "text", offset, text });
  }

  /** Replaces character references. HTML's named characters are known only between tags. */
  #decode(text: string, offset: number, betweenTags: boolean): string {
    if (!text.includes("&")) return text;
    return text.replace(REFERENCE, (written, hexadecimal, decimal, name, at: number) => {
      if (written === "&") this.#fail('"&" starts no entity; write it as &amp;', offset + at);
      const character = !name
        ? numberedCharacter(hexadecimal ? parseInt(hexadecimal, 16) : Number(decimal))
        : Object.hasOwn(XML_ENTITIES, name)
        ? XML_ENTITIES[name]
        : betweenTags && namedCharacter(name);
      return character || this.#fail(`${written} is not a known character here`, offset + at);
    });
  }

  #siblings(): XmlNode[] {
    return this.#open.at(-1)?.element.children ?? this.#roots;
  }

  #skip(text: string): boolean {
    const found = this.#label.text.startsWith(text, this.#position);
    if (found) this.#position += text.length;
    return found;
  }

  /** Consumes what a sticky pattern matches, which may be nothing. */
  #match(pattern: RegExp): string {
    const start = this.#position;
    pattern.lastIndex = start;
    if (pattern.test(this.#label.text)) this.#position = pattern.lastIndex;
    return this.#label.text.slice(start, this.#position);
  }

  #readUntil(terminator: string, openedAt: number): string {
    const start = this.#position;
    const end = this.#label.text.indexOf(terminator, start);
    if (end < 0) this.#fail(`the label ends before "${terminator}"`, openedAt);
    this.#position = end + terminator.length;
    return this.#label.text.slice(start, end);
  }

  #fail(cause: string, offset = this.#position): never {
    throw labelError(this.#label, offset, cause);
  }
}

function numberedCharacter(code: number): string | undefined {
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return undefined;
  const character = String.fromCodePoint(code);
  return FORBIDDEN_CHARACTER.test(character) ? undefined : character;
}
