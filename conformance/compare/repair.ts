/**
 * Makes Graphviz's SVG well-formed, so that it can be parsed. This is the only change made to the
 * oracle's output, and dotloom's own output is never repaired.
 */
export function repairOracleSvg(svg: string): string {
  return svg
    // Comments quote names, whatever those hold.
    .replace(/<!--[^]*?-->/g, "")
    // In names and tooltips, anything shaped like an entity is passed through.
    .replaceAll("&nbsp;", "&#160;")
    .replace(/&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g, "&amp;")
    // XML has no way to write most control characters.
    .replace(/[^\t\n\r -\ufffd]/g, "");
}
