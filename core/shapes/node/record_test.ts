import { assertEquals, assertThrows } from "@std/assert";
import { DotError } from "../../model/diagnostics.ts";
import { namedPorts } from "../mod.ts";
import { sized } from "../testing.ts";

function record(label, options) {
  return sized(`a [shape=record, label=\n"${label}"]`, options).nodes[0];
}

function texts(field) {
  return field.label ? field.label.text : field.fields.map(texts);
}

Deno.test("braces nest fields, and runs of spaces merge unless one is escaped", () => {
  const { root } = record("  a   b | { \\N | | \\{\\|\\} } | c\\  d ").shape;
  assertEquals(texts(root), ["a b", ["a", " ", "{|}"], "c  d "]);
});

Deno.test("a named field has Graphviz's box", () => {
  const node = sized('r [shape=record, label="<l> left | { <t> top | bottom } | \\N"]').nodes[0];
  const boxes = namedPorts(node).map(({ name, box }) =>
    [name, box.left, box.bottom, box.right, box.top].map((value) => value.toFixed?.(1) ?? value)
      .join(" ")
  );
  assertEquals(boxes, ["l -55.5 -24.8 -20.8 24.8", "t -20.8 0.0 34.8 24.8"]);
});

Deno.test("a port name beyond ASCII stays whole", () => {
  const node = record("<größe> x");
  assertEquals([namedPorts(node)[0].name, texts(node.shape.root)], ["größe", ["x"]]);
});

Deno.test("a malformed record is an error at the character that causes it", () => {
  const columns = {
    "a | { b": 6,
    "a { b }": 4,
    "{ a } b": 8,
    "a | <p": 6,
    "a > b": 4,
    "<p><q>": 5,
  };
  for (const [label, column] of Object.entries(columns)) {
    const error = assertThrows(() => record(label), DotError);
    assertEquals([error.code, error.line, error.column], ["label", 3, column], label);
  }
});

Deno.test("fields nest no deeper than the limit", () => {
  const limits = { nesting: 2 };
  assertEquals(texts(record("{{a}}", { limits }).shape.root), [[["a"]]]);
  assertEquals(assertThrows(() => record("{{{a}}}", { limits }), DotError).code, "limit");
});
