import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { DotError, render } from "../../mod.ts";

const PAIR = `a [pos="100,100"]; b [pos="200,100"]`;

function run(body, engine = "nop2") {
  const warnings = [];
  const onWarning = ({ message }) => warnings.push(message);
  return { text: render(`graph {\n${body}\n}`, { engine, format: "dot", onWarning }), warnings };
}

Deno.test("a node without a position is an error that names it and its line", () => {
  const error = assertThrows(() => run(`${PAIR}\nc`), DotError, 'node "c" needs pos');
  assertEquals(error.line, 3);
});

Deno.test("the drawing moves to the origin unless notranslate is set", () => {
  assertStringIncludes(run(PAIR).text, 'pos="27,18"');
  assertStringIncludes(run(`notranslate=true; ${PAIR}`).text, 'pos="100,100"');
});

Deno.test("nop2 keeps a given route, and nop replaces it", () => {
  const route = "127,100 140,110 160,110 173,100";
  const body = `notranslate=true; ${PAIR}; a -- b [pos="${route}"]`;
  assertEquals([run(body).text.includes(route), run(body, "nop").text.includes(route)], [
    true,
    false,
  ]);
});

Deno.test("a malformed route is replaced, with a warning", () => {
  const { text, warnings } = run(`${PAIR}; a -- b [pos="1,2 3,4"]`);
  assertEquals(text, run(`${PAIR}; a -- b`).text);
  assertEquals(warnings, ["pos of a -- b is not a list of 3n+1 points; the edge is routed anew"]);
});

Deno.test("routes and their labels are made anew once ratio has moved the nodes", () => {
  const given = `[label=x, lp="150,100", pos="127,100 140,100 160,100 173,100"]`;
  const labelOf = (edge) => run(`ratio=0.1; ${PAIR}; a -- b ${edge}`).text.match(/lp=".*"/)[0];
  assertEquals(labelOf(given), labelOf("[label=x]"));
});

Deno.test("the drawing grows to hold text in its background", () => {
  const body = `_background="F 12 7 -Courier T 210 190 -1 0 4 -note"; a [pos="250,250"]`;
  assertStringIncludes(run(body).text, 'bb="210,175.6,277,268"');
  assertStringIncludes(render(`graph { ${body} }`, { engine: "nop" }), 'x="210" y="-191.2"');
});
