import type { FlatKeys } from "../accidents.ts";
import type { DraftVertex } from "../draft/elements.ts";
import type { Grid } from "./grid.ts";
import type { Precedence } from "./memory.ts";

export interface LaneRules {
  /** In the last pass nothing may pass a vertex of another cluster. */
  readonly isFinalPass: boolean;
  /** Whether flat edges run from right to left, to point down once the picture is turned. */
  readonly mirrored: boolean;
  readonly precedence: Precedence | undefined;
  readonly keys: FlatKeys;
}

/** The slots of one rank that a search may permute, and which vertices may not trade places. */
export class Lane {
  /** Whether any vertex here is in a cluster. */
  readonly hasClusters: boolean;
  /** Whether `mustStay` can ever be true. */
  readonly isConstrained: boolean;
  readonly #vertices: readonly DraftVertex[];
  readonly #rules: LaneRules;

  constructor(
    grid: Grid,
    readonly rank: number,
    readonly start: number,
    readonly end: number,
    rules: LaneRules,
  ) {
    this.#vertices = grid.vertices;
    this.#rules = rules;
    let hasClusters = false;
    let mixesClusters = false;
    for (let slot = start; slot < end; slot++) {
      const { cluster, kind } = grid.vertices[grid.row[slot]];
      hasClusters ||= cluster !== undefined;
      mixesClusters ||= rules.isFinalPass
        ? cluster !== grid.vertices[grid.row[start]].cluster
        : cluster !== undefined && kind !== "placeholder";
    }
    this.hasClusters = hasClusters;
    this.isConstrained = mixesClusters || rules.precedence !== undefined;
  }

  get isEmpty(): boolean {
    return this.start === this.end;
  }

  /** Whether the vertex with id `left` has to remain left of the other. */
  mustStay(left: number, right: number): boolean {
    const { isFinalPass, mirrored, precedence, keys } = this.#rules;
    const first = this.#vertices[left];
    const second = this.#vertices[right];
    if (first.cluster !== second.cluster) {
      if (isFinalPass) return true;
      if (first.cluster && second.cluster) {
        return first.kind !== "placeholder" && second.kind !== "placeholder";
      }
    }
    const followers = precedence?.[keys.of(mirrored ? second : first)];
    return followers?.has(keys.of(mirrored ? first : second)) ?? false;
  }
}
