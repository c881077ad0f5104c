/** One step of a drag: a layout of 100 nodes that are all pinned. */

import { Dice } from "../../conformance/generate/dice.ts";
import { Graph, layout, type LayoutOptions } from "../../mod.ts";
import { ratio } from "./tables.ts";
import { median } from "./timing.ts";

const NODES = 100;
const FURTHER_EDGES = 50;
const STEPS = 300;

export function timeDrag(): string[][] {
  const dice = new Dice(1);
  const graph = new Graph().nodeDefaults({ shape: "box" });
  for (let node = 1; node < NODES; node++) graph.edge(`n${dice.between(0, node - 1)}`, `n${node}`);
  for (let edge = 0; edge < FURTHER_EDGES; edge++) {
    const tail = dice.between(0, NODES - 2);
    graph.edge(`n${tail}`, `n${dice.between(tail + 1, NODES - 1)}`);
  }
  const previous = layout(graph, { engine: "loom" });
  const drawn = Object.fromEntries(previous.nodes.map(({ name, x, y }) => [name, { x, y }]));
  const onGrid = Object.fromEntries(
    previous.nodes.map((
      { name },
      at,
    ) => [name, { x: 110 * (at % 10), y: 90 * Math.floor(at / 10) }]),
  );
  const timeOf = ({ positions, ...options }: LayoutOptions): number =>
    median(Array.from({ length: STEPS }, (_, step) => {
      const start = performance.now();
      layout(graph, {
        ...options,
        positions: positions && { ...positions, n7: { x: 3 * step, y: step } },
      });
      return performance.now() - start;
    }));
  const byDot = timeOf({});
  const cases: [string, LayoutOptions][] = [
    ["At loom's places, with `previous`", { engine: "loom", previous, positions: drawn }],
    ["At loom's places, every edge anew", { positions: drawn }],
    ["On a grid, every edge anew", { positions: onGrid }],
  ];
  return [
    ["Nodes pinned", "ms", "Over a layout by dot"],
    ...cases.map(([name, options]) => {
      const time = timeOf(options);
      return [name, time.toFixed(1), ratio(time / byDot)];
    }),
  ];
}
