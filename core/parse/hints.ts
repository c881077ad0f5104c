/** Why text that someone took for DOT is not: the usual accidents of copying it from elsewhere. */

const PASTED: readonly (readonly [RegExp, string])[] = [
  [/[“”„‘’]/, 'DOT needs straight quotes ("), not curly quotes'],
  [/[\u00a0\u202f]/, "a no-break space (U+00A0) is a letter to DOT, so use a plain space"],
  [/\u3000/, "a full-width space (U+3000) is a letter to DOT, so use a plain space"],
  [
    /[\x85\u1680\u2000-\u200a\u2028\u2029\u205f]/,
    "a space beyond ASCII is a letter to DOT, so use a plain one",
  ],
  [/[\u200b\u2060\ufeff]/, "an invisible character is a letter to DOT, so delete it"],
  [/[→–—−]/, 'edges are written with hyphens, as "->" or "--", not with a dash or an arrow'],
];

const OTHER_LANGUAGES: readonly (readonly [RegExp, string])[] = [
  [/^(?:```|~~~)/, "a Markdown fence; remove it, and the one that closes it"],
  [/^(?:graph (?:T[BD]|BT|LR|RL)[ \t]*[\r\n;](?!\s*\{)|flowchart\b|\w+Diagram\b|%%)/, "Mermaid"],
  [/^@start/, "PlantUML"],
  [/^<[?!a-z]/i, "XML or HTML"],
  [/^[{[]\s*["{]/, "JSON"],
  [/^\0?[^\0]\0[^\0]\0/, "UTF-16 without a byte-order mark"],
];

/** What is wrong with a stretch of source that stands outside any quotes, if it was pasted. */
export function pastingHint(text: string): string | undefined {
  return PASTED.find(([pattern]) => pattern.test(text))?.[1];
}

/** What a source is, if it is something other than DOT. */
export function languageHint(text: string): string | undefined {
  const opening = text.slice(0, 1000).trimStart();
  const language = OTHER_LANGUAGES.find(([pattern]) => pattern.test(opening))?.[1];
  return language && `this is not DOT, but looks like ${language}`;
}

/** For two numbers with a comma and no quotes, where one value belongs. */
export function commaHint(first: string, second: string): string | undefined {
  if (!/^-?[\d.]+$/.test(first) || !/^[\d.]+$/.test(second)) return undefined;
  const fraction = (first + second).includes(".") ? "" : `${first}.${second} for a fraction, or `;
  return `a comma ends a value, so write ${fraction}"${first},${second}" in quotes for a pair`;
}
