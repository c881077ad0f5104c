/** Decides whether an output conforms to the oracle's. */

import { toleranceOf } from "../tracks.ts";
import { type Comparison, Differences } from "./differences.ts";
import { repairOracleJson } from "./repair.ts";
import { compareSvg } from "./svg.ts";
import { compareTokens, DOT, IMAGE_MAP, JSON_SYNTAX, PLAIN, type Syntax } from "./tokens.ts";
import { compareXdot } from "./xdot.ts";

export { type Comparison, describe, type Difference } from "./differences.ts";

/** Compares `actual`, from dotloom, with `expected`, the oracle's decoded output. */
export function compare(
  { engine, format }: { readonly engine: string; readonly format: string },
  expected: string,
  actual: string,
  tolerance: number = toleranceOf(engine),
): Comparison {
  const differences = new Differences(tolerance);
  if (format.startsWith("svg")) {
    // Even equal text is parsed, since ours must be well-formed.
    compareSvg(expected, actual, differences);
  } else if (expected !== actual) {
    if (/^xdot[\d.]*$/.test(format)) compareXdot(expected, actual, differences);
    else if (!format.includes("json")) {
      compareTokens(syntaxOf(format), expected, actual, differences);
    } else compareTokens(JSON_SYNTAX, repairOracleJson(expected), actual, differences);
  }
  return differences.result();
}

function syntaxOf(format: string): Syntax {
  if (format.includes("map")) return IMAGE_MAP;
  return format.startsWith("plain") ? PLAIN : DOT;
}
