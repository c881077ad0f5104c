/** A post for every end and every bend, with the room that it has to slide in. */

import { groupBy } from "../../shared/structures/grouping.ts";
import type { End, Row, Slot, Strand } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import { edgeGap } from "../position/system.ts";
import type { Link, Post } from "./post.ts";
import { isWall, limitAt, narrowed, titlesAhead } from "./room.ts";
import { endPost, isInLane, postsAtSide } from "./sides.ts";

/** A bend hardly minds where it is. */
const BEND_FIRMNESS = 0.01;

/** Invisible edges have posts, but are in no fence and no gap, so that they take no room. */
export interface Frame {
  readonly posts: ReadonlyMap<End | Slot, Post>;
  /** By row index: the posts that reach the top of the row, and its bottom, from left to right. */
  readonly fences: readonly { readonly top: readonly Post[]; readonly bottom: readonly Post[] }[];
  /** By strand: its links from the top. */
  readonly links: ReadonlyMap<Strand, readonly Link[]>;
  /** By row index: the links in the gap below it. */
  readonly gaps: readonly (readonly Link[])[];
}

export function buildFrame(places: Places): Frame {
  const { rows, strands, flats, graph: { problem: { sizing } } } = places.grid;
  const posts = new Map<End | Slot, Post>();
  const hidden = new Set<End | Slot>([
    ...strands.flatMap(({ edge, upper, lower, slots }) =>
      edge.isVisible ? [] : [upper, lower, ...slots.slice(1, -1)]
    ),
    ...flats.flatMap(({ edge, left, right }) => edge.isVisible ? [] : [left, right]),
  ]);
  for (const each of hidden) {
    const x = "slot" in each
      ? places.x[each.slot.id] + (each.lead.at(-1)?.x ?? 0)
      : places.x[each.id];
    posts.set(each, endPost(x));
  }
  const fences = rows.map((row) => {
    sizing.context.meter.spend(200 * row.slots.length);
    const bends = addBends(places, row, hidden, posts);
    const [up, down] = [1, -1].map((heading) => addEnds(places, row, heading, hidden, posts));
    // A lane starts beside its node, and so is in both halves of the row.
    const lanes = row.slots.flatMap(({ ends }) => ends)
      .filter((end) => end.heading !== 0 && isInLane(end) && !hidden.has(end))
      .map((end) => posts.get(end)!);
    const fenceOf = (ends: readonly Post[]): Post[] =>
      [...new Set([...bends, ...lanes, ...ends])].sort((a, b) => a.x - b.x);
    return { top: fenceOf(up), bottom: fenceOf(down) };
  });

  const links = new Map(strands.map((strand) => [strand, linksOf(strand, posts)]));
  const gaps = rows.map((): Link[] => []);
  for (const [{ edge, slots }, own] of links) {
    if (edge.isVisible) own.forEach((link, index) => gaps[slots[index].row.index].push(link));
  }
  return { posts, fences, links, gaps };
}

function linksOf(strand: Strand, posts: Frame["posts"]): Link[] {
  const own = [strand.upper, ...strand.slots.slice(1, -1), strand.lower]
    .map((each) => posts.get(each)!);
  return own.slice(1).map((lower, index) => ({ strand, upper: own[index], lower }));
}

function addEnds(
  places: Places,
  { slots }: Row,
  heading: number,
  hidden: ReadonlySet<End | Slot>,
  posts: Map<End | Slot, Post>,
): Post[] {
  const leaving = slots.flatMap(({ ends }) => ends)
    .filter((end) => end.heading === heading && !hidden.has(end));
  const sides = groupBy(leaving, ({ slot }) => slot);
  const anchors = [...sides.keys()].filter(({ kind }) => kind === "anchor");
  return [...sides.values()].flatMap((ends) =>
    [...postsAtSide(places, ends, anchors)].map(([sheaf, post]) => {
      for (const end of sheaf) posts.set(end, post);
      return post;
    })
  );
}

function addBends(
  places: Places,
  { slots }: Row,
  hidden: ReadonlySet<End | Slot>,
  posts: Map<End | Slot, Post>,
): Post[] {
  const half = edgeGap(places.grid) / 2;
  const walls = slots.filter(isWall);
  const added: Post[] = [];
  let passed = 0;
  for (const slot of slots) {
    if (isWall(slot)) passed++;
    if (slot.kind !== "bend" || hidden.has(slot)) continue;
    const [x, { room }] = [places.x[slot.id], slot];
    if (!slot.isJoined || added.at(-1)?.x !== x) {
      const between = {
        low: limitAt(places, walls[passed - 1], -1) - room.left,
        high: limitAt(places, walls[passed], 1) - room.right,
      };
      const titles = [1, -1].flatMap((heading) => titlesAhead(places, slot, heading));
      added.push({
        x,
        ...narrowed(between, x, titles),
        isBend: true,
        firmness: BEND_FIRMNESS,
        left: half - room.left,
        right: half + room.right,
      });
    }
    posts.set(slot, added[added.length - 1]);
  }
  return added;
}
