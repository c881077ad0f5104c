/**
 * Lets edges leave a node by its left or right side, where that makes two bends one:
 *
 *      ┌───┐             ┌───┐
 *      └─┬─┘       ┌─────┤   │
 *   ┌────┘    →    │     └───┘
 */

import { groupBy } from "../../shared/structures/grouping.ts";
import type { End, Slot } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import type { Frame } from "./frame.ts";
import { heightsAlong, sideCapacity } from "./outline.ts";
import { isStraight, type Link, type Post } from "./post.ts";
import { isBare, isOpenTo, type Side, titlesAhead } from "./room.ts";
import { TRACK_GAP } from "./spacing.ts";

/** An end without a port, whose post would be in line with the next if it moved to `target`. */
interface Wish {
  readonly end: End;
  readonly link: Link;
  readonly post: Post;
  readonly target: Post;
  readonly hasArrow: boolean;
}

/** An exit that has been granted, and where it turns. */
interface Exit {
  readonly slot: Slot;
  readonly x: number;
}

/** What an exit keeps from the room of another post. */
const SLACK = 2;

/** Moves some ends' posts to beside their nodes, and returns the heights at which they leave. */
export function takeSideExits(places: Places, frame: Frame): Map<End, number> {
  const exits = new Exits(places, frame);
  // A node with many edges gains most by it.
  const nodes = [...groupBy(wishesOf(frame), ({ end }) => end.slot)]
    .sort(([a], [b]) => b.ends.length - a.ends.length);
  return new Map(nodes.flatMap(([slot, wishes]) => [
    ...exits.take(slot, -1, wishes),
    ...exits.take(slot, 1, wishes),
  ]));
}

function wishesOf({ posts, links }: Frame): Wish[] {
  const users = groupBy(posts.values(), (post) => post);
  return [...links].flatMap(([{ edge, upper, lower }, own]) =>
    [upper, lower].flatMap((end) => {
      const link = own.at(end === upper ? 0 : -1)!;
      const [post, target] = end === upper ? [link.upper, link.lower] : [link.lower, link.upper];
      const isFree = end.lead.length === 0 && end.slot.node!.drawn && users.get(post)!.length === 1;
      const arrow = end.slot.node === edge.tail ? edge.drawn.tailArrow : edge.drawn.headArrow;
      return edge.isVisible && isFree ? [{ end, link, post, target, hasArrow: !!arrow }] : [];
    })
  );
}

class Exits {
  readonly #places: Places;
  readonly #frame: Frame;
  /** By row index. */
  readonly #taken: Exit[][];

  constructor(places: Places, frame: Frame) {
    this.#places = places;
    this.#frame = frame;
    this.#taken = places.bands.map(() => []);
  }

  /** Grants the wishes that it can on one side of a node, from the outermost post inwards. */
  take(slot: Slot, side: Side, wishes: readonly Wish[]): (readonly [End, number])[] {
    const border = side > 0 ? "right" : "left";
    if (!isBare(slot, side) || slot.room[border] !== slot.obstacles[0].box[border]) return [];
    const { rankDirection } = this.#places.grid.graph.problem.sizing;
    const capacity = sideCapacity(slot, side, rankDirection);
    const granted: Wish[] = [];
    for (const wish of wishes.toSorted((a, b) => side * (b.post.x - a.post.x))) {
      if (granted.length === capacity || isStraight(wish.link) || !this.#isClear(wish, side)) {
        continue;
      }
      wish.post.x = wish.target.x;
      granted.push(wish);
      this.#taken[slot.row.index].push({ slot, x: wish.target.x });
    }
    // From the bottom up, so that no two cross: short before long downwards, then the reverse.
    const reachOf = ({ post, end }: Wish): number => -end.heading * side * post.x;
    granted.sort((a, b) => a.end.heading - b.end.heading || reachOf(a) - reachOf(b));
    const heights = heightsAlong(slot, side, granted.length, rankDirection);
    return granted.map(({ end }, index) => [end, heights[index]]);
  }

  #isClear(wish: Wish, side: Side): boolean {
    const { end: { slot, heading }, target: { x }, hasArrow } = wish;
    const least = hasArrow ? this.#places.grid.manner.stub : TRACK_GAP;
    const center = this.#places.x[slot.id];
    const [low, high] = [Math.min(center, x) - TRACK_GAP, Math.max(center, x) + TRACK_GAP];
    const isApart = (other: Exit): boolean =>
      other.slot === slot || other.x < low || other.x > high;
    return side * (x - center) >= slot.obstacles[0].box.right + least &&
      isOpenTo(this.#places, slot, x) && this.#taken[slot.row.index].every(isApart) &&
      !this.#meetsPost(wish, side) &&
      titlesAhead(this.#places, slot, heading)
        .every(({ low, high }) => x < low - TRACK_GAP || x > high + TRACK_GAP);
  }

  /** An exit may cross an edge that passes through the row, if it would have to cross it anyway. */
  #meetsPost({ end: { slot, heading }, post, target: { x } }: Wish, side: Side): boolean {
    const { index } = slot.row;
    const [fence, links] = heading > 0
      ? [this.#frame.fences[index].top, this.#frame.gaps[index - 1]]
      : [this.#frame.fences[index].bottom, this.#frame.gaps[index]];
    this.#places.grid.graph.problem.sizing.context.meter.spend(2 * links.length);
    const [near, far] = heading > 0 ? ["lower", "upper"] as const : ["upper", "lower"] as const;
    const crossed = new Set(
      links.filter((link) => link[near].isBend && side * (x - link[far].x) > 0)
        .map((link) => link[near]),
    );
    return fence.some((other) => {
      const [behind, ahead] = side > 0 ? [other.left, other.right] : [other.right, other.left];
      const beyond = side * (other.x - x);
      if (other === post || side * (other.x - post.x) < 0) return false;
      if (beyond >= behind + SLACK) return false;
      return !crossed.has(other) || -beyond < ahead + SLACK;
    });
  }
}
