/**
 * Posts that are to be in line form a column. Each column knows the range in which it can be while
 * all others still have a place, so a choice within that range never has to be taken back.
 */

import type { Meter } from "../../../core/model/meter.ts";
import type { Post } from "./post.ts";

export interface Column {
  readonly posts: Post[];
  low: number;
  high: number;
  /** The posts beside its own, and the distance that it keeps from each. */
  readonly lefts: Neighbor[];
  readonly rights: Neighbor[];
}

interface Neighbor {
  readonly post: Post;
  readonly gap: number;
}

/** Less than this is the error of rounding. */
const EPSILON = 1e-6;

export class Columns {
  readonly #byPost = new Map<Post, Column>();
  readonly #meter: Meter;

  /** Each fence is a list of posts that stay in that order. */
  constructor(fences: readonly (readonly Post[])[], meter: Meter) {
    this.#meter = meter;
    for (const post of fences.flat()) {
      this.#byPost.set(post, {
        posts: [post],
        low: post.low,
        high: post.high,
        lefts: [],
        rights: [],
      });
    }
    for (const fence of fences) {
      for (let at = 1; at < fence.length; at++) {
        const [left, right] = [fence[at - 1], fence[at]];
        const gap = Math.min(left.right + right.left, right.x - left.x);
        this.of(left).rights.push({ post: right, gap });
        this.of(right).lefts.push({ post: left, gap });
      }
    }
    for (const column of this.all()) this.#pushRights(column);
    for (const column of this.all().reverse()) this.#pushLefts(column);
  }

  of(post: Post): Column {
    return this.#byPost.get(post)!;
  }

  all(): Column[] {
    return [...new Set(this.#byPost.values())];
  }

  /** Puts two posts in line if there is room. Neither may be bound to lie left of the other. */
  join(first: Post, second: Post): boolean {
    const [small, large] = [this.of(first), this.of(second)]
      .sort((a, b) => a.posts.length - b.posts.length);
    const [low, high] = [Math.max(small.low, large.low), Math.min(small.high, large.high)];
    if (low > high + EPSILON) return false;
    if (small === large) return true;
    for (const post of small.posts) this.#byPost.set(post, large);
    for (const post of small.posts) large.posts.push(post);
    for (const neighbor of small.lefts) large.lefts.push(neighbor);
    for (const neighbor of small.rights) large.rights.push(neighbor);
    this.confine(large, low, high);
    return true;
  }

  /** Needs the new range to lie within the old. */
  confine(column: Column, low: number, high: number): void {
    column.low = low;
    column.high = high;
    this.#pushRights(column);
    this.#pushLefts(column);
  }

  #pushRights(start: Column): void {
    const pending = [start];
    for (const { low, rights } of pending) {
      this.#meter.spend(5 * rights.length);
      for (const { post, gap } of rights) {
        const other = this.of(post);
        if (other.low >= low + gap - EPSILON) continue;
        other.low = low + gap;
        pending.push(other);
      }
    }
  }

  #pushLefts(start: Column): void {
    const pending = [start];
    for (const { high, lefts } of pending) {
      this.#meter.spend(5 * lefts.length);
      for (const { post, gap } of lefts) {
        const other = this.of(post);
        if (other.high <= high - gap + EPSILON) continue;
        other.high = high - gap;
        pending.push(other);
      }
    }
  }
}
