/** DOT as a tree that is easy to cut pieces from. */

export type Setting = readonly [name: string, value: string];

export interface Statement {
  /** Such as `a -> b`, `node` or `subgraph cluster_1`. */
  readonly head: string;
  /** Values are DOT, with their quotes or angle brackets. */
  readonly settings: readonly Setting[];
  /** Only a graph or subgraph has one. Its settings are then its own attributes. */
  readonly body?: readonly Statement[];
}

export function toDot({ head, settings, body }: Statement, indent = ""): string {
  const assignments = settings.map(([name, value]) => `${name}=${value}`);
  const isBare = settings.length === 0 && head !== "node" && head !== "edge";
  if (!body) return `${indent}${head}${isBare ? "" : ` [${assignments.join(" ")}]`}\n`;
  const inner = `${indent}  `;
  const lines = assignments.map((assignment) => `${inner}${assignment}\n`)
    .concat(body.map((statement) => toDot(statement, inner)));
  return `${indent}${head} {\n${lines.join("")}${indent}}\n`;
}
