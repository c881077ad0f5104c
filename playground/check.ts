/** `deno task check:browser`: uses the playground, and the browser entries, in a real browser. */

import { type Browser, launch } from "puppeteer-core";
import { Flags, runTask, TaskError } from "../conformance/command.ts";
import { inTemporaryFolder } from "../tools/shell.ts";
import { editing } from "./checks/editing.ts";
import { entries } from "./checks/entries.ts";
import { exporting } from "./checks/exporting.ts";
import { Host } from "./checks/host.ts";
import { links } from "./checks/links.ts";
import { looks } from "./checks/looks.ts";
import { place } from "./checks/place.ts";
import { results } from "./checks/results.ts";
import { steadiness } from "./checks/steadiness.ts";
import { touch } from "./checks/touch.ts";
import { type Checks, NotHere, Visitor } from "./checks/visitor.ts";
import { work } from "./checks/work.ts";
import { buildSite } from "./site/build.ts";

const TOPICS: Readonly<Record<string, Checks>> = {
  work,
  links,
  results,
  exporting,
  place,
  steadiness,
  editing,
  touch,
  looks,
  entries,
};

const USAGE = `deno task check:browser [--browser PATH] [--topics A,B] [--only WORDS]

Uses the playground in Chromium (/usr/bin/chromium), or in Firefox if the path names that, and
saves screenshots in .cache/playground. --only runs the checks whose claims hold those words.
The topics are ${Object.keys(TOPICS).join(", ")}.`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["browser", "topics", "only"]);
  const chosen = (flags.choices("topics", Object.keys(TOPICS)) ?? Object.keys(TOPICS))
    .flatMap((topic) => Object.entries(TOPICS[topic]))
    .filter(([claim]) => claim.includes(flags.text("only") ?? ""));
  if (chosen.length === 0) throw new TaskError("No check has those words");
  const site = await buildSite();
  const path = flags.text("browser") ?? "/usr/bin/chromium";
  const isFirefox = /firefox/i.test(path);
  await using browser = await (isFirefox ? launchFirefox : launchChromium)(path);
  let hasPassed = true;
  for (const [claim, check] of chosen) {
    try {
      await inTemporaryFolder(async (folder) => {
        await using host = new Host(site);
        await using visitor = await Visitor.arrive(browser, { host, folder, isFirefox });
        await check(visitor);
        if (visitor.complaints.length > 0) throw new Error(visitor.complaints.join("\n"));
      });
      console.log(`ok       ${claim}`);
    } catch (error) {
      if (error instanceof NotHere) console.log(`skipped  ${claim}: ${error.message}`);
      else console.log(`FAILED   ${claim}\n`, error);
      hasPassed &&= error instanceof NotHere;
    }
  }
  return hasPassed;
});

function launchChromium(executablePath: string): Promise<Browser> {
  // Chromium does not start as root with its sandbox.
  return launch({ executablePath, args: Deno.uid() === 0 ? ["--no-sandbox"] : [] });
}

function launchFirefox(executablePath: string): Promise<Browser> {
  // Without this, reading the clipboard waits for a person's consent.
  const extraPrefsFirefox = { "dom.events.testing.asyncClipboard": true };
  return launch({ browser: "firefox", executablePath, extraPrefsFirefox });
}
