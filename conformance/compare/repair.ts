// Sharing this table hides no fault: Graphviz resolves the entities in labels, which tests it.
import { namedCharacter } from "../../core/shapes/text/entities.ts";

const REPLACEMENT = "\ufffd";
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/**
 * Makes Graphviz's SVG well-formed, so that it can be parsed. This file holds the only changes made
 * to the oracle's output, and dotloom's own output is never repaired.
 */
export function repairOracleSvg(svg: string): string {
  return svg
    // Comments quote names, whatever those hold.
    .replace(/<!--[^]*?-->/g, "")
    // In names, links and tooltips, anything shaped like a reference is passed through.
    .replace(/&(?:#(\d+|[xX][\da-fA-F]+);|(\w+);)?/g, repairReference)
    // XML has no way to write most control characters.
    .replace(NOT_XML, REPLACEMENT);
}

/** Graphviz leaves most control characters in JSON strings unescaped, which no parser accepts. */
export function repairOracleJson(json: string): string {
  return json.replace(/[^\n -\uffff]/g, (control) => JSON.stringify(control).slice(1, -1));
}

function repairReference(reference: string, number?: string, name?: string): string {
  if (number !== undefined) {
    const code = Number("0" + number);
    const isLegal = code <= 0x10ffff && String.fromCodePoint(code).search(NOT_XML) < 0;
    return isLegal ? reference.replace("X", "x") : REPLACEMENT;
  }
  if (name === undefined) return "&amp;";
  if (["amp", "lt", "gt", "quot", "apos"].includes(name)) return reference;
  return namedCharacter(name) ?? `&amp;${name};`;
}
