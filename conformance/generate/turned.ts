/** Small graphs of nested clusters with directions of their own, and every kind of edge between them. */

import { Dice } from "./dice.ts";

const NODES = "ash bay elm fig fir gum ivy oak pine plum teak yew".split(" ");
const DIRECTIONS = ["TB", "LR", "BT", "RL"];
const LABELS = ["feeds", "shades", "grows beside"];
const SHAPES = ["shape=ellipse", "shape=box", "shape=diamond", "shape=circle"];
const RECORD = 'shape=record label="<root> root|<crown> \\N"';
const SPLINES = ["spline", "spline", "polyline", "ortho"];
const CLUSTERS = 4;

/** The same seed and index always give the same graph. */
export function turnedClusters(seed: number, index: number): string {
  const dice = new Dice(seed, index);
  // Home 0 is the graph itself. The first nodes keep every cluster from being empty.
  const homes = NODES.map((_, at) => at < CLUSTERS ? at + 1 : dice.between(0, CLUSTERS));
  const parents = Array.from(
    { length: CLUSTERS },
    (_, at) => dice.chance(0.4) ? dice.between(0, at) : 0,
  );
  const records = NODES.filter(() => dice.chance(0.15));
  const isIn = (home: number, cluster: number): boolean =>
    home === cluster || (home > 0 && isIn(parents[home - 1], cluster));

  const body = (home: number): string[] => [
    ...home === 0 || dice.chance(0.8) ? [`rankdir=${dice.pick(DIRECTIONS)}`] : [],
    ...NODES.filter((_, at) => homes[at] === home)
      .map((name) => `${name} [${records.includes(name) ? RECORD : dice.pick(SHAPES)}]`),
    ...parents.flatMap((parent, at) =>
      parent === home
        ? `subgraph cluster_${at + 1} { label="Bed ${at + 1}"; ${body(at + 1).join("; ")} }`
        : []
    ),
  ];
  const end = (name: string): string => {
    if (records.includes(name)) return `${name}:${dice.pick(["root", "crown"])}`;
    return dice.chance(0.08) ? `${name}:${dice.pick(["n", "e", "s", "w", "ne"])}` : name;
  };
  const edge = (): string => {
    const tail = dice.between(0, NODES.length - 1);
    const near = NODES.filter((_, at) => at !== tail && homes[at] === homes[tail]);
    const head = dice.pick(near.length > 0 && dice.chance(0.5) ? near : NODES);
    const home = homes[NODES.indexOf(head)];
    const attributes = [
      ...dice.chance(0.3) ? [`label="${dice.pick(LABELS)}"`] : [],
      ...dice.chance(0.05) ? ["headlabel=1"] : [],
      ...dice.chance(0.1) ? ["constraint=false"] : [],
      ...dice.chance(0.1) && !isIn(homes[tail], home) ? [`lhead=cluster_${home}`] : [],
    ];
    return `${end(NODES[tail])} -> ${end(head)} [${attributes.join(" ")}]`;
  };
  const settings = ["compound=true", `splines=${dice.pick(SPLINES)}`];
  const statements = [...settings, ...body(0), ...dice.several(10, 20, edge)];
  return `digraph garden {\n  ${statements.join("\n  ")}\n}\n`;
}
