/** Small graphs in which clusters, rank sets and labelled edges get in one another's way. */

import { Dice } from "./dice.ts";

const NODES = "ash bay elm fig fir gum ivy oak pine plum teak yew".split(" ");
const LABELS = ["feeds", "shades", "grows beside", "is older than"];
const CLUSTERS = 4;

/** The same seed and index always give the same graph. */
export function tangle(seed: number, index: number): string {
  const dice = new Dice(seed, index);
  // The first four nodes keep every cluster from being empty. Home 0 is the graph itself.
  const shuffled = NODES.map((name) => ({ name, key: dice.fraction() }))
    .sort((a, b) => a.key - b.key).map(({ name }) => name);
  const homes = Map.groupBy(
    shuffled,
    (_, at) => at < CLUSTERS ? at + 1 : dice.between(0, CLUSTERS),
  );
  const groups = [...homes].sort(([a], [b]) => a - b).map(([home, nodes]) => {
    const level = nodes.slice(0, dice.between(2, 4));
    const rankSet = level.length > 1 && dice.chance(0.6)
      ? `; { rank=same ${level.join(" ")} }`
      : "";
    const body = nodes.toSorted().join(" ") + rankSet;
    return home === 0 ? body : `subgraph cluster_${home} { label="Bed ${home}"; ${body} }`;
  });
  const edges = dice.several(10, 20, () => edge(dice));
  return `digraph garden {\n  ${[...groups, ...edges].join("\n  ")}\n}\n`;
}

function edge(dice: Dice): string {
  const tail = dice.pick(NODES);
  const head = dice.pick(NODES.filter((name) => name !== tail));
  const attributes = [
    ...dice.chance(0.5) ? [`label="${dice.pick(LABELS)}"`] : [],
    ...dice.chance(0.2) ? ["constraint=false"] : [],
  ];
  return `${tail} -> ${head}${attributes.length > 0 ? ` [${attributes.join(" ")}]` : ""}`;
}
