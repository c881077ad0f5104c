/** The strips inside clusters' borders that their titles take. */

import { isSideways, type RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import { TITLE_MARGIN } from "../../../core/shapes/title.ts";
import { trueSize } from "../../shared/corrections/scene.ts";
import type { Cluster } from "../graph.ts";

/** The border of the rank frame that a cluster's title lies along, and its size with its padding. */
export interface TitleStrip {
  readonly border: "top" | "bottom" | "left" | "right";
  readonly length: number;
  readonly depth: number;
  /** Where along the border it would rather be: 0 at the low end, and 1 at the high end. */
  readonly share: number;
}

export function stripOf({ title }: Cluster, direction: RankDirection): TitleStrip | undefined {
  if (!title) return undefined;
  const { width, height } = trueSize(title);
  const isOnTop = title.edge === "top";
  const share = { left: 0, center: 0.5, right: 1 }[title.justification];
  return {
    border: isSideways(direction)
      ? (isOnTop ? "right" : "left")
      : (isOnTop === (direction === "TB") ? "top" : "bottom"),
    length: width + 2 * TITLE_MARGIN,
    depth: height + 8,
    share: direction === "LR" ? 1 - share : share,
  };
}
