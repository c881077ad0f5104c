import { assert, assertEquals } from "@std/assert";
import { render } from "../mod.ts";

function warningsOf(source, format = "svg") {
  const messages = [];
  render(source, { format, onWarning: ({ message }) => messages.push(message) });
  return messages;
}

Deno.test("what is ignored while painting is reported", () => {
  const cases = [
    ["a [color=blurple]", "blurple"],
    ["a -> b [style=wavy]", "wavy"],
    [`a -> b [color="red;x:blue"]`, "fraction"],
    [`bgcolor="red:green:blue"`, "first two"],
    [`layers="a:b"; layerselect=c`, "layerselect"],
    [`_background="e 1 2"`, "_background"],
    [`_background="c 31 -[0 0 9 9 2 0 3 -red 1 5 -green]"`, "pen cannot have a gradient"],
    [`_background="I 0 0 9 9 1 -i"`, "cannot hold images"],
    [`_background="C 1 -?"`, "malformed"],
    [`layers="a,b"; layersep=","`, "layerlistsep is ignored"],
    [`page="8,11"`, "one page"],
  ];
  for (const [statement, word] of cases) {
    const messages = warningsOf(`digraph { ${statement} }`);
    assert(messages.length === 1 && messages[0].includes(word), `${statement}: ${messages}`);
  }
  assertEquals(warningsOf(`digraph { layers="a:b" }`, "xdot").length, 1);
});

Deno.test("the ids of gradients and cells do not depend on earlier renders", () => {
  const source = `digraph {
    a [label=<<table><tr><td href="u" bgcolor="red:blue">x</td></tr></table>>]
  }`;
  const first = render(source);
  assert(first.includes(`id="node1_0_l_0"`));
  assertEquals(render(source), first);
});

Deno.test("text in _background is drawn, although Graphviz crashes on it", () => {
  const svg = render(`digraph { _background="F 9 5 -Arial t 1 T 5 6 -1 20 2 -hi"; a }`);
  const expected =
    `text-anchor="start" x="5" y="-6.9" font-family="Arial" font-weight="bold" font-size="9.00"`;
  assert(svg.includes(expected));
});

Deno.test("lists that Graphviz crashes on are drawn as far as they name colours", () => {
  const colorsIn = (statements) =>
    render(`digraph { ${statements} }`).match(/(?<=(?:fill|stroke)=")(?:red|green)/g);
  assertEquals(colorsIn(`a [style=wedged, fillcolor="red;0.3:;0.2:green"]`), ["red"]);
  assertEquals(colorsIn(`a -> b [dir=none, color="red;0.3:;0.2:green"]`), ["red"]);
  assertEquals(colorsIn(`_background="C 20 -[0 0 9 9 1 0 3 -red] P 3 0 0 9 0 5 9"; a`), ["red"]);
});

Deno.test("an edge whose first share has no colour starts in black", () => {
  const edgeIn = (color) => render(`digraph { a -> b [color="${color}"] }`);
  assertEquals(edgeIn(";0.5:blue"), edgeIn("black;0.5:blue"));
});

Deno.test("stripes from a list that cannot be read are left out, with a warning", () => {
  const codes = [];
  const source = 'graph { a [shape=box style=striped fillcolor="red;x:blue"] }';
  const svg = render(source, { onWarning: ({ code }) => codes.push(code) });
  assertEquals([svg, codes], [render("graph { a [shape=box] }"), ["attribute"]]);
});

Deno.test("an image is scaled and placed within its node", () => {
  const imageIn = (settings) => {
    const source = `digraph { a [shape=box width=2 height=1 fixedsize=true image=i ${settings}] }`;
    const svg = render(source, { images: () => ({ width: 30, height: 20 }) });
    return svg.match(/<image .*width="(.*?)px" height="(.*?)px".* x="(.*?)" y="(.*?)"/).slice(1);
  };
  assertEquals(imageIn(""), ["30", "20", "57", "-46"]);
  assertEquals(imageIn("imagepos=tr"), ["30", "20", "114", "-72"]);
  assertEquals(imageIn("imagepos=bl"), ["30", "20", "0", "-20"]);
  assertEquals(imageIn("imagescale=true"), ["108", "72", "18", "-72"]);
  assertEquals(imageIn("imagescale=width"), ["144", "20", "0", "-46"]);
  assertEquals(imageIn("imagescale=height"), ["30", "72", "57", "-72"]);
  assertEquals(imageIn("imagescale=true width=0.5"), ["36", "24", "0", "-48"]);
});

Deno.test("an image turns with the page, and one without size is left out", () => {
  const source = "digraph { rotate=90; a [shape=box image=i] }";
  const turned = render(source, { images: () => ({ width: 30, height: 20 }) });
  assert(/<image .*transform="rotate\(90 /.test(turned));
  assert(!render(source, { images: () => ({ width: 0, height: 0 }) }).includes("<image"));
});

Deno.test("a background figure without points is left out", () => {
  const background = (operations) => render(`graph { _background="${operations}"; a }`);
  assertEquals(background("p 0 L 0 e 5 5 5 5"), background("e 5 5 5 5"));
});

Deno.test("yInvert mirrors the positions that are printed as attributes", () => {
  const plain = render("digraph { a -> b }", { format: "plain", yInvert: true });
  assert(plain.includes("node a 0.375 0.25 ") && plain.includes("node b 0.375 1.25 "));
});

Deno.test("no format prints a number that is not finite", () => {
  for (const setting of [`viewport="9,9,0"`, "dpi=1e308", "pad=1e308", "margin=-1e308"]) {
    const [name, value] = setting.replaceAll('"', "").split("=");
    for (const format of ["svg", "xdot", "cmapx", "plain"]) {
      const text = render(`digraph { ${name}="${value}"; a [URL=u] }`, { format });
      assert(!/\b(?:nan|inf|infinity)\b/i.test(text), `${setting} in ${format}`);
    }
  }
});
