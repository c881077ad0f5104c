/** The syntax of record labels: `<port> text | { stacked | fields }`. */

import type { Context } from "../../model/context.ts";
import { DotError } from "../../model/diagnostics.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { Value } from "../../model/source/attributes.ts";
import { placeWithin } from "../sizing.ts";

export interface TextField {
  readonly port: string | undefined;
  /** Still with its escapes and entities. */
  readonly text: string;
}

/** A field with text, or the fields between a pair of braces. */
export type FieldSyntax = TextField | FieldSyntax[];

export function parseRecord(label: Value, context: Context): FieldSyntax[] {
  return new RecordReader(label, context).fields(0);
}

/** Collects the characters of a port name or a text, merging runs of spaces. */
class Words {
  readonly #isMarkup: boolean;
  #text = "";
  #endsInSoftSpace = false;

  /** Markup keeps its runs of spaces, though not the last one. */
  constructor(isMarkup = false) {
    this.#isMarkup = isMarkup;
  }

  get isEmpty(): boolean {
    return this.#text === "";
  }

  add(characters: string, keepSpaces: boolean): void {
    const soft = characters.endsWith(" ") && !keepSpaces;
    if (soft && this.#endsInSoftSpace && !this.#isMarkup) return;
    this.#text += characters;
    this.#endsInSoftSpace = soft;
  }

  toString(): string {
    return this.#endsInSoftSpace ? this.#text.slice(0, -1) : this.#text;
  }
}

/** What Graphviz shares between the fields of one pair of braces. */
interface Level {
  readonly depth: number;
  /** After the first `\ `, every space is kept. */
  keepsSpaces: boolean;
}

class RecordReader {
  readonly #label: Value;
  readonly #context: Context;
  #position = 0;

  constructor(label: Value, context: Context) {
    this.#label = label;
    this.#context = context;
  }

  /** Reads up to the closing brace. At the top, a stray one ends the label. */
  fields(depth: number): FieldSyntax[] {
    enforceLimit(this.#context.limits, "nesting", depth, "nested record fields", this.#label.place);
    const opening = this.#position - 1;
    const level = { depth, keepsSpaces: false };
    const fields = [this.#field(level)];
    while (this.#skip("|")) fields.push(this.#field(level));
    const closed = this.#skip("}");
    if (depth > 0 && !closed) this.#fail('"{" is never closed', opening);
    if (depth === 0 && closed) this.#warn('"}" closes nothing; what follows it is ignored');
    return fields;
  }

  #field(level: Level): FieldSyntax {
    this.#skipSpaces(level);
    if (!this.#skip("{")) return this.#textField(level);
    const fields = this.fields(level.depth + 1);
    this.#skipSpaces(level);
    if (!this.#atFieldEnd()) this.#fail('expected "|" after "}"');
    return fields;
  }

  #textField(level: Level): TextField {
    const { html } = this.#label;
    const text = new Words(html);
    let port: string | undefined;
    let portStart = -1;
    let name: Words | undefined;
    let spoiled = false;
    while (!this.#atFieldEnd()) {
      const next = this.#peek();
      if (next === "{") this.#fail('"{" must start a field; write \\{ for the character');
      if (html || (next !== "<" && next !== ">")) {
        const characters = this.#character(level);
        // An escape that means nothing to records always counts as text.
        const target = name && text.isEmpty && characters[0] !== "\\" ? name : text;
        const leading = characters === " " && target.isEmpty;
        if (!leading || (target === name && level.keepsSpaces)) {
          target.add(characters, level.keepsSpaces);
        }
      } else if (next === "<") {
        if (portStart >= 0) this.#fail("a field has one port; write \\< for the character");
        portStart = this.#position++;
        name = new Words();
      } else {
        if (!name) this.#fail('">" ends no port name; write \\> for the character');
        this.#position++;
        port = name.toString();
        name = undefined;
        spoiled = !text.isEmpty;
      }
    }
    if (name) this.#fail('"<" starts a port name that never ends', portStart);
    if (!spoiled) return { port, text: text.toString() || " " };
    this.#warn("a port must come before its field's text, which is lost otherwise");
    return { port, text: "" };
  }

  /** The next character, or an escape that is left for the field's label to read. */
  #character(level: Level): string {
    const { text, html } = this.#label;
    const first = text[this.#position++];
    if (first !== "\\" || this.#position === text.length) return first;
    const escaped = text[this.#position++];
    if (escaped === " " && !html) level.keepsSpaces = true;
    else if (!"{}|<>".includes(escaped)) return first + escaped;
    return escaped;
  }

  #skipSpaces(level: Level): void {
    const { text, html } = this.#label;
    while (this.#peek() === " " || (!html && text.startsWith("\\ ", this.#position))) {
      this.#character(level);
    }
  }

  #atFieldEnd(): boolean {
    const next = this.#peek();
    return next === undefined || next === "|" || next === "}";
  }

  #skip(character: string): boolean {
    const found = this.#peek() === character;
    if (found) this.#position++;
    return found;
  }

  /** Passes over control characters, newlines among them. */
  #peek(): string | undefined {
    while (this.#label.text.charCodeAt(this.#position) < 0x20) this.#position++;
    return this.#label.text[this.#position];
  }

  #warn(problem: string): void {
    const place = placeWithin(this.#label, this.#position - 1);
    this.#context.warn("label", `in a record label, ${problem}`, place);
  }

  #fail(cause: string, offset = this.#position): never {
    throw new DotError("label", `in a record label, ${cause}`, placeWithin(this.#label, offset));
  }
}
