import { assertEquals } from "@std/assert";
import { formatBaseline, parseBaseline, regressions } from "./baseline.ts";
import { tableBySet, tableByTrack } from "./tally.ts";

const [OK, BAD, LOST] = ["conformant", "diverged", "oracle-error"];

function result(name, verdicts, oracleSeconds = 0.01, digest = "old") {
  const outcomes = ["gv", "json", "svg"].map((format, i) => ({
    format,
    verdict: verdicts[i],
    digest,
  }));
  return { graph: { set: "own", name }, engine: "dot", oracleSeconds, outcomes };
}

const RESULTS = [
  result("a", [OK, OK, OK]),
  result("b", [OK, BAD, OK], 5),
  result("c", [BAD, "timeout", OK]),
  result("d", [LOST, LOST, LOST]),
];

Deno.test("the baseline reads back the conformant formats of each graph", () => {
  const text = formatBaseline(RESULTS);
  assertEquals(
    text.replace(/ #\S+/g, ""),
    "graph\tdot gv json svg\na\tall\nb\tslow all but json\nc\tsvg\nd\tnone\n",
  );
  assertEquals(parseBaseline(text).map(({ digest: _, ...entry }) => entry), [
    { name: "a", engine: "dot", formats: ["gv", "json", "svg"], isSlow: false },
    { name: "b", engine: "dot", formats: ["gv", "svg"], isSlow: true },
    { name: "c", engine: "dot", formats: ["svg"], isSlow: false },
  ]);
});

Deno.test("a regression is a changed output that misses on a track that was conformant", () => {
  const later = [
    result("a", [OK, LOST, OK], 0, "new"),
    result("b", [OK, BAD, BAD], 0, "new"),
    result("c", [BAD, BAD, BAD]),
    result("e", [BAD], 0, "new"),
  ];
  const lost = regressions(parseBaseline(formatBaseline(RESULTS)), later);
  assertEquals(lost.map(([{ graph }, [{ format }]]) => `${graph.name} ${format}`), ["b svg"]);
});

Deno.test("a score leaves out the oracle's errors, and is rounded down", () => {
  assertEquals(tableByTrack(RESULTS)[2], ["dot gv", "66.6%", "2", "0", "1", "0", "0", "1"]);
  assertEquals(tableBySet(RESULTS)[2].slice(1), ["33.3%", "1", "0", "1", "0", "1", "1"]);
});
