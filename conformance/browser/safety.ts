/** `deno task safety`: no hostile graph's SVG may run script in a real browser. */

import { chromium, type Page } from "playwright-core";
import { Graph, html, render, type RenderOptions } from "../../mod.ts";
import { Flags, runTask } from "../command.ts";

const USAGE = `deno task safety [--browser PATH]

Loads hostile graphs' SVG in Chromium (/usr/bin/chromium), inline and as a document, and follows
every link, both by default and with \`enhance\`, \`idPrefix\` and \`theme\`. Nothing is fetched.
The same graphs with \`trusted\` show that script would be noticed.`;

const CALL = "alert(1)";
// deno-fmt-ignore
const SCHEMES = [
  "javascript:", "JaVaScRiPt:", " javascript:", "\x01javascript:", "java\tscript:", "java\nscript:",
  "&#106;avascript:", "&#x6A;ava&#x09;script&#58;", "javascript&colon;", "&#0000106avascript:",
  "java&Tab;script:", "java\\script:", "\\Gjavascript:", "vbscript:", "data:text/javascript,",
];
const BREAKOUTS = [
  `"><script>${CALL}</script>`,
  `" onload="${CALL}" onclick="${CALL}`,
  `' onclick='${CALL}`,
  `--><script>${CALL}</script><!--`,
  `--!><img src=x onerror=${CALL}>`,
  `</title><img src=x onerror=${CALL}>`,
  `?><script>${CALL}</script>`,
  `red:"><script>${CALL}</script>`,
  `data:text/html,<script>${CALL}</script>`,
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" onload="${CALL}"/>`,
  `data:image/svg+xml;base64,${
    btoa(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${CALL}"/>`)
  }`,
  `var(--a,"><script>${CALL}</script>)`,
  `rgb(0,0,0)" onclick="${CALL}`,
  `x',serif;}</style><script>${CALL}</script>`,
  `#"><script>${CALL}</script>`,
];
const OPTION_SETS: readonly RenderOptions[] = [
  { images: () => ({ width: 9, height: 9 }) },
  { enhance: true, idPrefix: "p-", theme: "auto" },
];
const VARIANTS = OPTION_SETS.flatMap((options) =>
  ["svg", "svg_inline"].map((format) => ({ ...options, format }))
);
const ATTRIBUTES = `label xlabel headlabel fontname color fillcolor fontcolor bgcolor id class URL
  headURL target tooltip comment image stylesheet`.split(/\s+/);

await runTask(async () => {
  const executablePath = new Flags(USAGE, ["browser"]).text("browser") ?? "/usr/bin/chromium";
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  const payloads = [...SCHEMES.map((scheme) => scheme + CALL), ...BREAKOUTS];
  const running = async (trusted: boolean): Promise<string[]> => {
    const found: string[] = [];
    for (const payload of payloads) {
      for (const options of VARIANTS) {
        const picture = render(graphFullOf(payload), { ...options, trusted });
        if (await runsScript(page, picture, options.format)) {
          found.push(JSON.stringify({ ...options, payload }));
        }
      }
    }
    return found;
  };
  const [unsafe, control] = [await running(false), await running(true)];
  await browser.close();
  for (const line of unsafe) console.log(`Script ran: ${line}`);
  console.log(
    `Script ran in ${unsafe.length} of ${
      VARIANTS.length * payloads.length
    } pictures, and in ${control.length} with trusted.`,
  );
  return unsafe.length === 0 && control.length > 0;
});

function graphFullOf(payload: string): Graph {
  const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, payload]));
  const inMarkup = payload.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(
    "\x01",
    "",
  );
  const cell = `<td href="${inMarkup}" title="${inMarkup}"><font face="${inMarkup}">x</font></td>`;
  const graph = new Graph({ name: payload }).set({ ...attributes, target: "" });
  graph.subgraph(`cluster${payload}`).node(payload, { ...attributes, style: "filled" });
  graph.node("table", { label: html(`<table><tr>${cell}</tr></table>`) });
  return graph.edge(payload, "table", { ...attributes, target: "" });
}

async function runsScript(page: Page, picture: string, format: string): Promise<boolean> {
  let ran = false;
  await page.unrouteAll();
  // Any other address answers with no content, which leaves the browser on the picture.
  await page.route("**", (route) =>
    route.fulfill(
      !route.request().url().endsWith("/picture")
        ? { status: 204 }
        : format === "svg"
        ? { contentType: "image/svg+xml", body: picture }
        : { contentType: "text/html; charset=utf-8", body: `<!doctype html>${picture}` },
    ));
  page.removeAllListeners("dialog").on("dialog", (dialog) => {
    ran = true;
    dialog.dismiss().catch(() => {});
  });
  await page.goto("http://localhost/picture");
  await page.evaluate(`
    for (const element of document.querySelectorAll("svg *")) {
      if (element.getAttribute("target")) element.removeAttribute("target");
      element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    new Promise((resolve) => setTimeout(resolve, 100));`);
  return ran;
}
