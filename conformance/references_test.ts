import { assert, assertEquals, assertThrows } from "@std/assert";
import { compare, describe } from "./compare/compare.ts";
import { renderTrusted } from "./dotloom.ts";
import { decodeOutput } from "./oracle/decode.ts";
import { exists } from "./paths.ts";
import { orphanedReferences, REFERENCES, tracksAskedBy, wantedReferences } from "./references.ts";

const wanted = wantedReferences();

for (const reference of wanted) {
  const { graph, engine, format, file } = reference;
  Deno.test(`${graph.name} conforms as ${format} under ${engine}`, () => {
    assert(exists(`${REFERENCES}/${file}`), `${file} is not stored. Run: deno task references`);
    const expected = decodeOutput(Deno.readFileSync(`${REFERENCES}/${file}`));
    const actual = renderTrusted(Deno.readFileSync(graph.path), engine, format);
    const { verdict, differences } = compare(reference, expected, actual);
    assertEquals(verdict, "conformant", differences.slice(0, 3).map(describe).join("\n"));
  });
}

Deno.test("every stored reference belongs to a graph", () => {
  assertEquals(orphanedReferences(wanted), []);
});

Deno.test("a graph's first line adds formats and engines", () => {
  const tracks = (source) => tracksAskedBy("a.gv", source).map((t) => `${t.engine} ${t.format}`);
  assertEquals(tracks("graph {}\n// formats: json"), ["dot svg"]);
  assertEquals(tracks("// formats: xdot1.2 json\n"), ["dot svg", "dot xdot1.2", "dot json"]);
  assertEquals(tracks("// engines: fdp; formats: gv"), ["dot svg", "dot gv", "fdp svg", "fdp gv"]);
  assertThrows(() => tracks("// formats: png"), Error, 'a.gv, line 1: there is no format "png"');
});
