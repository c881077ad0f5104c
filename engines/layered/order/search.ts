import type { DraftCluster } from "../draft/elements.ts";
import type { Draft } from "../draft/mod.ts";
import { countCrossings } from "./crossings.ts";
import { Grid } from "./grid.ts";
import { Lane } from "./lane.ts";
import { MedianSorter } from "./median.ts";
import type { Memory } from "./memory.ts";
import { transpose } from "./transpose.ts";

/** A round must bring the crossings below this share of the best so far to count as progress. */
const PROGRESS = 0.995;
const SIZE_WORTH_REPORTING = 2000;

/** The final pass runs over the whole graph, once every cluster has been expanded. */
type Pass = "first" | "final";

/** The search for the best order of one component or cluster. It works on a copy until `store`. */
export class Search {
  readonly #graph: Draft;
  readonly #scope: DraftCluster;
  readonly #memory: Memory;
  readonly #isFinalPass: boolean;
  readonly #grid: Grid;
  readonly #sorter: MedianSorter;
  readonly #bestRow: Int32Array;
  readonly #scratch: Int32Array;
  #lanes: Lane[] = [];
  #best = Infinity;
  #current = Infinity;

  constructor(graph: Draft, scope: DraftCluster, memory: Memory, pass: Pass = "first") {
    const { minRank, maxRank } = graph.root;
    this.#graph = graph;
    this.#scope = scope;
    this.#memory = memory;
    this.#isFinalPass = pass === "final";

    // Crossings are totalled over the whole graph, so the grid needs each rank whose count is unknown.
    let first = Math.max(scope.minRank - 1, minRank);
    let last = Math.min(scope.maxRank + 1, maxRank);
    for (let rank = minRank; rank < maxRank; rank++) {
      if (memory.crossings[rank] !== undefined) continue;
      first = Math.min(first, rank);
      last = Math.max(last, rank + 1);
    }
    this.#grid = new Grid(graph, first, last);
    this.#sorter = new MedianSorter(this.#grid, memory);
    this.#bestRow = new Int32Array(this.#grid.row.length);
    this.#scratch = new Int32Array(this.#grid.row.length + 1);
    this.load();
  }

  /** Copies the order and the flat constraints from the graph, after they were changed there. */
  load(): void {
    const graph = this.#graph;
    const scope = this.#scope;
    const grid = this.#grid;
    const byRank = this.#memory.precedence(scope);
    const keys = this.#memory.flatKeys;
    const isFinalPass = this.#isFinalPass;
    const mirrored = graph.sideways && scope === graph.root;
    grid.load();
    this.#lanes = [];
    for (let rank = scope.minRank; rank <= scope.maxRank; rank++) {
      const { start, count } = graph.span(scope, rank);
      const slot = grid.firstSlot(rank) + start;
      const rules = { isFinalPass, mirrored, precedence: byRank.get(rank), keys };
      this.#lanes.push(new Lane(grid, rank, slot, slot + count, rules));
    }
  }

  store(): void {
    this.#grid.store();
    this.#sorter.store();
  }

  /** Swaps neighbours while that helps. */
  untangle(): void {
    if (this.#countCrossings() > 0) this.#transpose(false);
  }

  /** Gives the present order a few rounds to beat the best. Returns whether crossings remain. */
  tryBriefly(): boolean {
    this.#assess();
    this.#improve(Math.min(4, this.#graph.problem.orderingEffort.rounds));
    return this.#current > 0;
  }

  /** Goes on from the best order so far, and stores the best one found. */
  finish(): void {
    if (this.#best === Infinity) this.#assess();
    this.#returnToBest();
    this.#improve(this.#graph.problem.orderingEffort.rounds);
    this.#returnToBest();
    if (this.#best > 0) {
      this.#transpose(false);
      this.#countCrossings();
    }
    this.store();
  }

  #improve(rounds: number): void {
    const effort = this.#graph.problem.orderingEffort;
    for (let round = 0, fruitless = 0; round < rounds; round++) {
      if (fruitless++ >= effort.patience || this.#current === 0) return;
      if (rounds === effort.rounds && this.#grid.row.length > SIZE_WORTH_REPORTING) {
        this.#grid.meter.report("ordering", round / rounds);
      }
      const swapsTies = round % 4 < 2;
      this.#sweep(round % 2 === 0, swapsTies);
      this.#transpose(!swapsTies);
      const before = this.#best;
      this.#assess();
      if (this.#current < PROGRESS * before) fruitless = 0;
    }
  }

  /** Sorts each rank by the one before it. The graph's own first rank has none. */
  #sweep(downward: boolean, swapsTies: boolean): void {
    const { minRank, maxRank } = this.#graph.root;
    const neighbors = downward ? this.#grid.above : this.#grid.below;
    for (const lane of downward ? this.#lanes : this.#lanes.toReversed()) {
      if (lane.rank === (downward ? minRank : maxRank)) continue;
      const changed = this.#sorter.sort(lane, neighbors, swapsTies);
      if (changed) this.#memory.forgetCrossings(lane.rank - 1, lane.rank);
    }
  }

  #transpose(swapsTies: boolean): void {
    const { minRank, maxRank } = this.#scope;
    const memory = this.#memory;
    const { ignoresRankBelow = false } = memory.accidents;
    transpose(this.#grid, this.#lanes, { swapsTies, ignoresRankBelow }, (rank) => {
      memory.forgetCrossings(Math.max(rank - 1, minRank), Math.min(rank + 1, maxRank));
    });
  }

  #assess(): void {
    this.#current = this.#countCrossings();
    if (this.#current > this.#best) return;
    this.#best = this.#current;
    this.#bestRow.set(this.#grid.row);
  }

  #returnToBest(): void {
    if (this.#current <= this.#best) return;
    this.#current = this.#best;
    this.#grid.row.set(this.#bestRow);
    for (const { rank, start, end } of this.#lanes) this.#grid.renumber(rank, start, end);
    this.#memory.forgetCrossings(this.#scope.minRank, this.#scope.maxRank);
  }

  #countCrossings(): number {
    const { minRank, maxRank } = this.#graph.root;
    let total = 0;
    for (let rank = minRank; rank < maxRank; rank++) {
      total += this.#memory.crossings[rank] ??= countCrossings(this.#grid, rank, this.#scratch);
    }
    return total;
  }
}
