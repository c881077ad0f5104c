/** Calls resvg: in this process, or under a time limit in one that can be killed. */

import { Buffer } from "node:buffer";
import { createRequire } from "node:module";
import process from "node:process";
import type { Meter } from "../../core/model/meter.ts";
import { inTime, runApartInTime } from "./deadline.ts";
import { loadResvg } from "./libraries.ts";

/** A PNG, or SVG with its text turned into outlines. */
type Product = "png" | "outlines";

/** As {@link convert}, from JSON to lines of base64. It is text, so that no bundler rewrites it. */
const SCRIPT = `
  const { addon, jobs, product } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
  const { Resvg, renderAsync } = require(addon);
  (async () => {
    for (const { svg, options } of jobs) {
      const bytes = product === "png"
        ? (await renderAsync(svg, JSON.stringify(options))).asPng()
        : Buffer.from(new Resvg(svg, JSON.stringify(options)).toString());
      process.stdout.write(bytes.toString("base64") + "\\n");
    }
  })();`;

export async function convert(
  documents: readonly string[],
  product: Product,
  meter: Meter,
): Promise<Uint8Array[]> {
  if (documents.length === 0) return [];
  const { Resvg, renderAsync } = await loadResvg();
  const jobs = documents.map((svg) => ({
    svg,
    // Finding the system's fonts takes longer than most pictures do.
    options: { logLevel: "off", font: { loadSystemFonts: svg.includes("<text") } },
  }));
  if (meter.remainingMs < Infinity) {
    const request = JSON.stringify({ addon: addonPath(), jobs, product });
    const printed = await runApartInTime(SCRIPT, request, meter);
    const lines = printed && new TextDecoder().decode(printed).trim().split("\n");
    if (lines) return lines.map((line) => new Uint8Array(Buffer.from(line, "base64")));
  }
  const files: Uint8Array[] = [];
  for (const { svg, options } of jobs) {
    // Here a late drawing cannot be stopped. It is left to end on its own thread.
    const bytes = product === "png"
      ? (await inTime(renderAsync(svg, options), meter)).asPng()
      : Buffer.from(`${new Resvg(svg, options)}`);
    files.push(new Uint8Array(bytes));
    meter.check();
  }
  return files;
}

/** The native part of the resvg that is loaded. It needs no package, so any process can load it. */
function addonPath(): string | undefined {
  const loaded = Object.entries(createRequire(process.execPath).cache);
  return loaded.find(([path, module]) => path.endsWith(".node") && module?.exports.Resvg)?.[0];
}
