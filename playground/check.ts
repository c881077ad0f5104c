/** `deno task check:browser`: uses the playground, and the browser entries, in Chromium. */

import { chromium, type Page } from "playwright-core";
import { Flags, runTask } from "../conformance/command.ts";
import { cacheFolder } from "../conformance/paths.ts";
import { KERNEL_NODES } from "../core/math/workspace.ts";
import { render } from "../mod.ts";
import { bundle } from "../tools/bundle.ts";
import { confirm } from "../tools/shell.ts";
import { EXAMPLES } from "./examples.ts";
import { buildSite, serveSite } from "./serve.ts";

const USAGE = `deno task check:browser [--browser PATH]

Uses the playground in Chromium (/usr/bin/chromium), and saves screenshots in .cache/playground.`;

const GRAPH = "digraph { one -> two }";
const ENDLESS = "graph { layout=fdp; maxiter=2000000000; a -- b -- c -- d -- a }";

await runTask(async () => {
  const executablePath = new Flags(USAGE, ["browser"]).text("browser") ?? "/usr/bin/chromium";
  const server = serveSite(await buildSite(), 0);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.goto(`http://127.0.0.1:${server.addr.port}/`);
    for (const step of [tryExamples, tryEditing, tryControls, tryLink, tryExact, tryKernels]) {
      await step(page);
    }
    confirm(complaints.length === 0, `the console is quiet under script-src 'self' ${complaints}`);
    await tryEntries(page);
  } finally {
    await browser.close();
    await server.shutdown();
  }
});

function status(page: Page, text: string): Promise<void> {
  return page.locator("#status", { hasText: text }).waitFor();
}

function drawn(page: Page, name: string): Promise<void> {
  return page.locator("#picture text", { hasText: name }).first().waitFor();
}

function screenshot(page: Page, name: string): Promise<unknown> {
  return page.screenshot({ path: `${cacheFolder()}/playground/${name}.png` });
}

async function tryExamples(page: Page): Promise<void> {
  await drawn(page, "commit");
  await screenshot(page, "desktop");
  for (const [name, { source, engine }] of Object.entries(EXAMPLES).reverse()) {
    await page.selectOption("#example", name);
    await drawn(page, /<text.*?>(.*?)</.exec(render(source, { engine }))![1]);
  }
  confirm(true, "every example is drawn");
  await page.setViewportSize({ width: 390, height: 780 });
  await screenshot(page, "phone");
  confirm(await page.evaluate("document.body.scrollWidth") === 390, "it fits a phone");
  await page.setViewportSize({ width: 1280, height: 760 });
}

async function tryEditing(page: Page): Promise<void> {
  await page.fill(".cm-content", "digraph {\n  a [shape=cirlce]\n  a -> ;\n}");
  await status(page, "line 3, column 8");
  await drawn(page, "commit");
  confirm(true, "broken text keeps the last good picture");
  await page.locator(".cm-lintRange-warning").hover();
  await page.locator(".cm-diagnostic", { hasText: 'did you mean "circle"' }).waitFor();
  confirm(await page.locator(".cm-lintRange-error").count() === 1, "diagnostics are marked");
  await screenshot(page, "diagnostics");

  await page.fill(".cm-content", ENDLESS);
  await status(page, "Working: placing");
  await page.fill(".cm-content", GRAPH);
  await drawn(page, "two");
  confirm(true, "an endless layout shows progress, and is cancelled by an edit");
}

async function tryControls(page: Page): Promise<void> {
  const bounds = async () => (await page.locator("#picture svg").boundingBox())!;
  const before = await bounds();
  await page.mouse.move(900, 400);
  await page.mouse.down();
  await page.mouse.move(960, 400);
  await page.mouse.up();
  await page.mouse.wheel(0, -300);
  await page.waitForTimeout(300);
  const after = await bounds();
  confirm(after.x > before.x + 20 && after.width > before.width, "the picture pans and zooms");

  await page.selectOption("#engine", "circo");
  await page.selectOption("#format", "plain");
  const expected = render(GRAPH, { engine: "circo", format: "plain" });
  await page.locator("#text", { hasText: expected.split("\n")[0] }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  confirm(Deno.readTextFileSync(await download.path()) === expected, "the download is the output");
}

async function tryLink(page: Page): Promise<void> {
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await page.locator("#text", { hasText: "node one" }).waitFor();
  confirm(await page.inputValue("#engine") === "circo", "the link holds the graph and the choices");
  await page.selectOption("#format", "svg");
  await page.selectOption("#theme", "dark");
  await page.check("#enhance");
  await page.fill("#idPrefix", "mine-");
  await page.locator("#mine-node1").waitFor();
  await screenshot(page, "dark");
  await page.goto(link.slice(0, -8));
  await status(page, "cut short");
  confirm(true, "a link that is cut short says so");
}

async function tryExact(page: Page): Promise<void> {
  await page.fill(".cm-content", 'graph { a [color="red:blue"] }');
  await status(page, "Corrected: color-list");
  await page.locator('#picture ellipse[stroke="red"]').waitFor();
  await screenshot(page, "corrected");
  await page.check("#exact");
  await page.locator('#picture ellipse[stroke="red"]').waitFor({ state: "detached" });
  confirm(page.url().includes("exact=1"), "corrections are named, and the switch undoes them");
}

/** The page's policy forbids WebAssembly, which neato and fdp ask for on a graph of this size. */
async function tryKernels(page: Page): Promise<void> {
  const edges = Array.from({ length: KERNEL_NODES }, (_, node) => `${node >> 1} -- ${node + 1}`);
  const source = `graph { ${edges.join(" ")} }`;
  await serveModule(page, "library", "mod.ts");
  await page.evaluate(`addEventListener("securitypolicyviolation", (e) => blocked = e.blockedURI)`);
  for (const engine of ["neato", "fdp"]) {
    const svg = await page.evaluate(`blocked = "";
      import("/library.js").then((m) => m.render("${source}", { engine: "${engine}" }))`);
    await page.waitForTimeout(300);
    confirm(await page.evaluate("blocked") === "wasm-eval", `${engine} is refused WebAssembly`);
    confirm(svg === render(source, { engine }), `${engine} gives the same bytes without it`);
  }
}

async function serveModule(page: Page, name: string, path: string): Promise<void> {
  const body = await bundle(`export * from "./${path}";`);
  await page.context().route(
    `**/${name}.js`,
    (route) => route.fulfill({ contentType: "text/javascript", body }),
  );
}

/** The entries as modules of their own, as a page without a bundler would load them. */
async function tryEntries(page: Page): Promise<void> {
  for (const name of ["worker", "viz"]) await serveModule(page, name, `entries/${name}/mod.ts`);
  const svg = await page.evaluate(
    `import("/worker.js").then((m) => m.createWorker({
      spawn: () => new Worker("/worker.js", { type: "module", name: "dotloom" }),
    }).render("${GRAPH}"))`,
  );
  confirm(svg === render(GRAPH), "/worker, bundled into one file, serves as its own thread");
  const isElement = await page.evaluate(`import("/viz.js").then((m) => m.instance())
    .then((viz) => viz.renderSVGElement("${GRAPH}") instanceof SVGSVGElement)`);
  confirm(isElement === true, "/viz returns an SVG element");
}
