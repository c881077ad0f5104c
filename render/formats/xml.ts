/** Users' text in XML. Whatever it holds, the result is well-formed and adds no markup. */

import { namedCharacter } from "../../shapes/text/entities.ts";

const REPLACEMENT = "\ufffd";

/** Everything that any of the escapes below may have to replace. */
const SPECIAL =
  // deno-lint-ignore no-control-regex
  /&(?:#\d+;|#[xX][\da-fA-F]+;|[a-zA-Z]+;)?|[<>"'\-\0-\x08\n-\x1f\ud800-\udfff\ufffe\uffff]|(?<= ) /gu;
const PLAIN = /^(?:[\w!#-%(-,./:;=?@[-^]| (?! ))*$/;

/** For URLs and other values that must keep their spaces. Character references are honoured. */
export function escapeValue(text: string): string {
  if (isPlain(text)) return text;
  return text.replace(
    SPECIAL,
    (found) => found === " " || found === "-" ? found : escapeOne(found),
  );
}

/** For names, ids and comments, in which runs of spaces stay visible. References are honoured. */
export function escapeName(text: string): string {
  return isPlain(text) ? text : text.replace(SPECIAL, escapeOne);
}

/** For text whose references are already replaced, so that an ampersand is only an ampersand. */
export function escapeText(text: string): string {
  if (isPlain(text)) return text;
  return text.replace(SPECIAL, (found) => {
    if (found[0] === "&") return "&amp;" + found.slice(1);
    return found === "\n" ? "&#10;" : found === "\r" ? "&#13;" : escapeOne(found);
  });
}

/** The text that a parser reads back from {@link escapeValue}, as far as references go. */
export function resolveReferences(text: string): string {
  return text.replace(SPECIAL, (found) => (found[0] === "&" && referent(found)) || found);
}

function isPlain(text: string): boolean {
  return text.length < 1000 && PLAIN.test(text);
}

function escapeOne(found: string): string {
  switch (found) {
    case "<":
      return "&lt;";
    case ">":
      return "&gt;";
    case '"':
      return "&quot;";
    case "'":
      return "&#39;";
    case "-":
      return "&#45;";
    case " ":
      return "&#160;";
    case "\n":
    case "\r":
      return found;
  }
  return found[0] === "&" ? escapeReference(found) : REPLACEMENT;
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
  const allowed = code === 9 || code === 10 || code === 13 || (code >= 0x20 && code < 0xd800) ||
    (code >= 0xe000 && code < 0xfffe) || (code >= 0x10000 && code <= 0x10ffff);
  return allowed ? String.fromCodePoint(code) : REPLACEMENT;
}
