/** `deno task check:application`: builds the React Flow example, and uses it in Chromium. */

import { cpSync } from "node:fs";
import { chromium, type Page } from "playwright-core";
import { Flags, runTask } from "../../conformance/command.ts";
import { ROOT } from "../../conformance/paths.ts";
import { serveFolder } from "../serve_folder.ts";
import { confirm, inTemporaryFolder, npmInstall, run } from "../shell.ts";

const USAGE = `Usage: deno task check:application [--browser PATH] [--picture FILE]

Builds examples/react-flow against the package in npm/, and uses it in Chromium (/usr/bin/chromium).`;

type Centers = Record<string, { x: number; y: number }>;

const READ_CENTERS =
  `Object.fromEntries([...document.querySelectorAll(".react-flow__node")].map((node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [node.dataset.id, { x: x + width / 2, y: y + height / 2 }];
}))`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["browser", "picture"]);
  await inTemporaryFolder(async (project) => {
    const filter = (path: string): boolean => !path.endsWith("node_modules");
    cpSync(`${ROOT}/examples/react-flow`, project, { recursive: true, filter });
    await npmInstall(project, "--install-links", `dotloom@file:${ROOT}/npm`);
    await run(["npm", "run", "build"], { cwd: project });
    await using server = serveFolder(`${project}/dist`);
    await using browser = await chromium.launch({
      executablePath: flags.text("browser") ?? "/usr/bin/chromium",
    });
    const page = await browser.newPage({ viewport: { width: 1000, height: 560 } });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`http://127.0.0.1:${server.addr.port}/`);
    await use(page, flags.text("picture"));
    confirm(errors.length === 0, `the page throws nothing ${errors.join()}`);
  });
});

async function use(page: Page, picture: string | undefined): Promise<void> {
  const press = (name: string): Promise<void> =>
    page.getByRole("button", { name, exact: true }).click();
  const paths = async (): Promise<string[]> =>
    await page.evaluate(
      `[...document.querySelectorAll(".route > :first-child")].map((path) => path.getAttribute("d"))`,
    );
  await page.waitForSelector(".route", { state: "attached" });
  const first = await settled(page);

  await press("Add a step after Release");
  const added = await settled(page);
  confirm(moved(first, added).length === 0, "a new step moves no other");
  confirm(Math.abs(added["Step 1"].x - added.Release.x) < 1, "it is right below its parent");

  await press("Remove Lint");
  const removed = await settled(page);
  confirm(!removed.Lint && moved(added, removed).length === 0, "nor does one that is removed");

  const routes = await paths();
  const grip = { x: removed["Step 1"].x - 30, y: removed["Step 1"].y };
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(grip.x + 300, grip.y - 60, { steps: 30 });
  const held = await settled(page);
  confirm(
    moved(removed, held).join() === "Step 1" && held["Step 1"].x > grip.x + 300,
    "a drag moves its node alone",
  );
  confirm(
    (await paths()).filter((path) => !routes.includes(path)).length === 1,
    "and routes only its edge anew",
  );
  await page.mouse.up();

  const handle = (name: string, side: string): string => `[data-id="${name}"] .${side}`;
  await page.evaluate(`globalThis.glided = new Set();
    addEventListener("transitionend", ({ target }) => glided.add(target.dataset.id))`);
  await page.dragAndDrop(handle("Package", "source"), handle("Unit tests", "target"));
  const joined = await settled(page);
  confirm(joined["Unit tests"].y > joined.Package.y, "a new edge pushes its head below its tail");
  const glided: string[] = await page.evaluate("[...glided]");
  confirm(moved(held, joined).every((name) => glided.includes(name)), "whatever moves glides");
  confirm(!moved(held, joined).includes("Step 1"), "the dragged node stays where it was put");
  if (picture) await page.screenshot({ path: picture });

  await press("Tidy up");
  const tidy = await settled(page);
  confirm(Math.abs(tidy["Step 1"].x - tidy.Release.x) < 1, "tidying up releases it");
}

/** The nodes' centres on the page, once nothing is moving. */
async function settled(page: Page): Promise<Centers> {
  for (let last = "";;) {
    await page.waitForTimeout(150);
    await page.waitForFunction("document.getAnimations().length === 0");
    const centers: Centers = await page.evaluate(READ_CENTERS);
    if (JSON.stringify(centers) === last) return centers;
    last = JSON.stringify(centers);
  }
}

function moved(before: Centers, after: Centers): string[] {
  return Object.keys(after).filter((name) =>
    before[name] && Math.hypot(after[name].x - before[name].x, after[name].y - before[name].y) > 1
  );
}
