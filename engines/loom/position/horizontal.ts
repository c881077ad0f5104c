/** The x coordinates: edges as upright and clusters as narrow as the order of the rows allows. */

import type { Grid } from "../grid/grid.ts";
import { stripOf } from "../grid/strips.ts";
import { System } from "./system.ts";
import { chooseOpening, entriesOf, type Opening } from "./titles.ts";

export interface Horizontal {
  /** By slot id. */
  readonly x: Float64Array;
  /** By cluster index. */
  readonly sides: readonly Opening[];
  /** By cluster index: the centre of a title that lies along its top or bottom. */
  readonly titles: readonly (number | undefined)[];
}

export function placeHorizontally(grid: Grid): Horizontal {
  const system = new System(grid);
  system.solve();
  const direction = grid.graph.problem.sizing.rankDirection;
  const titled = grid.graph.clusters.flatMap((cluster) => {
    const strip = stripOf(cluster, direction);
    if (strip?.border !== "top" && strip?.border !== "bottom") return [];
    return [{ cluster, strip, entries: entriesOf(grid, cluster, strip.border) }];
  });
  const choose = (
    { cluster, strip, entries }: typeof titled[number],
  ): ReturnType<typeof chooseOpening> =>
    chooseOpening(system.openings(cluster, entries), strip, system.sidesOf(cluster));

  // Most titles find an opening between the edges as they are. If one does not, all get theirs kept.
  const choices = titled.map(choose);
  if (choices.some(({ lack }) => lack > 1)) {
    titled.forEach(({ cluster, strip, entries }, at) =>
      system.keepOpen(cluster, entries, choices[at].index, strip)
    );
    system.solve();
  }
  const titles: number[] = [];
  for (const title of titled) titles[title.cluster.index] = choose(title).center;
  return {
    x: system.x(),
    sides: grid.graph.clusters.map((cluster) => system.sidesOf(cluster)),
    titles,
  };
}
