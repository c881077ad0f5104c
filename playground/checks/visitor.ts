/// <reference lib="dom" />

/** A person at the playground, in a browser that has never been there. Nothing waits by the clock. */

import { setTimeout as pause } from "node:timers/promises";
import type { Browser, KeyInput, Page } from "puppeteer-core";
import { exists } from "../../conformance/paths.ts";
import type { Point, Size } from "../../core/math/geometry.ts";
import { toFragment } from "../work/link.ts";
import { BLANK, type State } from "../work/state.ts";
import type { Host } from "./host.ts";

/** By the claim that each proves. */
export type Checks = Readonly<Record<string, (visitor: Visitor) => Promise<void>>>;

/** A check needs what cannot be done to this browser from outside. */
export class NotHere extends Error {}

export interface Surroundings {
  readonly host: Host;
  /** Where downloads go. */
  readonly folder: string;
  readonly isFirefox: boolean;
}

/** In the window, with `x` and `y` at its middle. */
export type Box = Point & Size;

export const DESKTOP = { width: 1280, height: 760 };
export const PHONE = { width: 390, height: 780, isMobile: true, hasTouch: true };

const PATIENCE_MS = 20_000;
const POLL_MS = 25;

export class Visitor implements AsyncDisposable {
  /** Errors that the page threw or logged. */
  readonly complaints: string[] = [];

  private constructor(readonly page: Page, readonly surroundings: Surroundings) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.complaints.push(`${error}`));
    page.on("console", (line) => line.type() === "error" && this.complaints.push(line.text()));
  }

  static async arrive(browser: Browser, surroundings: Surroundings): Promise<Visitor> {
    const downloadBehavior = { policy: "allow", downloadPath: surroundings.folder } as const;
    const context = await browser.createBrowserContext({ downloadBehavior });
    if (!surroundings.isFirefox) {
      const permissions = ["clipboard-read", "clipboard-sanitized-write"] as const;
      await context.overridePermissions(surroundings.host.origin, [...permissions]);
    }
    const page = await context.newPage();
    await page.setViewport(DESKTOP);
    return new Visitor(page, surroundings);
  }

  /** Another tab of the same browser. */
  async newTab(): Promise<Visitor> {
    return new Visitor(await this.page.browserContext().newPage(), this.surroundings);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.page.browserContext().close();
  }

  /** Loads the page anew, and waits until it has done what it can. */
  async visit(fragment = ""): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.surroundings.host.origin}/${fragment}`);
    await this.settle();
  }

  async open(source: string, choices: Partial<State> = {}): Promise<void> {
    await this.visit(await toFragment({ ...BLANK, ...choices, source }));
  }

  async prefer(feature: "color-scheme" | "reduced-motion", value: string): Promise<void> {
    if (this.surroundings.isFirefox) throw new NotHere("Firefox cannot emulate media features");
    await this.page.emulateMediaFeatures([{ name: `prefers-${feature}`, value }]);
  }

  /** Asks until the answer is truthy. */
  async until(ask: () => unknown, wish = `${ask}`): Promise<void> {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(POLL_MS)) {
      if (await ask()) return;
    }
    throw new Error(`This never held: ${wish}`);
  }

  /** Waits until nothing is being drawn, and nothing moves. */
  async settle(): Promise<void> {
    await this.page.waitForSelector('[data-phase]:not([data-phase="working"])');
    const isStill = (stages: Element[]): boolean =>
      stages.every(({ shadowRoot }) => shadowRoot!.getAnimations().length === 0);
    await this.until(() => this.page.$$eval(".stage", isStill));
  }

  /** Waits until something with this selector shows these words. */
  see(selector: string, words = ""): Promise<void> {
    const shows = (found: Element[], words: string): boolean =>
      found.some((each) => each.checkVisibility() && each.textContent!.includes(words));
    return this.until(() => this.page.$$eval(selector, shows, words), `${selector} ${words}`);
  }

  seeSelected(text: string): Promise<void> {
    return this.until(async () => await this.page.evaluate("`${getSelection()}`") === text, text);
  }

  async click(selector: string, words = ""): Promise<void> {
    await this.see(selector, words);
    const found = await this.page.evaluateHandle(
      (selector, words) =>
        [...document.querySelectorAll(selector)].find((it) => it.textContent!.includes(words))!,
      selector,
      words,
    );
    await found.click();
  }

  /** A key with those that are held for it, as in `Control+z`. */
  async press(chord: string): Promise<void> {
    const keys = chord.split("+") as KeyInput[];
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  /** The lines that the editor shows. */
  async text(): Promise<string> {
    const lines = await this.page.$$eval(
      ".cm-line:not(:has(.cm-placeholder))",
      (lines) => lines.map(({ textContent }) => textContent),
    );
    return lines.join("\n");
  }

  async seeText(expected: string): Promise<void> {
    await this.until(async () => await this.text() === expected, `the text is ${expected}`);
    await this.settle();
  }

  value(selector: string): Promise<string> {
    return this.page.$eval(selector, (field) => (field as HTMLInputElement).value);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
    await this.until(async () => (await this.text()).includes(text));
  }

  /** Selects all of the text, and pastes over it. */
  async replace(text: string): Promise<void> {
    await this.page.focus(".cm-content");
    await this.press("Control+a");
    await this.paste(text);
  }

  /** Types before the text's last character, which is its closing brace. */
  async append(text: string): Promise<void> {
    await this.page.focus(".cm-content");
    await this.press("Control+End");
    await this.press("ArrowLeft");
    if (text) await this.page.keyboard.type(text);
  }

  async box(selector: string): Promise<Box> {
    const { x, y, width, height } = (await (await this.page.$(selector))!.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2, width, height };
  }

  /** Where the first picture shows each node, by name. */
  async nodes(): Promise<Record<string, Box>> {
    return Object.fromEntries(
      await this.page.$eval(
        ".stage",
        ({ shadowRoot }) =>
          [...shadowRoot!.querySelectorAll("g.node")].map((node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            const box = { x: x + width / 2, y: y + height / 2, width, height };
            return [node.querySelector("title")!.textContent, box];
          }),
      ),
    );
  }

  async drag(from: Point, by: Point): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(from.x + by.x, from.y + by.y, { steps: 4 });
    await mouse.up();
  }

  async openExample(title: string): Promise<void> {
    await this.click("#examples");
    await this.click("#cards b", title);
    await this.settle();
  }

  async export(label: string): Promise<void> {
    await this.click("#export");
    await this.click("#export-menu button", label);
  }

  /** Returns the file that comes of an export. */
  async download(label: string, name: string): Promise<Uint8Array> {
    await this.export(label);
    const path = `${this.surroundings.folder}/${name}`;
    await this.until(() => exists(path) && Deno.statSync(path).size > 0, `${name} is saved`);
    const bytes = Deno.readFileSync(path);
    Deno.removeSync(path);
    return bytes;
  }

  async downloadText(label: string, name: string): Promise<string> {
    return new TextDecoder().decode(await this.download(label, name));
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
