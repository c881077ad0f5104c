/** Where a line of text may break. A small part of the Unicode line breaking algorithm (UAX #14). */

/** Text that stays on one line. Between two words there are only spaces, if anything. */
export interface Word {
  readonly start: number;
  readonly end: number;
}

// Ranges are spelled out, because Unicode properties change from one runtime to the next.

const SPACE = " \t\u2000-\u2006\u2008-\u200b\u205f\u3000";
const HYPHEN = "\\-\u2010\u2012-\u2014";
const CJK = "\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uffdc\u{20000}-\u{3ffff}";
/** A letter or digit, taken to be anything but the common punctuation. */
const LETTER = "[^\\0-/:-@[-`{-\xbf\u2000-\u206f\u3000]";
/** What belongs to the character before it: accents, joiners, selectors, skin tones and tags. */
const MARK = "\u0300-\u036f\u1160-\u11ff\u1ab0-\u1aff\u1dc0-\u1dff\u200c\u200d\u20d0-\u20ff" +
  "\u302a-\u302f\u3099\u309a\ud7b0-\ud7ff\ufe00-\ufe0f\ufe20-\ufe2f\uff9e\uff9f" +
  "\u{1f3fb}-\u{1f3ff}\u{e0000}-\u{e01ef}";
/** What holds on to both sides: no-break spaces and hyphens, joiners, and straight quotes. */
const GLUE = "\xa0\u1100-\u115f\u2007\u200d\u2011\u202f\u2060\ufeff\"'";

const OPENING = "([{«‹‘“¿¡$£¥€#";
const CLOSING = ")\\]}»›’”,.:;!?%°℃…‥";
const CJK_OPENING = "〈《「『【〔〖〘〚〝（［｛｟｢＄￡￥";
/** With the small kana and the marks that lengthen or repeat a sound. */
const CJK_CLOSING =
  "〉》」』】〕〗〙〛〞〟）］｝｠｣、。，．：；！？％｡､･・〜～゠゛゜ー々〻ゝゞヽヾ" +
  "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿｧ-ｰ";

/** Spaces, but not those that part punctuation from its word, as in French: `« oui ! »`. */
const SPACES = `(?<=[^${SPACE}${CJK_OPENING}])(?<!(?:^|[${SPACE}])[${OPENING}])[${SPACE}]+` +
  `(?![${SPACE}${MARK}${CJK_CLOSING}]|[${CLOSING}]+(?:[${SPACE}]|$))`;
const UNBOUND = `(?<=[^${SPACE}${GLUE}${OPENING}${CJK_OPENING}])` +
  `(?=[^${SPACE}${GLUE}${MARK}${HYPHEN}${CLOSING}${CJK_CLOSING}])`;
const BESIDE_CJK = `(?<=[${CJK}][${CLOSING}]{0,3})(?<!\\.)|(?<![${HYPHEN}])(?=[${CJK}])`;
/** Only within a word, so that `-5`, `--help`, `a->b` and `2024-05-01` stay whole. */
const AFTER_HYPHEN = `(?<=${LETTER}[${HYPHEN}]{1,3})(?=${LETTER})(?!(?<=\\d.)\\d)`;

/** Spaces at the start of the text are part of its first word, and those at its end are left out. */
export function wordsOf(text: string): Word[] {
  const gaps = new RegExp(`${SPACES}|${UNBOUND}(?:${BESIDE_CJK}|${AFTER_HYPHEN})`, "gu");
  const words: Word[] = [];
  let start = 0;
  for (const { index, 0: gap } of text.matchAll(gaps)) {
    words.push({ start, end: index });
    start = index + gap.length;
  }
  if (start < text.length) words.push({ start, end: text.length });
  return words;
}
