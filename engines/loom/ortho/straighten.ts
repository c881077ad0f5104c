/**
 * Slides the posts so that as many links as can be are straight, and the others step well aside.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import { type Column, Columns } from "./columns.ts";
import type { Frame } from "./frame.ts";
import type { Link, Post } from "./post.ts";
import { clamp, LEAST_JOG } from "./spacing.ts";

/** A link, and all the links in its gap. */
interface Candidate {
  readonly link: Link;
  readonly gap: readonly Link[];
}

/** How many points of distance from its place a column gives for each that it gains on a rival. */
const AVERSION = 10;

/** Changes the `x` of the posts. Those of a fence keep their order and their distances. */
export function straighten({ fences, gaps }: Frame, meter: Meter): void {
  const columns = new Columns(fences.flatMap(({ top, bottom }) => [top, bottom]), meter);
  const candidates = gaps.flatMap((gap) => gap.map((link) => ({ link, gap })));
  const bent = joinPosts(columns, candidates, fences, meter);

  const bentAt = groupBy(
    bent.flatMap((each) => [each.link.upper, each.link.lower].map((post) => ({ ...each, post }))),
    ({ post }) => columns.of(post),
  );
  // A column with little choice, or with many posts, goes first.
  const urgencyOf = ({ posts, low, high }: Column): number => posts.length / (1 + high - low);
  const settled = new Set<Post>();
  for (const column of columns.all().sort((a, b) => urgencyOf(b) - urgencyOf(a))) {
    const rivals = (bentAt.get(column) ?? []).flatMap(({ link, gap, post }) => {
      meter.spend(gap.length);
      return rivalsOf(post, link, gap).filter((rival) => settled.has(rival));
    });
    const x = placeFor(column, rivals);
    columns.confine(column, x, x);
    for (const post of column.posts) {
      post.x = x;
      settled.add(post);
    }
  }
}

/** The links that are nearest to being straight go first. Returns those that stay bent. */
function joinPosts(
  columns: Columns,
  candidates: Candidate[],
  fences: Frame["fences"],
  meter: Meter,
): Candidate[] {
  const [inTop, inBottom] = (["top", "bottom"] as const).map((side) =>
    new Map(fences.flatMap((fence) => fence[side].map((post, order) => [post, order] as const)))
  );
  const cross = (a: Link, b: Link): boolean =>
    Math.sign(inBottom.get(a.upper)! - inBottom.get(b.upper)!) !==
      Math.sign(inTop.get(a.lower)! - inTop.get(b.lower)!);
  const slantOf = ({ link: { upper, lower, strand } }: Candidate): number =>
    (1 + Math.abs(upper.x - lower.x)) / (1 + strand.edge.weight);
  const straight = new Map(candidates.map(({ gap }): [readonly Link[], Link[]] => [gap, []]));
  return candidates.sort((a, b) => slantOf(a) - slantOf(b)).filter(({ link, gap }) => {
    const others = straight.get(gap)!;
    meter.spend(50 + 5 * others.length);
    const isJoined = !others.some((other) => cross(link, other)) &&
      columns.join(link.upper, link.lower);
    if (isJoined) others.push(link);
    return !isJoined;
  });
}

/**
 * The posts across the gap that one end of a bent link should not be near: its own other end, and
 * those of links that go the other way, with which it could not help sharing a stretch.
 */
function rivalsOf(post: Post, link: Link, gap: readonly Link[]): Post[] {
  const wayOf = ({ upper, lower }: Link): number => Math.sign(lower.x - upper.x);
  const across = post === link.upper ? "lower" : "upper";
  return gap.filter((other) => other === link || wayOf(other) === -wayOf(link))
    .map((other) => other[across]);
}

function placeFor({ posts, low, high }: Column, rivals: readonly Post[]): number {
  const firmness = posts.reduce((sum, post) => sum + post.firmness, 0);
  const mean = posts.reduce((sum, post) => sum + post.x * post.firmness, 0) / firmness;
  const wanted = clamp(mean, low, high);
  const near = rivals.map(({ x }) => x).filter((x) => Math.abs(x - wanted) < 3 * LEAST_JOG);
  const costOf = (x: number): number =>
    near.reduce(
      (sum, rival) => sum + AVERSION * Math.max(LEAST_JOG - Math.abs(x - rival), 0),
      Math.abs(x - wanted),
    );
  return [...new Set(near)].flatMap((x) => [x - LEAST_JOG, x + LEAST_JOG])
    .map((x) => clamp(x, low, high))
    .reduce((best, x) => costOf(x) < costOf(best) ? x : best, wanted);
}
