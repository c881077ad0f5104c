import type { Meter } from "../../core/model/meter.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import { leadingInteger, leadingNumber } from "../../core/model/values/scan.ts";
import type { Effort } from "../shared/simplex/mod.ts";

/** How hard network simplex tries. `limit` names the attribute that gives pivots per node. */
export function readEffort(
  attributes: Attributes,
  limit: "nslimit" | "nslimit1",
  nodeCount: number,
  meter: Meter,
): Effort {
  const perNode = attributes.get(limit);
  const searchSize = leadingInteger(attributes.get("searchsize") ?? "30") ?? 0;
  return {
    pivots: perNode === undefined
      ? Infinity
      : Math.trunc(nodeCount * (leadingNumber(perNode) ?? 0)),
    searchSize: searchSize < 0 ? 30 : searchSize,
    meter,
  };
}
