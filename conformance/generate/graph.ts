/** Small random graphs that mix features as no hand-written test does. */

import { BY_ENGINE, type Choices, CLUSTER, EDGE, GRAPH, NODE } from "./attributes.ts";
import { Dice } from "./dice.ts";
import { recordLabel, tableLabel } from "./labels.ts";
import type { Setting, Statement } from "./statement.ts";

const NAMES = [..."abcdefghijk", "été", '"two words"', "42"];
const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw", "c", "_"];

/** The same engine, seed and index always give the same graph. */
export function generateGraph(engine: string, seed: number, index: number): Statement {
  return new Generator(engine, new Dice(seed, index)).graph();
}

/** A graph first chooses which attributes it uses, so that several of its objects share them. */
class Generator {
  readonly #dice: Dice;
  readonly #choices: Record<"graph" | "cluster" | "node" | "edge", Choices>;
  readonly #names: string[];
  /** The nodes that are records or tables. */
  readonly #withPorts: Set<string>;
  readonly #portShare: number;
  readonly #isDirected: boolean;
  #clusterCount = 0;

  constructor(engine: string, dice: Dice) {
    const own = BY_ENGINE[engine] ?? {};
    const inUse = (choices: Choices): Choices =>
      Object.fromEntries(Object.entries(choices).filter(([, [share]]) => dice.chance(share)));
    this.#dice = dice;
    this.#choices = {
      graph: inUse({ ...GRAPH, ...own.graph }),
      cluster: inUse({ ...CLUSTER, ...own.cluster }),
      node: inUse({ ...NODE, ...own.node }),
      edge: inUse({ ...EDGE, ...own.edge }),
    };
    this.#names = NAMES.slice(0, dice.between(2, NAMES.length));
    const fieldShare = dice.chance(0.25) ? 0.35 : 0;
    this.#withPorts = new Set(this.#names.filter(() => dice.chance(fieldShare)));
    this.#isDirected = dice.chance(0.85);
    this.#portShare = dice.chance(0.25) ? 0.25 : 0;
  }

  graph(): Statement {
    const dice = this.#dice;
    const defaults = (["node", "edge"] as const)
      .map((head) => ({ head, settings: this.#settings(head, 0.15) }))
      .filter(({ settings }) => settings.length > 0);
    const count = this.#names.length;
    const parts = [
      ...this.#members(this.#names, dice.chance(0.45) ? 2 : 0),
      ...dice.chance(0.3) ? dice.several(1, 2, () => this.#rankSet(this.#names)) : [],
    ];
    const edges = dice.several(count >> 1, 2 * count, () => this.#edge(this.#names, this.#names));
    return {
      head: (dice.chance(0.04) ? "strict " : "") + (this.#isDirected ? "digraph G" : "graph G"),
      settings: this.#settings("graph", 1),
      body: [...defaults, ...dice.chance(0.7) ? [...parts, ...edges] : [...edges, ...parts]],
    };
  }

  /** Statements for the nodes, with runs of them in clusters that nest up to `depth` deep. */
  #members(names: readonly string[], depth: number): Statement[] {
    const statements: Statement[] = [];
    for (let start = 0; start < names.length;) {
      const isCluster = depth > 0 && this.#dice.chance(0.3);
      const run = names.slice(start, start += isCluster ? this.#dice.between(1, 5) : 1);
      statements.push(isCluster ? this.#cluster(run, depth) : this.#node(run[0]));
    }
    return statements;
  }

  #cluster(names: readonly string[], depth: number): Statement {
    return {
      head: `subgraph cluster_${this.#clusterCount++}`,
      settings: this.#settings("cluster", 0.7),
      body: this.#members(names, depth - 1).concat(
        // As in real files, an edge stated here may pull in a node of another cluster.
        this.#dice.chance(0.3)
          ? [this.#edge(names, this.#dice.chance(0.5) ? names : this.#names)]
          : [],
        this.#dice.chance(0.1) ? [this.#rankSet(names)] : [],
      ),
    };
  }

  #rankSet(names: readonly string[]): Statement {
    const dice = this.#dice;
    return {
      head: "subgraph",
      settings: [["rank", dice.pick(["same", "same", "same", "min", "max", "source", "sink"])]],
      body: dice.several(1, 4, () => ({ head: dice.pick(names), settings: [] })),
    };
  }

  #node(name: string): Statement {
    const dice = this.#dice;
    const settings = new Map(this.#settings("node", 0.35));
    if (this.#withPorts.has(name)) {
      const shape = dice.pick(["record", "record", "Mrecord", "plain", "none", "box"]);
      settings.set("shape", shape);
      settings.set("label", shape.endsWith("record") ? recordLabel(dice) : tableLabel(dice));
    }
    return { head: name, settings: [...settings] };
  }

  #edge(tails: readonly string[], heads: readonly string[]): Statement {
    const dice = this.#dice;
    const tail = dice.pick(tails);
    const others = heads.filter((name) => name !== tail);
    const head = others.length === 0 || dice.chance(0.05) ? tail : dice.pick(others);
    return {
      head: `${tail} ${this.#isDirected ? "->" : "--"} ${head}`,
      settings: [
        ...this.#port("tail", tail),
        ...this.#port("head", head),
        ...this.#settings("edge", 0.3),
      ],
    };
  }

  #port(end: string, node: string): Setting[] {
    const dice = this.#dice;
    const parts = [
      ...this.#withPorts.has(node) && dice.chance(0.6) ? [dice.pick(["p", "q"])] : [],
      ...dice.chance(this.#portShare) ? [dice.pick(COMPASS)] : [],
    ];
    return parts.length > 0 ? [[`${end}port`, `"${parts.join(":")}"`]] : [];
  }

  #settings(kind: "graph" | "cluster" | "node" | "edge", probability: number): Setting[] {
    const dice = this.#dice;
    return Object.entries(this.#choices[kind]).filter(() => dice.chance(probability))
      .map(([name, [, values]]) => [
        name,
        typeof values === "string" ? `"${dice.pick(values.split("|"))}"` : values(dice),
      ]);
  }
}
