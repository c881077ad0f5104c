/** Fonts to stand in for those that a graph names and a machine lacks. */

import type { Corrections } from "../../core/model/corrections.ts";
import { resolveReferences } from "../../render/formats/xml.ts";
import { kindOf, readFontName } from "../../core/shapes/text/font_name.ts";

/** In the order of the kinds that `kindOf` tells apart. */
const GENRES = ["serif", "sans-serif", "monospace"] as const;

export type Genre = typeof GENRES[number];

/** First those with the widths of Times, Helvetica and Courier, which the layout assumed. */
const STAND_INS: Readonly<Record<Genre, string>> = {
  "serif": "Times New Roman,Liberation Serif,Tinos,Nimbus Roman,FreeSerif,Noto Serif,DejaVu Serif",
  "sans-serif": "Arial,Liberation Sans,Arimo,Nimbus Sans,FreeSans,Noto Sans,DejaVu Sans",
  "monospace": "Courier New,Liberation Mono,Cousine,Nimbus Mono PS,FreeMono,DejaVu Sans Mono",
};
const CURSIVE_STAND_INS = "Comic Sans MS,Apple Chancery,Z003,URW Chancery L";

const FAMILIES_OF_TEXT = /(<text [^>]*?font-family=")([^"]*)/g;
const CURSIVE = /(?:^|,) *cursive *$/i;
/** resvg takes each of these for its one default font, which is sans-serif. */
const KEYWORD = /(?<=^|,) *'?(?:serif|monospace|cursive)'? *(?=,|$)/;

/** The kind of font to draw a CSS list in, where none of its own is at hand. */
export function genreOf(families: string, corrections: Corrections): Genre {
  const guess = guessedGenre(families);
  if (!corrections.allows("font-family")) return guess;
  const { last } = readFontName(resolveReferences(families));
  const genre = last ? GENRES[kindOf(last)] : guess;
  if (genre !== guess) report(families, genre, corrections);
  return genre;
}

/** By any word in the list. A font that nothing is known of was measured as Times. */
function guessedGenre(families: string): Genre {
  if (/mono|cour|consol/i.test(families)) return "monospace";
  return /sans|arial|helvetica|verdana|calibri/i.test(families) ? "sans-serif" : "serif";
}

/** Adds to each text's fonts, since resvg takes no advice from the system on what resembles them. */
export function withStandIns(markup: string, corrections: Corrections): string {
  const lists = new Map<string, string>();
  return markup.replace(FAMILIES_OF_TEXT, (_match, start, families) => {
    if (!lists.has(families)) lists.set(families, listFor(families, corrections));
    return start + lists.get(families);
  });
}

function listFor(families: string, corrections: Corrections): string {
  const named = families.replace(/,(?:sans-)?serif$|,monospace$/i, "");
  const genre = genreOf(families, corrections);
  const cursive = isCursive(families);
  const isMisread = cursive || (genre !== "sans-serif" && KEYWORD.test(named));
  if (!isMisread || !corrections.allows("font-family")) return `${named},${STAND_INS[genre]}`;
  report(families, cursive ? "cursive" : genre, corrections);
  const [before] = named.split(KEYWORD);
  return [before, cursive && CURSIVE_STAND_INS, STAND_INS[genre]].filter(Boolean).join();
}

function isCursive(families: string): boolean {
  return CURSIVE.test(families) && !readFontName(resolveReferences(families)).last;
}

/** Whether a `text` element is to be cursive, which none of PDF's standard fonts is. */
export function needsCursiveFont(element: string, corrections: Corrections): boolean {
  const [match] = element.matchAll(FAMILIES_OF_TEXT);
  return corrections.allows("font-family") && isCursive(match[2]);
}

function report(families: string, kind: string, corrections: Corrections): void {
  const message = `"${resolveReferences(families)}" falls back to a ${kind} font`;
  corrections.report("font-family", message);
}
