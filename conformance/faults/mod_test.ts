import { assertEquals } from "@std/assert";
import { layout } from "../../mod.ts";
import { findFaults } from "./mod.ts";

/** nop2 draws everything where the source says. */
function faultsIn(statements) {
  const given = layout(`graph { node [shape=box]; ${statements} }`, {
    engine: "nop2",
    exact: true,
  });
  return findFaults(given).map(({ kind, between }) => `${kind}: ${between.join(", ")}`);
}

const ROW = 'a [pos="0,0"]; b [pos="200,0"]';
const LINE = 'pos="27,0 80,0 120,0 173,0"';
const COLUMN = 'c [pos="100,100"]; d [pos="100,-100"]';

const CASES = [
  [`${ROW}; a -- b [${LINE} label=x lp="100,12"]`, []],
  ['a [pos="0,0"]; b [pos="40,0"]', ["nodes overlap: a, b"]],
  ['a [pos="0,0"]; b [pos="54,0"]', []],
  ['node [shape=ellipse]; a [pos="0,0"]; b [pos="45,30"]', []],
  ['subgraph cluster_x { bb="100,100,200,200"; a [pos="0,0"] }', [
    "node outside its cluster: a, cluster_x",
  ]],
  [`${ROW}; subgraph cluster_x { bb="-40,-40,190,40"; a }`, [
    "node in another cluster: b, cluster_x",
  ]],
  [
    `${ROW}; subgraph cluster_x { bb="-40,-40,110,40"; a } subgraph cluster_y { bb="90,-40,240,40"; b }`,
    ["clusters overlap: cluster_x, cluster_y"],
  ],
  [`${ROW}; c [pos="100,0"]; a -- b`, ["edge through node: a -> b, c"]],
  [`${ROW}; c [pos="100,0" style=invis]; a -- b`, []],
  [`${ROW}; a -- b [${LINE} label=x lp="0,12"]`, ["label on node: x, a"]],
  [`${ROW}; a -- b [${LINE} label=x lp="100,12" taillabel=y tail_lp="102,14"]`, [
    "label on label: x, y",
  ]],
  [`${ROW}; ${COLUMN}; a -- b [${LINE} label=wide lp="100,12"]; c -- d`, [
    "crossed label: c -> d, wide",
  ]],
  [
    `${COLUMN}; subgraph cluster_x { bb="60,-140,140,-40"; label=title; lp="100,-55"; d } c -- d`,
    ["crossed title: c -> d, title"],
  ],
];

Deno.test("the checker finds each kind of fault, and none in what only touches", () => {
  for (const [statements, expected] of CASES) {
    assertEquals(faultsIn(statements), expected, statements);
  }
});
