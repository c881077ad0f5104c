/** Users' text in XML. Whatever it holds, the result is well-formed and adds no markup. */

import { namedCharacter } from "../../core/shapes/text/entities.ts";

const REPLACEMENT = "\ufffd";

const REFERENCE = /&(?:#\d+|#[xX][\da-fA-F]+|[a-zA-Z]+);/g;

/** For URLs and other values that must keep their spaces. Character references are honoured. */
export function escapeValue(text: string): string {
  return escapeAround(text, "value");
}

/** For names, ids and comments, in which runs of spaces stay visible. References are honoured. */
export function escapeName(text: string): string {
  return escapeAround(text, "name");
}

/** For text whose references are already replaced, so that an ampersand is only an ampersand. */
export function escapeText(text: string): string {
  return escapeCharacters(text, "text");
}

/** The text that a parser reads back from {@link escapeValue}, as far as references go. */
export function resolveReferences(text: string): string {
  return text.replace(REFERENCE, (reference) => referent(reference) ?? reference);
}

type Use = "value" | "name" | "text";

/** Escapes the references, and apart from them what lies between. */
function escapeAround(text: string, use: Use): string {
  if (!text.includes("&")) return escapeCharacters(text, use);
  let escaped = "";
  let start = 0;
  for (const { 0: reference, index } of text.matchAll(REFERENCE)) {
    escaped += escapeCharacters(text.slice(start, index), use) + escapeReference(reference);
    start = index + reference.length;
  }
  return escaped + escapeCharacters(text.slice(start), use);
}

function escapeCharacters(text: string, use: Use): string {
  let escaped = "";
  let start = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if ((unit > 0x3e && unit < 0xd800) || (unit > 0x2d && unit < 0x3c)) continue;
    const replacement = replacementAt(text, i, use);
    if (replacement === undefined) continue;
    escaped += text.slice(start, i) + replacement;
    start = i + 1;
  }
  return start === 0 ? text : escaped + text.slice(start);
}

function replacementAt(text: string, index: number, use: Use): string | undefined {
  switch (text[index]) {
    case "&":
      return "&amp;";
    case "<":
      return "&lt;";
    case ">":
      return "&gt;";
    case '"':
      return "&quot;";
    case "'":
      return "&#39;";
    case "-":
      return use === "value" ? undefined : "&#45;";
    case " ":
      return use !== "value" && index > 0 && text[index - 1] === " " ? "&#160;" : undefined;
    case "\n":
      return use === "text" ? "&#10;" : undefined;
    case "\r":
      return use === "text" ? "&#13;" : undefined;
  }
  const endsPair = index > 0 && text.codePointAt(index - 1)! > 0xffff;
  return endsPair || isAllowed(text.codePointAt(index)!) ? undefined : REPLACEMENT;
}

function isAllowed(code: number): boolean {
  if (code < 0x20) return code === 9 || code === 10 || code === 13;
  return code < 0xd800 || (code >= 0xe000 && code < 0xfffe) || (code > 0xffff && code <= 0x10ffff);
}

/** Keeps a reference that XML defines, spells out one that only HTML does, and escapes the rest. */
function escapeReference(reference: string): string {
  const character = referent(reference);
  if (character === undefined) return "&amp;" + reference.slice(1);
  if (character === REPLACEMENT) return character;
  return /^&(?:#|[lg]t;|amp;|quot;|apos;)/.test(reference)
    ? reference.replace("X", "x")
    : character;
}

function referent(reference: string): string | undefined {
  const name = reference.slice(1, -1);
  if (name[0] !== "#") return name === "apos" ? "'" : namedCharacter(name);
  const code = /^#x/i.test(name) ? parseInt(name.slice(2), 16) : Number(name.slice(1));
  return isAllowed(code) ? String.fromCodePoint(code) : REPLACEMENT;
}
