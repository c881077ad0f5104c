/** The public `Layout` as JSON, to keep beside a graph and pass as `previous`. */

import type { Write } from "../../core/model/pipeline.ts";
import { toLayout } from "../layout/mod.ts";

/** Each node, edge and cluster has a line, so that a diff shows what has moved. */
export const writeLayout: Write = (graph, drawing, { meter }) => {
  const line = (item: unknown): string => {
    const text = JSON.stringify(item);
    meter.spend(10 * text.length);
    return `    ${text}`;
  };
  const fields = Object.entries(toLayout(drawing(), graph)).map(([name, value]) => {
    const text = Array.isArray(value) && value.length > 0
      ? `[\n${value.map(line).join(",\n")}\n  ]`
      : JSON.stringify(value);
    return `  "${name}": ${text}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
};
