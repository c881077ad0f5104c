import { assertEquals } from "@std/assert";
import { wordsOf } from "./words.ts";

/** Each case is its words with bars between them. A space before a bar belongs to neither. */
function assertWords(...cases) {
  for (const marked of cases) {
    const text = marked.replaceAll("|", "");
    const words = wordsOf(text).map(({ start, end }) => text.slice(start, end));
    assertEquals(words, marked.split(/[ \t\u200b\u3000]*\|/));
  }
}

Deno.test("words are parted by spaces, and an indent belongs to the first", () => {
  assertWords("one |two   |three", "  one |two", "a\t|b\u3000|c\u200b|d", "   ", "see |.gitignore");
});

Deno.test("no-break spaces and hyphens hold", () => {
  assertWords("10\xa0km |a\u202fb |e\u2011mail", "日\xa0本\u2060語");
});

Deno.test("a hyphen is a break only within a word", () => {
  assertWords("well-|known", "été—|là", "a--|b", "-5 |--help |a->b |x=-1", "2024-05-01 |UTF-|8");
});

Deno.test("CJK breaks between characters, but punctuation stays with its text", () => {
  assertWords(
    "日|本|語。|次",
    "彼|は|「は|い」、|と",
    "ちょっ|と|コー|ヒー",
    "用|Deno|写|(代|码),|50%|的",
    "한|국|어 |글",
    "𠮷|野",
    "“甲”|“乙”|文|件.txt",
    "a 。|次",
  );
});

Deno.test("punctuation between spaces stays with its word", () => {
  assertWords("il |dit |« oui ! » |et |quoi ?", "„ja“ |sagt");
});

Deno.test("a grapheme is never parted", () => {
  assertWords(
    "か\u3099|葛\u{e0100}|ｶﾞ|가\u11a8|字",
    "家|👨‍👩‍👧|族|👍🏽|好|🇯🇵|国",
    "a \u0301b",
    "\u1112\u1161\u11ab",
  );
});
