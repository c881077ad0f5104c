import { assert, assertEquals } from "@std/assert";
import { gatherFacts } from "../site/facts.ts";
import { offersAfter } from "./offers.ts";

const { attributes } = gatherFacts();

function offered(statements, { engine = "dot", isAsked = false } = {}) {
  const [, before, typed] = /^(.*?)(\w*)$/s.exec(`digraph { ${statements}`);
  return offersAfter(before, typed, isAsked, engine, attributes).map(({ label }) => label);
}

Deno.test("names are those of the object and the engine", () => {
  assert(offered("a [s").includes("shape") && !offered("a [s").includes("arrowhead"));
  assert(offered("a -> b [l").includes("lhead") && !offered("a -> b [l").includes("len"));
  assert(offered("a -> b [l", { engine: "neato" }).includes("len"));
  assert(offered('a [label="x" s').includes("shape"));
});

Deno.test("values are those of the attribute, in quotes too", () => {
  assertEquals(offered("rankdir="), ["TB", "LR", "BT", "RL"]);
  assertEquals(offered("compound=t"), ["true", "false"]);
  assert(offered('a [style="rounded,fi').includes("filled"));
  assert(offered("layout=").includes("loom"));
});

Deno.test("a statement's first word is taken for a node until it looks like an attribute", () => {
  assertEquals(offered("rankd"), ["rankdir"]);
  for (const node of ["ra", "label", "a -> rankd"]) assertEquals(offered(node), []);
  assert(offered("", { isAsked: true }).includes("rankdir"));
});

Deno.test("nothing is offered in comments and labels", () => {
  for (const text of ["a [ // sha", "/* rankd", 'a [label="sha', "a [label=<sha", '"rankd']) {
    assertEquals(offered(text), [], text);
  }
});
