/// <reference lib="dom" />

import { element } from "../dom.ts";
import type { State } from "../work/state.ts";
import { Drawer, type Listeners, type Result } from "./drawer.ts";
import { Stage } from "./stage.ts";

/** One engine's output: a picture, or any other format as text. */
export class Pane {
  readonly element = element<HTMLTemplateElement>("pane").content.firstElementChild!
    .cloneNode(true) as HTMLElement;
  readonly stage: Stage;
  readonly #drawer = new Drawer();
  #result: Result | undefined;
  /** Whether the next picture is of the graph that is shown. */
  #isSequel = false;

  constructor(onNode: (name: string) => void) {
    this.stage = new Stage(this.#part(".stage"), onNode);
  }

  /** What is shown, but only if it is of the present text and choices. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** The old output stays, dimmed, until there is a new one. */
  outdate(): void {
    this.#result = undefined;
    this.element.classList.add("stale");
  }

  async draw(state: State, atHand: readonly string[], listeners: Listeners): Promise<void> {
    this.#part("h2").textContent = state.engine;
    const result = await this.#drawer.draw(state, listeners);
    const { svg, output, options } = result;
    this.#result = result;
    this.element.classList.remove("stale");
    this.element.dataset.theme = state.theme;
    this.#showText(svg === undefined ? output : undefined);
    if (svg === undefined) return this.stage.clear();
    const isHeld = options.previous !== undefined;
    this.stage.show(svg, this.#isSequel ? { isHeld, atHand } : undefined);
    this.#isSequel = true;
  }

  /** The next picture owes nothing to this one: neither its layout nor what is in view. */
  startOver(): void {
    this.#drawer.forget();
    this.#isSequel = false;
  }

  /** The next picture is laid out afresh, and glides there. */
  release(): void {
    this.#drawer.forget();
  }

  clear(): void {
    this.startOver();
    this.stage.clear();
    this.#showText(undefined);
  }

  #showText(text: string | undefined): void {
    this.#part(".stage").hidden = text !== undefined;
    this.#part("pre").hidden = text === undefined;
    this.#part("pre").textContent = text ?? "";
  }

  #part(selector: string): HTMLElement {
    return this.element.querySelector(selector)!;
  }
}
