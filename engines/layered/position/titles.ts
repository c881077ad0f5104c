import { titleRoom } from "../../shared/drawing/titles.ts";
import type { Cluster } from "../graph.ts";

/** The room that a cluster's title takes inside each border, in the rank frame. */
export interface TitleInsets {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** How long the border that it lies along has to be. */
  readonly length: number;
}

export function titleInsets({ title }: Cluster, sideways: boolean): TitleInsets {
  const none = { top: 0, bottom: 0, left: 0, right: 0, length: 0 };
  if (!title) return none;
  const { width, height } = titleRoom(title);
  const side = sideways ? (title.edge === "top" ? "right" : "left") : title.edge;
  return { ...none, [side]: height, length: width };
}
