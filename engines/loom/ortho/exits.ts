/**
 * Lets an edge leave a node by its left or right side, where that makes two bends one:
 *
 *      ┌───┐             ┌───┐
 *      └─┬─┘       ┌─────┤   │
 *   ┌────┘    →    │     └───┘
 */

import type { End, Slot } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import type { Frame } from "./frame.ts";
import { isStraight, type Link, type Post } from "./post.ts";
import { isBare, limitAt, type Side, titlesAhead, wallBeside } from "./room.ts";
import { END_GAP, TRACK_GAP } from "./spacing.ts";

/** Moves the posts of the ends that it returns to beside their nodes. */
export function takeSideExits(places: Places, frame: Frame, stub: number): Set<End> {
  const exits = new Exits(places, frame, stub);
  const users = new Map<Post, number>();
  for (const post of frame.posts.values()) users.set(post, (users.get(post) ?? 0) + 1);
  const taken = new Set<End>();
  const tryEnd = (end: End, link: Link, target: Post): void => {
    const post = frame.posts.get(end)!;
    const isFree = end.lead.length === 0 && end.slot.node!.drawn && users.get(post) === 1;
    if (isFree && !isStraight(link) && exits.take(end, post, target.x)) taken.add(end);
  };
  for (const [{ edge, upper, lower }, links] of frame.links) {
    if (!edge.isVisible) continue;
    const [first, last] = [links[0], links[links.length - 1]];
    // Of the two nodes, the one with more edges gains more by it.
    const attempts = [
      () => tryEnd(upper, first, first.lower),
      () => tryEnd(lower, last, last.upper),
    ];
    if (lower.slot.ends.length > upper.slot.ends.length) attempts.reverse();
    for (const attempt of attempts) attempt();
  }
  return taken;
}

class Exits {
  readonly #places: Places;
  readonly #frame: Frame;
  readonly #stub: number;
  /** For the nodes that have an exit on the left, and on the right: where it turns. */
  readonly #turns = { [-1]: new Map<Slot, number>(), [1]: new Map<Slot, number>() };

  constructor(places: Places, frame: Frame, stub: number) {
    this.#places = places;
    this.#frame = frame;
    this.#stub = stub;
  }

  /** Moves the post to `x`, if the side is bare and nothing is in the way. */
  take({ slot, heading }: End, post: Post, x: number): boolean {
    const center = this.#places.x[slot.id];
    const side = x > center ? 1 : -1;
    const isClear = side * (x - center) >= slot.obstacles[0].box.right + this.#stub &&
      isBare(slot, side) && !this.#turns[side].has(slot) &&
      side * (this.#limit(slot, side) - x) >= 0 &&
      !this.#passesPost(slot, post, x, side) &&
      titlesAhead(this.#places, slot, heading)
        .every(({ low, high }) => x < low - TRACK_GAP || x > high + TRACK_GAP);
    if (!isClear) return false;
    this.#turns[side].set(slot, x);
    post.x = x;
    return true;
  }

  /** How far an exit may run before it meets a wall, or an exit from that wall. */
  #limit(slot: Slot, side: Side): number {
    const wall = wallBeside(slot, side);
    const turn = this.#turns[side > 0 ? -1 : 1].get(wall);
    return turn === undefined ? limitAt(this.#places, wall, side) : turn - side * END_GAP;
  }

  #passesPost({ row }: Slot, post: Post, x: number, side: Side): boolean {
    const { top, bottom } = this.#frame.fences[row.index];
    this.#places.grid.graph.problem.sizing.context.meter.spend(top.length + bottom.length);
    const fence = top.includes(post) ? top : bottom;
    const next: Post | undefined = fence[fence.indexOf(post) + side];
    return next !== undefined &&
      side * (next.x - x) < TRACK_GAP / 2 + next[side > 0 ? "left" : "right"];
  }
}
