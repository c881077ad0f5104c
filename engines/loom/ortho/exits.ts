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
import { isBare, limitAt, type Side, titlesAhead, wallBeside } from "./room.ts";
import { END_GAP, TRACK_GAP } from "./spacing.ts";

/** An end without a port, whose post would be in line with the next if it moved to `target`. */
interface Wish {
  readonly end: End;
  readonly link: Link;
  readonly post: Post;
  readonly target: Post;
  readonly hasArrow: boolean;
}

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
  /** For the nodes that have exits on the left, and on the right: where the longest turns. */
  readonly #turns = { [-1]: new Map<Slot, number>(), [1]: new Map<Slot, number>() };

  constructor(places: Places, frame: Frame) {
    this.#places = places;
    this.#frame = frame;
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
    }
    if (granted.length === 0) return [];
    this.#turns[side].set(slot, side * Math.max(...granted.map(({ post }) => side * post.x)));
    // From the bottom up, so that no two cross: short before long downwards, then the reverse.
    const reachOf = ({ post, end }: Wish): number => -end.heading * side * post.x;
    granted.sort((a, b) => a.end.heading - b.end.heading || reachOf(a) - reachOf(b));
    const heights = heightsAlong(slot, side, granted.length, rankDirection);
    return granted.map(({ end }, index) => [end, heights[index]]);
  }

  #isClear({ end: { slot, heading }, post, target: { x }, hasArrow }: Wish, side: Side): boolean {
    const least = hasArrow ? this.#places.grid.manner.stub : TRACK_GAP;
    return side * (x - this.#places.x[slot.id]) >= slot.obstacles[0].box.right + least &&
      side * (this.#limit(slot, side) - x) >= 0 &&
      !this.#passesPost(slot, heading, post, x, side) &&
      titlesAhead(this.#places, slot, heading)
        .every(({ low, high }) => x < low - TRACK_GAP || x > high + TRACK_GAP);
  }

  /** How far an exit may run before it meets a wall, or an exit from that wall. */
  #limit(slot: Slot, side: Side): number {
    const wall = wallBeside(slot, side);
    const turn = this.#turns[side > 0 ? -1 : 1].get(wall);
    return turn === undefined ? limitAt(this.#places, wall, side) : turn - side * END_GAP;
  }

  #passesPost({ row }: Slot, heading: number, post: Post, x: number, side: Side): boolean {
    const fence = this.#frame.fences[row.index][heading > 0 ? "top" : "bottom"];
    this.#places.grid.graph.problem.sizing.context.meter.spend(fence.length);
    const next: Post | undefined = fence[fence.indexOf(post) + side];
    if (!next) return false;
    return side * (next.x - x) < next[side > 0 ? "left" : "right"] + post.right - TRACK_GAP / 2;
  }
}
