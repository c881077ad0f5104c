/**
 * An R-tree with quadratic splits (Guttman, "R-Trees: A Dynamic Index Structure for Spatial
 * Searching", 1984), filled in the order of a Hilbert curve.
 *
 * It reproduces a bug of Graphviz's lib/label, which merges two boxes by taking the minimum of
 * *both* corners. Once the tree has more than one page, searches miss entries, and the positions of
 * labels depend on which ones.
 */

import { areaOf, type Box, box, overlap } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { bagOrder } from "../structures/splay_tree.ts";

/** Boxes have whole coordinates. */
export interface Entry<Item> {
  readonly box: Box;
  readonly item: Item;
}

interface Page<Item> {
  box: Box;
  branches: Branch<Item>[];
}

type Branch<Item> = Entry<Item> | Page<Item>;

const PAGE_SIZE = 64;

export class RTree<Item> {
  #root: Page<Item> = { box: box(0, 0, 0, 0), branches: [] };

  /** @param extent The largest coordinate that the Hilbert curve has to reach. */
  constructor(entries: readonly Entry<Item>[], extent: number, meter: Meter) {
    const order = 32 - Math.clz32(extent);
    for (const index of bagOrder(entries.map((entry) => hilbertKey(entry.box, order)))) {
      const sibling = insert(this.#root, entries[index]);
      meter.spend(PAGE_SIZE * PAGE_SIZE);
      if (sibling) this.#root = pageOf([this.#root, sibling]);
    }
  }

  /** Items whose boxes touch `area`: page by page, and backwards within a page. */
  search(area: Box): Item[] {
    const found: Item[] = [];
    collect(this.#root, area, found);
    return found;
  }
}

function isPage<Item>(branch: Branch<Item> | undefined): branch is Page<Item> {
  return branch !== undefined && "branches" in branch;
}

function collect<Item>({ branches }: Page<Item>, area: Box, found: Item[]): void {
  const isLeaf = !isPage(branches[0]);
  for (let i = 0; i < branches.length; i++) {
    const branch = branches[isLeaf ? branches.length - 1 - i : i];
    if (!overlap(area, branch.box)) continue;
    if (isPage(branch)) collect(branch, area, found);
    else found.push(branch.item);
  }
}

/** Returns the page's new sibling if it had to be split. */
function insert<Item>(page: Page<Item>, entry: Entry<Item>): Page<Item> | undefined {
  const child = bestBranch(page.branches, entry.box);
  const added = isPage(child) ? insert(child, entry) : entry;
  page.box = merge(page.box, entry.box);
  if (!added || page.branches.push(added) <= PAGE_SIZE) return undefined;
  const [kept, moved] = split(page.branches);
  Object.assign(page, pageOf(kept));
  return pageOf(moved);
}

function pageOf<Item>(branches: Branch<Item>[]): Page<Item> {
  return { box: branches.map((branch) => branch.box).reduce(merge), branches };
}

/** The page that grows least by taking the box, and of those the smallest. */
function bestBranch<Item>(branches: readonly Branch<Item>[], added: Box): Branch<Item> | undefined {
  if (!isPage(branches[0])) return undefined;
  let best = branches[0] as Branch<Item>;
  let least = growthOf(best.box, added);
  for (const branch of branches) {
    const growth = growthOf(branch.box, added);
    if (growth === least ? areaOf(branch.box) >= areaOf(best.box) : isBelow(least, growth)) {
      continue;
    }
    best = branch;
    least = growth;
  }
  return best;
}

/**
 * Guttman's quadratic split: seeds two groups with the most wasteful pair, and then repeatedly
 * assigns the box whose cost differs most between the groups.
 */
function split<Item>(branches: readonly Branch<Item>[]): Branch<Item>[][] {
  const boxes = branches.map((branch) => branch.box);
  const seeds = worstPair(boxes);
  const groups = seeds.map((seed) => new Group(boxes, boxes[seed]));
  const groupOf = boxes.map((_, index) => seeds.indexOf(index));
  const waiting = boxes.map((_, index) => index).filter((index) => groupOf[index] < 0);
  while (waiting.length > 0) {
    let choice = -1;
    let group = 0;
    let strongest = 0;
    for (let turn = 0; turn < waiting.length; turn++) {
      const first = groups[0].growths[waiting[turn]];
      const second = groups[1].growths[waiting[turn]];
      const preferred = isBelow(second, first) ? 1 : 0;
      const preference = preferred ? first - second : second - first;
      const evensOut = preference === strongest && groups[preferred].size < groups[group].size;
      if (choice >= 0 && !isBelow(strongest, preference) && !evensOut) continue;
      choice = turn;
      group = preferred;
      strongest = preference;
    }
    const [chosen] = waiting.splice(choice, 1);
    groupOf[chosen] = group;
    groups[group].take(boxes[chosen]);
  }
  return [0, 1].map((group) => branches.filter((_, index) => groupOf[index] === group));
}

/** One half of a page that is being split. */
class Group {
  size = 0;
  /** By box: how much the group's bounding box would grow by taking it. */
  readonly growths: number[] = [];
  readonly #boxes: readonly Box[];
  #cover: Box;

  constructor(boxes: readonly Box[], seed: Box) {
    this.#boxes = boxes;
    this.#cover = seed;
    this.take(seed);
  }

  take(added: Box): void {
    const { left, bottom, right, top } = this.#cover;
    const changes = added.left < left || added.bottom < bottom || added.right < right ||
      added.top < top;
    if (this.size++ > 0 && !changes) return;
    this.#cover = merge(this.#cover, added);
    this.#boxes.forEach((other, index) => this.growths[index] = growthOf(this.#cover, other));
  }
}

/** The two boxes that waste most room when merged. */
function worstPair(boxes: readonly Box[]): number[] {
  let pair = [0, 1];
  let worst = 0;
  for (let i = 0; i < boxes.length; i++) {
    for (let j = i + 1; j < boxes.length; j++) {
      const waste = growthOf(boxes[i], boxes[j]) - areaOf(boxes[j]);
      if (!isBelow(worst, waste)) continue;
      worst = waste;
      pair = [i, j];
    }
  }
  return pair;
}

/** Deliberately wrong: a true union would take the maximum of `right` and `top`. */
function merge(a: Box, b: Box): Box {
  const { min } = Math;
  return box(
    min(a.left, b.left),
    min(a.bottom, b.bottom),
    min(a.right, b.right),
    min(a.top, b.top),
  );
}

function growthOf(cover: Box, added: Box): number {
  const width = Math.min(cover.right, added.right) - Math.min(cover.left, added.left);
  const height = Math.min(cover.top, added.top) - Math.min(cover.bottom, added.bottom);
  return width * height - areaOf(cover);
}

/** Compares as Graphviz's unsigned areas do, where a negative value wraps to a huge one. */
function isBelow(a: number, b: number): boolean {
  return (a < 0) === (b < 0) ? a < b : b < 0;
}

/** How far along a Hilbert curve of side 2 to the `order` the box's centre is, in 32 bits. */
function hilbertKey({ left, bottom, right, top }: Box, order: number): number {
  let x = (left + right) / 2 | 0;
  let y = (bottom + top) / 2 | 0;
  let key = 0;
  for (let bit = order - 1; bit >= 0; bit--) {
    const isRight = (x >> bit) & 1;
    const isUpper = (y >> bit) & 1;
    key = key << 2 | isRight << 1 | (isRight ^ isUpper);
    if (!isUpper) [x, y] = isRight ? [~y, ~x] : [y, x];
  }
  return key;
}
