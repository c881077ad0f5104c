import { assert, assertEquals } from "@std/assert";
import { compare, describe } from "./compare.ts";

const SAMPLES = {
  svg: `<?xml version="1.0"?>
<!-- a comment -->
<svg width="62pt" viewBox="0.00 0.00 62.00 44.00">
<g id="node1" transform="translate(4 40)">
<title>a</title>
<path fill="#000010" d="M27,-71.7C27,-64.41 28,-55.73 29,-47.54"/>
<text x="27" font-size="14.00">1.5</text>
</g>
</svg>`,
  xdot: `digraph {
\ta\t[_draw_="c 7 -#000000 C 38 -[0 18 54 18 2 0 7 -#ff0000 1 5 -white] e 27 90 27 18 ",
\t\t_ldraw_="F 14 11 -Times-Roman T 27 85.8 0 6.21 6 -é 1.5 ",
\t\tlabel=<<b>x;</b>>,
\t\tpos="27,90",
\t\twidth=0.75];
\ta -> b;
}`,
  dot: `digraph {\n\ta\t[label=1.5,\n\t\tpos="27,90",\n\t\twidth=0.75];\n}\n`,
  json: `{"label": "1.5", "pos": "27,90", "_gvid": 0, "_draw_": [{"points": [[1.000,2.000]]}]}`,
  plain: `graph 1 0.75 0.5\nnode a 0.375 0.25 0.75 0.5 "x 1.5" solid\nstop\n`,
  cmapx: `<map id="g">\n<area href="u" title="a b" coords="5,5,77,53"/>\n</map>\n`,
};

const CHANGES = {
  svg: [
    ["a number just inside the tolerance", "64.41", "64.42", "conformant"],
    ["a number just outside the tolerance", "64.41", "64.421", "structural-match"],
    ["a transform", "(4 40)", "(4 41)", "structural-match"],
    ["the view box", "62.00", "62.02", "structural-match"],
    ["a unit", "62pt", "62px", "diverged"],
    ["a path command", "C27", "L27", "diverged"],
    ["a number that is none", "-47.54", "nan", "diverged"],
    ["a colour", "#000010", "#00010", "diverged"],
    ["a text that looks like a number", ">1.5<", ">1.501<", "diverged"],
    ["a missing element", "<title>a</title>", "", "diverged"],
    ["an extra element", "</g>", "</g><g/>", "diverged"],
    ["a missing attribute", ' x="27"', "", "diverged"],
    ["an extra attribute", ' x="27"', ' x="27" y="0"', "diverged"],
    ["a comment", "a comment", "another", "conformant"],
    ["the prolog", '<?xml version="1.0"?>', "", "conformant"],
    ["attribute order", 'x="27" font-size="14.00"', 'font-size="14.00" x="27"', "conformant"],
    ["white space between elements", "</g>", "  </g>", "conformant"],
    ["an escape", ">a<", ">&#97;<", "conformant"],
    ["ill-formed XML", "</g>", "", "diverged"],
  ],
  xdot: [
    ["an operand just inside the tolerance", "85.8", "85.81", "conformant"],
    ["an operand just outside the tolerance", "85.8", "85.82", "structural-match"],
    ["a gradient's line", "38 -[0 18", "41 -[0 18.01", "conformant"],
    ["a gradient's colour", "#ff0000", "#ff0001", "diverged"],
    ["a text", "6 -é 1.5", "8 -é 1.501", "diverged"],
    ["a count of characters instead of bytes", "6 -é", "5 -é", "diverged"],
    ["a missing operation", "e 27 90 27 18 ", "", "diverged"],
    ["a position", "27,90", "27,91", "structural-match"],
    ["a width by less than a hundredth of an inch", "0.75", "0.751", "structural-match"],
    ["quoting", "0.75", '"0.75"', "diverged"],
    ["attribute order", 'pos="27,90",\n\t\twidth=0.75', 'width=0.75, pos="27,90"', "diverged"],
    ["an HTML label", "x;", "x; ", "diverged"],
    ["a continued line", "Times-", "Times-\\\n", "conformant"],
    ["a missing edge", "a -> b;", "", "diverged"],
  ],
  dot: [
    ["a position inside the tolerance", "27,90", "27.01,90", "conformant"],
    ["a position outside the tolerance", "27,90", "27.02,90", "structural-match"],
    ["a label that looks like a number", "1.5", "1.501", "diverged"],
    ["a missing end", "}", "", "diverged"],
  ],
  json: [
    ["a point inside the tolerance", "2.000", "2.010", "conformant"],
    ["a point outside the tolerance", "2.000", "2.011", "structural-match"],
    ["a position", "27,90", "28,90", "structural-match"],
    ["a label that looks like a number", "1.5", "1.501", "diverged"],
    ["an id", ": 0", ": 1", "diverged"],
  ],
  plain: [
    ["a position inside the tolerance", "0.375", "0.3751", "conformant"],
    ["a position outside the tolerance", "0.375", "0.3752", "structural-match"],
    ["a label", "1.5", "1.50001", "diverged"],
    ["a missing line break", "\nstop", " stop", "diverged"],
  ],
  cmapx: [
    ["a coordinate", "77", "78", "diverged"],
    ["a title", "a b", "a  b", "diverged"],
  ],
};

for (const [format, changes] of Object.entries(CHANGES)) {
  for (const [change, from, to, verdict] of changes) {
    Deno.test(`${format} that differs in ${change} is ${verdict}`, () => {
      const sample = SAMPLES[format];
      assert(sample.includes(from));
      const comparison = compare({ engine: "dot", format }, sample, sample.replace(from, to));
      assertEquals(comparison.verdict, verdict);
    });
  }
}

const SVG = { engine: "dot", format: "svg" };

Deno.test("iterative engines have half a point of tolerance", () => {
  const verdictAt = (x) =>
    compare({ ...SVG, engine: "neato" }, '<svg x="1"/>', `<svg x="${x}"/>`).verdict;
  assertEquals([verdictAt(1.5), verdictAt(1.51)], ["conformant", "structural-match"]);
});

Deno.test("a difference names its element, and structure comes before position", () => {
  const changed = SAMPLES.svg.replace("64.41", "65").replace(">1.5<", ">2<");
  assertEquals(compare(SVG, SAMPLES.svg, changed).differences.map(describe), [
    'svg/g#node1(a)/text[3]/text(): expected ‹"1.5"›, got ‹"2"›',
    "svg/g#node1(a)/path[2]/@d (number 4): expected -64.41, got -65",
  ]);
});

Deno.test("the oracle's SVG is repaired, and ours is not", () => {
  const broken = "<svg>&eacute;&made;&#2;\x02&#X41;&lt;&</svg>";
  const sound = "<svg>é&amp;made;\ufffd\ufffdA&lt;&amp;</svg>";
  assertEquals(compare(SVG, broken, sound).verdict, "conformant");
  assertEquals(compare(SVG, broken, broken).verdict, "diverged");
});
