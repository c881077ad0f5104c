import { assert, assertEquals } from "@std/assert";
import { layout } from "../../../mod.ts";
import { corrected, faultKinds } from "../../testing.ts";

const centers = (source) => layout(source, { engine: "osage" }).nodes.map(({ x, y }) => [x, y]);
const BOXES = "node [shape=box]; a; b [width=1]; c [width=1.5]";

Deno.test("a table puts the largest component first, unless told to keep the order", () => {
  assertEquals(centers(`graph { packmode=array3; pack=8; ${BOXES} }`), [[223, 18], [152, 18], [
    54,
    18,
  ]]);
  assertEquals(centers(`graph { packmode=array_i3; pack=8; ${BOXES} }`), [[27, 18], [98, 18], [
    196,
    18,
  ]]);
});

Deno.test("a table fills columns first under the flag c, and aligns to a side", () => {
  assertEquals(centers(`graph { packmode=array_icr3; pack=0; ${BOXES} }`), [
    [81, 18],
    [72, 54],
    [54, 90],
  ]);
});

for (const mode of ["node", "graph", "array"]) {
  Deno.test(`packmode=${mode} keeps many components apart`, () => {
    const sized = Array.from(
      { length: 60 },
      (_, i) => `${i} [width=${1 + i % 4}, height=${1 + i % 3}]`,
    );
    const { nodes } = layout(`graph { packmode="${mode}"; ${sized.join(" ")} }`);
    for (const [index, a] of nodes.entries()) {
      for (const b of nodes.slice(0, index)) {
        const isBeside = Math.abs(a.x - b.x) >= (a.width + b.width) / 2;
        assert(
          isBeside || Math.abs(a.y - b.y) >= (a.height + b.height) / 2,
          `${a.name}, ${b.name}`,
        );
      }
    }
  });
}

Deno.test("under exact, packmode=aspect says that it packs nothing", () => {
  const warnings = [];
  layout("graph { packmode=aspect; a; b }", {
    exact: true,
    onWarning: ({ message }) => warnings.push(message),
  });
  assertEquals(warnings, ['packmode "aspect" leaves components on top of one another']);
});

Deno.test("packed components keep off one another's nodes and clusters", () => {
  for (
    const statements of [
      "packmode=aspect; a; b",
      "packmode=array_ir; a; much_longer",
      'packmode="node"; d; subgraph cluster_x { a -> b; c }',
    ]
  ) {
    const { before, after, codes } = corrected(`digraph { ${statements} }`);
    assert(faultKinds(before).length > 0, statements);
    assertEquals([faultKinds(after), codes], [[], ["packing"]], statements);
  }
});
