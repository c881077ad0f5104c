import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { pixelsOf } from "../../entries/pictures/testing.ts";
import { render } from "../../mod.ts";
import handler from "./main.ts";

const GRAPH = "digraph { a -> b }";

function ask(query, init) {
  return handler.fetch(new Request(`http://localhost/?${new URLSearchParams(query)}`, init));
}

const post = (body, query = {}) => ask(query, { method: "POST", body });

Deno.test("a posted graph comes back as SVG that may load and run nothing", async () => {
  const response = await post(GRAPH);
  assertEquals(await response.text(), render(GRAPH));
  assertEquals(response.headers.get("content-type"), "image/svg+xml; charset=utf-8");
  assert(/^default-src 'none';.* sandbox$/.test(response.headers.get("content-security-policy")));
});

Deno.test("the query gives the graph, the engine and the format", async () => {
  const types = { json: "application/json", xdot: "text/vnd.graphviz", cmapx: "text/plain" };
  for (const [format, type] of Object.entries(types)) {
    const response = await ask({ graph: GRAPH, engine: "circo", format });
    assertEquals(await response.text(), render(GRAPH, { engine: "circo", format }));
    assertEquals(response.headers.get("content-type"), `${type}; charset=utf-8`);
  }
});

Deno.test("the query may ask for the enhancements", async () => {
  const options = { enhance: true, theme: "dark", idPrefix: "x" };
  assertEquals(await (await post(GRAPH, options)).text(), render(GRAPH, options));
  assertEquals((await post(GRAPH, { theme: "sepia" })).status, 400);
});

Deno.test("corrections follow the warnings, and the query may ask for none", async () => {
  const graph = 'graph { a [color="red:blue"] b [color=nonesuch] }';
  const { first } = JSON.parse((await post(graph)).headers.get("dotloom-warnings"));
  assertEquals(first.map(({ severity }) => severity), ["warning", "correction"]);
  assertEquals(await (await post(graph, { exact: true })).text(), render(graph, { exact: true }));
});

Deno.test("a picture that the client has is not sent again", async () => {
  const etag = (await ask({ graph: GRAPH })).headers.get("etag");
  const headers = { "if-none-match": `W/${etag}` };
  assertEquals((await ask({ graph: GRAPH }, { headers })).status, 304);
  const other = await ask({ graph: "digraph { b -> a }" }, { headers });
  assertEquals(other.status, 200);
  assert(other.headers.get("etag") !== etag);
});

Deno.test("a syntax error is 400, with its line and column", async () => {
  const response = await post("digraph {\n  a -> ;\n}");
  const { code, line, column } = (await response.json()).error;
  assertEquals([response.status, code, line, column], [400, "syntax", 2, 8]);
});

Deno.test("a missing graph or an unknown format is 400, and another method 405", async () => {
  const responses = [ask({}), post(""), post(GRAPH, { format: "gif" }), ask({}, { method: "PUT" })];
  assertEquals((await Promise.all(responses)).map(({ status }) => status), [400, 400, 400, 405]);
});

Deno.test("a body without end is 413", async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(5000)) });
  assertEquals((await post(endless)).status, 413);
});

Deno.test("a short graph that asks for too much is 422", async () => {
  const names = Array.from({ length: 50 }, (_, index) => index).join(" ");
  const response = await post(`digraph { {${names}} -> {${names}} }`);
  assertEquals(response.status, 422);
  assertStringIncludes((await response.json()).error.message, "more than 2000 edges");
});

Deno.test("warnings come in a header, whatever characters they hold", async () => {
  const response = await post('digraph { a [color="赤"] }');
  const { count, first } = JSON.parse(response.headers.get("dotloom-warnings"));
  assertEquals([response.status, count], [200, 1]);
  assertStringIncludes(first[0].message, "赤");
});

Deno.test("the auto theme's style rule is allowed, beside embedded images", async () => {
  const { headers } = await post(GRAPH, { theme: "auto" });
  assertStringIncludes(headers.get("content-security-policy"), "style-src 'unsafe-inline'");
  assertStringIncludes(headers.get("content-security-policy"), "img-src data:");
});

Deno.test("a page of another origin may ask first, and a POST without a body is 400", async () => {
  const { status, headers } = await ask({}, { method: "OPTIONS" });
  assertEquals([status, headers.get("access-control-allow-origin")], [204, "*"]);
  assertEquals((await post(undefined)).status, 400);
});

const pixelsFor = async (graph, query) =>
  pixelsOf(await (await post(graph, { format: "png", ...query })).bytes());

Deno.test("a PNG has the size that an image map counts in", async () => {
  assertEquals((await post(GRAPH, { format: "png" })).headers.get("content-type"), "image/png");
  const sizeOf = ({ width, height }) => [width, height];
  assertEquals(sizeOf(await pixelsFor(GRAPH)), [83, 155]);
  assertEquals(sizeOf(await pixelsFor("digraph { dpi=144 a -> b }")), [124, 232]);
});

Deno.test("a PNG's text is in a shipped font of its own kind", async () => {
  // Ten of the letter are this wide in Times, Helvetica and Courier, at 96 pixels to an em.
  for (const [font, width] of [["Times-Roman", 267], ["Helvetica", 213], ["monospace", 576]]) {
    const graph = `graph { iiiiiiiiii [shape=none fontsize=72 fontname="${font}"] }`;
    const { left, right } = (await pixelsFor(graph)).find();
    assert(Math.abs(right - left - width) < 16, `${font}: ${right - left}`);
  }
});

Deno.test("a PNG settles what only a page could", async () => {
  const { at } = await pixelsFor('graph { bgcolor="var(--paper, rgb(0, 0, 255))" a }');
  assertEquals(at(1, 1), "0000ffff");
  assertEquals((await pixelsFor(GRAPH, { theme: "auto" })).at(1, 1), "ffffffff");
});

Deno.test("a PNG says what it leaves out, and a vast one is 422", async () => {
  const image = `data:image/svg+xml,<svg width='9' height='9'/>`;
  const { headers } = await post(`graph { "赤" [image="${image}"] }`, { format: "png" });
  const { first } = JSON.parse(headers.get("dotloom-warnings"));
  assertEquals(first.slice(0, 2).map(({ code }) => code), ["image", "label"]);
  for (
    const graph of ["graph { dpi=9000 a }", "graph { pad=0 }", 'graph { pad="1e12" dpi="1e12" }']
  ) {
    assertEquals((await post(graph, { format: "png" })).status, 422);
  }
});
