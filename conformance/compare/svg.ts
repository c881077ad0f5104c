/** Compares two SVG documents as element trees. */

import { parse, type XmlElement, type XmlNode } from "@std/xml";
import type { Differences } from "./differences.ts";
import { repairOracleSvg } from "./repair.ts";

/** The attributes whose numbers are positions or lengths. All others must be equal as text. */
// deno-fmt-ignore
const GEOMETRIC = new Set([
  "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "fx", "fy", "dx", "dy", "r", "rx", "ry",
  "width", "height", "points", "d", "viewBox", "transform",
]);

export function compareSvg(expected: string, actual: string, differences: Differences): void {
  const ours = parseSvg(actual);
  if (typeof ours === "string") {
    differences.exact(() => "our SVG", "well-formed XML", ours);
    return;
  }
  const repaired = repairOracleSvg(expected);
  if (repaired === actual.replace(/<!--[^]*?-->/g, "")) return;
  const theirs = parseSvg(repaired);
  if (typeof theirs === "string") {
    differences.exact(() => "the oracle's SVG", "well-formed XML", theirs);
  } else if (differences.exact(() => "root", theirs.name.raw, ours.name.raw)) {
    compareElements(theirs, ours, () => theirs.name.raw, differences);
  }
}

/** The root element, or why there is none. */
export function parseSvg(svg: string): XmlElement | string {
  try {
    return parse(svg, { disallowDoctype: false, ignoreComments: true, ignoreWhitespace: true })
      .root;
  } catch (error) {
    return (error as Error).message.split("\n")[0];
  }
}

function compareElements(
  theirs: XmlElement,
  ours: XmlElement,
  path: () => string,
  differences: Differences,
): void {
  for (const name of Object.keys({ ...theirs.attributes, ...ours.attributes })) {
    const expected: string | undefined = theirs.attributes[name];
    const actual: string | undefined = ours.attributes[name];
    const place = () => `${path()}/@${name}`;
    if (GEOMETRIC.has(name) && expected !== undefined && actual !== undefined) {
      differences.geometric(place, expected, actual);
    } else {
      differences.exact(place, expected, actual);
    }
  }

  for (let index = 0; index < Math.max(theirs.children.length, ours.children.length); index++) {
    const expected: XmlNode | undefined = theirs.children[index];
    const actual: XmlNode | undefined = ours.children[index];
    const place = () => `${path()}/${step(expected ?? actual, index)}`;
    // After a child of the wrong kind, the rest would only be out of step.
    if (!differences.exact(place, outline(expected), outline(actual))) return;
    if (expected.type === "element" && actual.type === "element") {
      compareElements(expected, actual, place, differences);
    }
  }
}

/** An element's tag, or the whole of a text. */
function outline(node: XmlNode | undefined): string | undefined {
  if (node === undefined) return undefined;
  return node.type === "element" ? `<${node.name.raw}>` : `"${"text" in node ? node.text : ""}"`;
}

/** A step of a path: a group by its id and title, anything else by its place among its siblings. */
function step(node: XmlNode, index: number): string {
  if (node.type !== "element") return "text()";
  const { name, attributes: { id }, children: [first] } = node;
  if (id === undefined) return `${name.raw}[${index + 1}]`;
  const title = first?.type === "element" && first.name.raw === "title" && id !== "graph0"
    ? outline(first.children[0])
    : undefined;
  return `${name.raw}#${id}${title === undefined ? "" : `(${title.slice(1, -1).slice(0, 40)})`}`;
}
