import type { State } from "./state.ts";

/** Fragments that the code of release 0.1.0 made, each with what it was made from. */
export const FIRST_RELEASE_LINKS: readonly (readonly [string, Partial<State>])[] = [
  [
    "#engine=dot&format=svg&theme=dark&idPrefix=mine-&enhance=1&graph=eJxKyUwvSizIUKhWUDq8UkFZTVtJQddO4dn0pc_mrFGo5QIAAAD__wMAsJwLgQ",
    { source: 'digraph { "é #&+" -> 日本 }\n', theme: "dark", idPrefix: "mine-", enhance: true },
  ],
  [
    "#engine=nop2&format=svg_inline&graph=eJxKL0osyFCoVkhU0NVVSFKoBQAAAP__AwAslATI",
    { source: "graph { a -- b }", engine: "nop2", format: "svg_inline" },
  ],
  [
    "#engine=circo&format=plain-ext&theme=auto&graph=eJxKL0osyFCoVkhU0NVVSFKoBQAAAP__AwAslATI",
    { source: "graph { a -- b }", engine: "circo", format: "plain-ext", theme: "auto" },
  ],
  ["#engine=dot&format=svg&graph=eJwDAAAAAAE", { source: "" }],
  ["#graph=eJxKyUwvSizIUKgGAAAA__8DABHqA3s", { source: "digraph {" }],
];
