/** Compares two xdot files object by object: their attributes and their drawing operations. */

import type { Differences } from "./differences.ts";
import { dotStatements, geometricUnit, type Statement } from "./dot_syntax.ts";
import { readOperations } from "./xdot_operations.ts";

const DRAWING = /^_(?:l|h|t|hl|tl)?draw_$/;

export function compareXdot(expected: string, actual: string, differences: Differences): void {
  const theirs = dotStatements(expected);
  const ours = dotStatements(actual);
  for (let index = 0; index < Math.max(theirs.length, ours.length); index++) {
    const place = () => `statement ${index + 1}`;
    if (!differences.exact(place, theirs[index]?.heading, ours[index]?.heading)) return;
    compareAttributes(theirs[index], ours[index], differences);
  }
}

/** Order and quoting count, because Graphviz's clients rely on them. */
function compareAttributes(theirs: Statement, ours: Statement, differences: Differences): void {
  const object = theirs.heading.slice(0, 60);
  const names = ({ attributes }: Statement) => attributes.map(([name]) => name).join(", ");
  if (!differences.exact(() => `${object} / attributes`, names(theirs), names(ours))) return;
  theirs.attributes.forEach(([name, expected], index) => {
    const actual = ours.attributes[index][1];
    if (expected === actual) return;
    const place = () => `${object} / ${name}`;
    const unit = geometricUnit(name);
    if (DRAWING.test(name)) compareDrawings(place, expected, actual, differences);
    else if (unit !== undefined) differences.geometric(place, expected, actual, unit);
    else differences.exact(place, expected, actual);
  });
}

function compareDrawings(
  attribute: () => string,
  expected: string,
  actual: string,
  differences: Differences,
): void {
  const theirs = readOperations(expected);
  const ours = readOperations(actual);
  if (!theirs || !ours || backslashes(expected) !== backslashes(actual)) {
    differences.exact(attribute, expected, actual);
    return;
  }
  for (let index = 0; index < Math.max(theirs.length, ours.length); index++) {
    const place = () => `${attribute()} / operation ${index + 1}`;
    if (!differences.exact(place, theirs[index]?.fixed, ours[index]?.fixed)) return;
    differences.geometric(place, theirs[index].geometry, ours[index].geometry);
  }
}

/** Reading operations forgives either way of escaping, but both sides must use the same one. */
function backslashes(value: string): number {
  return value.split("\\").length - 1;
}
