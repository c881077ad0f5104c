/** Calls resvg: in this process, or under a time limit in one that can be killed. */

import { Buffer } from "node:buffer";
import { createRequire } from "node:module";
import process from "node:process";
import type { Meter } from "../model/meter.ts";
import { runApartInTime } from "./deadline.ts";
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
  const Resvg = await loadResvg();
  const jobs = documents.map((svg) => ({
    svg,
    // Finding the system's fonts takes longer than most pictures do.
    options: { logLevel: "off", font: { loadSystemFonts: svg.includes("<text") } },
  }));
  if (meter.remainingMs < Infinity) {
    const request = JSON.stringify({ addon: addonPath(), jobs, product });
    const lines = new TextDecoder().decode(await runApartInTime(SCRIPT, request, meter));
    return lines.trim().split("\n").map((line) => new Uint8Array(Buffer.from(line, "base64")));
  }
  return jobs.map(({ svg, options }) => {
    const resvg = new Resvg(svg, options);
    return new Uint8Array(product === "png" ? resvg.render().asPng() : Buffer.from(`${resvg}`));
  });
}

/** The native part of the resvg that is loaded. It needs no package, so any process can load it. */
function addonPath(): string | undefined {
  const loaded = Object.entries(createRequire(process.execPath).cache);
  return loaded.find(([path, module]) => path.endsWith(".node") && module?.exports.Resvg)?.[0];
}
