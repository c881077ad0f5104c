import type { Vertex } from "../draft/vertex.ts";
import type { Grid } from "./grid.ts";
import type { Memory, Precedence } from "./memory.ts";

export interface LaneRules {
  /** In the last pass nothing may pass a vertex of another cluster. */
  readonly isFinalPass: boolean;
  /** Whether flat edges run from right to left, to point down once the picture is turned. */
  readonly mirrored: boolean;
  readonly precedence: Precedence | undefined;
}

/** The slots of one rank that a search may permute, and which vertices may not trade places. */
export class Lane {
  /** Whether any vertex here is in a cluster. */
  readonly hasClusters: boolean;
  /** Whether `mustStay` can ever be true. */
  readonly isConstrained: boolean;
  readonly #vertices: readonly Vertex[];
  readonly #memory: Memory;
  readonly #rules: LaneRules;

  constructor(
    grid: Grid,
    readonly rank: number,
    readonly start: number,
    readonly end: number,
    memory: Memory,
    rules: LaneRules,
  ) {
    this.#vertices = grid.vertices;
    this.#memory = memory;
    this.#rules = rules;
    let hasClusters = false;
    let mixesClusters = false;
    for (let slot = start; slot < end; slot++) {
      const { cluster, kind } = grid.vertices[grid.row[slot]];
      hasClusters ||= cluster !== undefined;
      mixesClusters ||= rules.isFinalPass
        ? cluster !== grid.vertices[grid.row[start]].cluster
        : cluster !== undefined && kind !== "spine";
    }
    this.hasClusters = hasClusters;
    this.isConstrained = mixesClusters || rules.precedence !== undefined;
  }

  get isEmpty(): boolean {
    return this.start === this.end;
  }

  /** Whether the vertex with id `left` has to remain left of the other. */
  mustStay(left: number, right: number): boolean {
    const { isFinalPass, mirrored, precedence } = this.#rules;
    const first = this.#vertices[left];
    const second = this.#vertices[right];
    if (first.cluster !== second.cluster) {
      if (isFinalPass) return true;
      if (first.cluster && second.cluster) return first.kind !== "spine" && second.kind !== "spine";
    }
    const followers = precedence?.[this.#memory.flatIndex(mirrored ? second : first)];
    return followers?.has(this.#memory.flatIndex(mirrored ? first : second)) ?? false;
  }
}
