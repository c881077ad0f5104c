/** Each engine's geometric means as bars on a logarithmic scale, from Graphviz's time outwards. */

import type { Contestant } from "./contestants.ts";
import { geometricMean, type TimedRow } from "./rows.ts";
import { ratio } from "./tables.ts";

const COLORS = ["#0b6e4f", "#6cc3a0", "#8a8f98", "#b9bec7", "#d9a441"];
const TICKS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10];
const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [760, 130, 710, 70, 12, 14];

export function chart(rows: readonly TimedRow[], contestants: readonly Contestant[]): string {
  const groups = [...Map.groupBy(rows, ({ engine }) => engine)];
  const pitch = contestants.length * BAR + GAP;
  const height = TOP + groups.length * pitch + 40;
  const xOf = (value: number): number => {
    const share = Math.log(value / TICKS[0]) / Math.log(TICKS.at(-1)! / TICKS[0]);
    return Math.round(LEFT + (RIGHT - LEFT) * Math.min(Math.max(share, 0), 1));
  };
  const text = (x: number, y: number, anchor: string, content: string): string =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;
  const box = (x: number, y: number, width: number, tall: number, fill: string): string =>
    `<rect x="${x}" y="${y}" width="${width}" height="${tall}" fill="${fill}"/>`;

  const legend = contestants.flatMap(({ name }, index) => {
    const [x, y] = [20 + 200 * (index < 2 ? index : index - 2), index < 2 ? 12 : 32];
    return [box(x, y, 12, 12, COLORS[index]), text(x + 18, y + 10, "start", name)];
  });
  const grid = TICKS.flatMap((tick) => [
    box(xOf(tick), TOP - 10, 1, height - TOP - 30, tick === 1 ? "#222" : "#e3e3e3"),
    text(xOf(tick), height - 24, "middle", `${tick}×`),
  ]);
  const bars = groups.flatMap(([engine, ofEngine], group) => [
    text(20, TOP + group * pitch + (pitch - GAP) / 2 + 4, "start", engine),
    ...contestants.flatMap((_, column) => {
      const { mean } = geometricMean(ofEngine, column);
      if (Number.isNaN(mean)) return [];
      const [x, y] = [xOf(mean), TOP + group * pitch + column * BAR];
      return [
        box(Math.min(x, xOf(1)), y, Math.abs(x - xOf(1)), BAR - 1, COLORS[column]),
        text(mean < 1 ? x - 4 : x + 4, y + 10, mean < 1 ? "end" : "start", ratio(mean)),
      ];
    }),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}"` +
    ' font-family="sans-serif" font-size="11" role="img">',
    "<title>Time over native Graphviz's, by engine</title>",
    box(0, 0, WIDTH, height, "white"),
    ...legend,
    ...grid,
    ...bars,
    text(xOf(0.3), height - 6, "middle", "Time over native Graphviz's. Further left is faster."),
    "</svg>\n",
  ].join("\n");
}
