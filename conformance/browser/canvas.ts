/** `deno task check:canvas`: uses the entry `/canvas` in a real browser. */

import { chromium, type Page } from "playwright-core";
import { bundle } from "../../tools/bundle.ts";
import { confirm } from "../../tools/shell.ts";
import { Flags, runTask } from "../command.ts";
import { cacheFolder } from "../paths.ts";

const USAGE = `deno task check:canvas [--browser PATH]

Draws with /canvas in Chromium (/usr/bin/chromium), in a page and in a worker, and saves a sample
as .cache/canvas.png. Nothing is fetched.`;

const DISC = `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" viewBox="0 0 20 20">` +
  `<circle cx="10" cy="10" r="10" fill="red"/></svg>`;

const STRETCHED = `graph { pad=0
  a [shape=none label="" image=disc imagescale=both fixedsize=true width=2 height=.5] }`;

const SAMPLE = `digraph {
  node [shape=box]
  "ok ✅" -> "مرحبا (abc) بالعالم" [style=dashed label=<<u>under</u> H<sub>2</sub>O>]
  "ok ✅" -> bold -> disc [style=dotted color=green]
  bold [fontname="DejaVu Sans Bold" style="radial,rounded" fillcolor="white:gold"]
  disc [image="data:image/svg+xml;base64,${btoa(DISC)}" imagescale=both]
}`;

const PRELUDE = `
  const { renderPngBlob, renderToCanvas } = await import("/canvas.js");
  const canvas = document.querySelector("canvas");
  const pixel = (x, y) => canvas.getContext("2d").getImageData(x, y, 1, 1).data.join();
  const warnings = [];
  const onWarning = ({ message }) => warnings.push(message);`;

/** Each claim, and a script that returns whether it holds. */
const CLAIMS = {
  "a canvas gets the graph's size and colours": `
    await renderToCanvas("digraph { a [style=filled fillcolor=blue] a -> b }", canvas);
    return [canvas.width, canvas.height, pixel(20, 29), pixel(82, 154)].join(" ") ===
      "83 155 0,0,255,255 255,255,255,255";`,
  "a failure leaves the canvas alone": `
    const error = await renderToCanvas("graph { a }", canvas, { limits: { pixels: 9 } })
      .catch((error) => error);
    return error.code === "limit" && pixel(20, 29) === "0,0,255,255";`,
  "an SVG image is stretched": `
    const images = { disc: new TextEncoder().encode(\`${DISC}\`) };
    await renderToCanvas(\`${STRETCHED}\`, canvas, { images });
    return [pixel(8, 24), pixel(184, 24), pixel(8, 4)].join(" ") ===
      "255,0,0,255 255,0,0,255 255,255,255,255";`,
  "a PNG serves as an image, and a damaged one is reported": `
    const blob = await renderPngBlob("graph { bgcolor=blue a [style=invis] }");
    const disc = new Uint8Array(await blob.arrayBuffer());
    await renderToCanvas(\`${STRETCHED}\`, canvas, { images: { disc }, onWarning });
    const isDrawn = pixel(96, 24) === "0,0,255,255" && warnings.length === 0;
    await renderToCanvas(\`${STRETCHED}\`, canvas, { images: { disc: disc.slice(0, 40) }, onWarning });
    return blob.type === "image/png" && isDrawn && /damaged/.test(warnings);`,
  "a worker makes a PNG": `
    const worker = new Worker("/thread.js", { type: "module" });
    const { data } = await new Promise((resolve) => worker.onmessage = resolve);
    return (await createImageBitmap(data)).height === 155;`,
};

const THREAD = `import { renderPngBlob } from "/canvas.js";
  postMessage(await renderPngBlob("digraph { a -> b }"));`;

await runTask(async () => {
  const executablePath = new Flags(USAGE, ["browser"]).text("browser") ?? "/usr/bin/chromium";
  const files: Record<string, [type: string, body: string]> = {
    "/": ["text/html", "<!doctype html><canvas></canvas>"],
    "/canvas.js": ["text/javascript", await bundle('export * from "./entries/canvas/mod.ts";')],
    "/thread.js": ["text/javascript", THREAD],
  };
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const [type, body] = files[new URL(url).pathname] ?? files["/"];
    return new Response(body, { headers: { "content-type": type } });
  });
  await using browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.addr.port}/`);
  for (const [claim, script] of Object.entries(CLAIMS)) confirm(await holds(page, script), claim);
  await holds(page, `await renderToCanvas(\`${SAMPLE}\`, canvas)`);
  await page.locator("canvas").screenshot({ path: `${cacheFolder()}/canvas.png` });
});

async function holds(page: Page, script: string): Promise<boolean> {
  return await page.evaluate(`(async () => { ${PRELUDE} ${script} })()`) === true;
}
