/** Fonts to stand in for those that a graph names and a machine lacks. */

export type Genre = "serif" | "sans-serif" | "monospace";

/** First those with the widths of Times, Helvetica and Courier, which the layout assumed. */
const STAND_INS: Readonly<Record<Genre, string>> = {
  "serif": "Times New Roman,Liberation Serif,Tinos,Nimbus Roman,FreeSerif,Noto Serif,DejaVu Serif",
  "sans-serif": "Arial,Liberation Sans,Arimo,Nimbus Sans,FreeSans,Noto Sans,DejaVu Sans",
  "monospace": "Courier New,Liberation Mono,Cousine,Nimbus Mono PS,FreeMono,DejaVu Sans Mono",
};

/** A font that nothing is known of was measured as Times. */
export function genreOf(families: string): Genre {
  if (/mono|cour|consol/i.test(families)) return "monospace";
  return /sans|arial|helvetica|verdana|calibri/i.test(families) ? "sans-serif" : "serif";
}

/** Adds to each text's fonts, since resvg takes no advice from the system on what resembles them. */
export function withStandIns(markup: string): string {
  return markup.replace(/(<text [^>]*?font-family=")([^"]*)/g, (_match, start, families) => {
    const named = families.replace(/,(?:sans-)?serif$|,monospace$/i, "");
    return `${start}${named},${STAND_INS[genreOf(families)]}`;
  });
}
