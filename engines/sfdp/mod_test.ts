import { assert, assertEquals, assertThrows } from "@std/assert";
import { DotError } from "../../mod.ts";
import { layoutAndWarnings } from "../testing.ts";

const RING = Array.from({ length: 60 }, (_, i) => `${i} -- ${(i + 1) % 60}`).join(";");
const sfdp = (body, options) =>
  layoutAndWarnings(`graph { ${body} }`, { engine: "sfdp", ...options });

Deno.test("sfdp repeats itself whatever was drawn between, and follows its seed", () => {
  const first = sfdp(RING);
  assert(sfdp(`start=5; ${RING}`).width !== first.width);
  assertEquals(sfdp(RING), first);
});

Deno.test("sfdp places every node where Graphviz's forces overflow", () => {
  for (const attribute of ["K=0", 'K="1e300"', "repulsiveforce=900", "dim=10; rotation=20"]) {
    const { nodes } = sfdp(`${attribute}; ${RING}`);
    assert(nodes.every(({ x, y }) => Number.isFinite(x + y)), attribute);
  }
});

Deno.test("every label scheme keeps a label between its ends", () => {
  for (const scheme of [1, 2, 3, 4]) {
    const body = `label_scheme=${scheme}; overlap=false; a -- "|edgelabel|" -- b -- c -- d -- a`;
    const [a, label, b] = sfdp(body).nodes;
    const apart = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);
    assert(Math.max(apart(a, label), apart(b, label)) < apart(a, b), `scheme ${scheme}`);
  }
});

Deno.test("sfdp reports each value that it ignores", () => {
  const { warnings } = sfdp("smoothing=very; quadtree=7; start=regular; label_scheme=5; a -- b");
  for (const name of ["smoothing", "quadtree", "start", "label_scheme"]) {
    assert(warnings.some((message) => message.includes(name)), name);
  }
});

Deno.test("sfdp stops at the limit on work", () => {
  assertEquals(assertThrows(() => sfdp(RING, { limits: { work: 5000 } }), DotError).code, "limit");
});
