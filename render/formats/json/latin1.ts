/**
 * Graphviz converts the strings of a Latin-1 graph as it writes JSON, and replaces entities on the
 * way. That spoils markup, and drawn text, which was converted before.
 */

import type { Corrections } from "../../../core/model/corrections.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import { charsetNamed } from "../../../core/model/values/charset.ts";
import type { Operation } from "../../../core/model/values/xdot_operations.ts";
import { decodeEntities } from "../../../core/shapes/text/entities.ts";

export interface Conversion {
  readonly ofSource: (text: string) => string;
  readonly ofDrawn: (operation: Operation) => Operation;
}

/** Nothing for a graph in another encoding. The correction leaves each text as it is. */
export function latin1Conversion(
  { attributes }: SourceGraph,
  corrections: Corrections,
): Conversion | undefined {
  if (charsetNamed(attributes.text("charset")) !== "latin1") return undefined;
  const choose = (text: string, converted: string): string => {
    if (converted === text || !corrections.allows("json-encoding")) return converted;
    const message = "the text of this Latin-1 graph is written to JSON without a second conversion";
    corrections.report("json-encoding", message, attributes.place("charset"));
    return text;
  };
  return {
    ofSource: (text) => choose(text, decodeEntities(text)),
    ofDrawn: (operation) =>
      operation.code === "T"
        ? { ...operation, text: choose(operation.text, bytesAsCharacters(operation.text)) }
        : operation,
  };
}

function bytesAsCharacters(text: string): string {
  const bytes = new TextEncoder().encode(decodeEntities(text));
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
