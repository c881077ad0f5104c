/** Run by `runtimes.ts` on each runtime: draws the jobs of a file in order, and prints digests. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import process from "node:process";
import { DotError, renderFormats } from "../../mod.ts";

export interface Job {
  readonly name: string;
  readonly path: string;
  readonly engine: string;
}

const FORMATS = ["svg", "xdot", "json", "plain", "cmapx"];

function digest({ path, engine }: Job): string {
  try {
    // A graph's own `layout` would win over the option `engine`.
    const texts = renderFormats(readFileSync(path), FORMATS, {
      graphAttributes: { layout: engine },
    });
    return createHash("sha256").update(Object.values(texts).join()).digest("hex");
  } catch (error) {
    if (!(error instanceof DotError)) throw error;
    return `DotError: ${error.message}`;
  }
}

const jobs: Job[] = JSON.parse(readFileSync(process.argv[2], "utf8"));
console.log(JSON.stringify(Object.fromEntries(jobs.map((job) => [job.name, digest(job)]))));
