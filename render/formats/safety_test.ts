import { assert, assertEquals } from "@std/assert";
import { parse as parseXml } from "@std/xml";
import { render } from "../../mod.ts";

const XML_OPTIONS = { disallowDoctype: false, ignoreComments: true, ignoreWhitespace: true };
const LINKING_FORMATS = ["svg", "svg_inline", "cmapx", "cmap", "imap", "ismap"];
const images = () => ({ width: 10, height: 10 });

function renderWithWarnings(source, options) {
  const warnings = [];
  const text = render(source, { images, onWarning: ({ code }) => warnings.push(code), ...options });
  return { text, warnings };
}

/** A graph with the same text in every name and attribute that can reach the output. */
function graphFullOf(text) {
  const value = `"${text.replaceAll('"', '\\"')}"`;
  const settings = "label xlabel fontname color fontcolor id class URL target tooltip comment"
    .split(" ").map((name) => `${name}=${value}`).join(" ");
  return `digraph ${value} {
    graph [${settings} stylesheet=${value} layers="one:${value.slice(1)}]
    subgraph cluster { ${value} [${settings} image=${value} style=filled fillcolor="red:blue"] }
    ${value} -> b [${settings} labelaligned=true]
    c [color="red:${value.slice(1)} fontcolor="red:${value.slice(1)}]
  }`;
}

function elementNames({ name, children = [] }) {
  return name ? [name.local, ...children.flatMap(elementNames)] : [];
}

const HOSTILE = [`"><script>x</script>`, "--> ?> ]]>", "&nbsp;&bogus;&#1;&", "\x01\x1b\n\uffff"];

Deno.test("SVG and client-side maps are well-formed whatever the text, trusted or not", () => {
  for (const text of HOSTILE) {
    for (const format of ["svg", "cmapx"]) {
      const output = render(graphFullOf(text), { format, images, trusted: true });
      assert(!elementNames(parseXml(output, XML_OPTIONS).root).includes("script"));
    }
  }
});

Deno.test("JSON and DOT give back the text that went in", () => {
  for (const text of HOSTILE) {
    const tooltipOf = (source) =>
      JSON.parse(render(source, { format: "json", images })).edges[0].tooltip;
    assertEquals(tooltipOf(graphFullOf(text)), text);
    assertEquals(tooltipOf(render(graphFullOf(text), { format: "xdot", images })), text);
  }
});

Deno.test("a link that can run script is dropped with a warning, however it is spelled", () => {
  const schemes = ["javascript:", " JaVa\tScRipt:", "&#106;ava&#x0a;script&#58;", "vbscript:"];
  for (const scheme of [...schemes, "\x01javascript:", "data:text/html,"]) {
    const url = scheme + "attack()";
    const source = `digraph {
      URL="${url}"; stylesheet="${url}"
      a [URL="${url}"]
      b [label=<<table><tr><td href="${url.replace("\x01", "")}">x</td></tr></table>>]
      c [image="${url}"]
      a -> b [label=x, labelURL="${url}", href="${url}"]
    }`;
    for (const format of LINKING_FORMATS) {
      const { text, warnings } = renderWithWarnings(source, { format });
      assert(!text.includes("attack"), `${format} keeps ${url}`);
      assert(warnings.includes("unsafe"));
      assert(render(source, { format, images, trusted: true }).includes("attack"));
    }
  }
});

Deno.test("a scheme that escapes put together is dropped too", () => {
  assert(!render(String.raw`digraph { java [URL="\Nscript:attack()"] }`).includes("attack"));
});

Deno.test("ordinary links and embedded images are kept", () => {
  const urls = ["https://example.com/javascript:", "mailto:a@example.com", "#top", "a/b.html"];
  for (const url of urls) {
    const source = `digraph { a [URL="${url}", image="data:image/png;base64,AAAA"] }`;
    const { text, warnings } = renderWithWarnings(source);
    assert(text.includes(`href="${url}"`) && text.includes(`href="data:image/png`));
    assertEquals(warnings, []);
  }
});

Deno.test("a line break in a URL starts no directive in a server-side map", () => {
  const map = render(`digraph { a [shape=box, URL="x\ndefault y"] }`, { format: "imap" });
  assertEquals(map, "base referer\nrect x default y 5,5 77,53\n");
});
