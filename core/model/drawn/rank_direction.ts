import type { Point } from "../../math/geometry.ts";
import type { SourceGraph } from "../source/source_graph.ts";

/**
 * The way that ranks advance. dot always lays out from top to bottom, in the *rank frame*, and
 * turns the finished picture. For the other engines the two frames are the same.
 */
export type RankDirection = "TB" | "LR" | "BT" | "RL";

export function readRankDirection(graph: SourceGraph): RankDirection {
  const text = graph.attributes.text("rankdir");
  return isRankDirection(text) ? text : "TB";
}

export function isRankDirection(text: string): text is RankDirection {
  return text === "TB" || text === "LR" || text === "BT" || text === "RL";
}

/** Whether widths and heights trade places between the two frames. */
export function isSideways(direction: RankDirection): boolean {
  return direction === "LR" || direction === "RL";
}

/** Takes a point from the rank frame to the picture's. `BT` and `RL` are reflections. */
export function toPictureFrame(point: Point, direction: RankDirection): Point {
  switch (direction) {
    case "TB":
      return point;
    case "LR":
      return { x: -point.y, y: point.x };
    case "BT":
      return { x: point.x, y: -point.y };
    case "RL":
      return { x: point.y, y: point.x };
  }
}

export function toRankFrame(point: Point, direction: RankDirection): Point {
  return direction === "LR" ? { x: point.y, y: -point.x } : toPictureFrame(point, direction);
}
