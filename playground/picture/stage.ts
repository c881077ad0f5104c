/// <reference lib="dom" />

import type { Point, Size } from "../../core/math/geometry.ts";
import { make } from "../dom.ts";
import { type Camera, fitted, panned, showsAll, transformOf, zoomed } from "./camera.ts";
import { chooseAnchor, GLIDE, glide, mayAnimate } from "./continuity.ts";
import { followGestures, type Movable } from "./gestures.ts";
import {
  nodeKey,
  overlaps,
  type Parts,
  partsOf,
  placesOf,
  shiftBetween,
  titleOf,
} from "./parts.ts";

const SVG = "http://www.w3.org/2000/svg";
const XLINK = "http://www.w3.org/1999/xlink";

/** In points, round a node that is picked out. */
const HALO = 3;

const STYLE = `
  :host > svg {
    position: absolute; transform-origin: 0 0; background: var(--paper);
    box-shadow: 0 0 0 6px var(--paper), 0 2px 14px 6px #0002; border-radius: 2px;
  }
  g.node { pointer-events: all; cursor: pointer; }
  rect.halo { fill: #10b98126; stroke: #10b981; stroke-width: 2; rx: 8px; pointer-events: none; }`;

/** How a picture follows the one before it. */
export interface Sequel {
  /** Whether the layout kept to the last one. */
  readonly isHeld: boolean;
  /** The nodes that the person is likely to be watching. */
  readonly atHand: readonly string[];
}

/** Shows an SVG to pan and zoom. */
export class Stage implements Movable {
  readonly #element: HTMLElement;
  /** Keeps the graph's ids and classes apart from the page's. */
  readonly #root: ShadowRoot;
  readonly #halo = document.createElementNS(SVG, "rect");
  readonly #onNode: (name: string) => void;
  #svg: SVGSVGElement | undefined;
  #size: Size = { width: 1, height: 1 };
  #parts: Parts = new Map();
  #camera: Camera = { x: 0, y: 0, scale: 1 };
  /** Whether all of the picture is to stay in view, which holds until the person moves it. */
  #isFitting = true;

  constructor(element: HTMLElement, onNode: (name: string) => void) {
    this.#element = element;
    this.#onNode = onNode;
    this.#root = element.attachShadow({ mode: "open" });
    this.#root.append(make("style", {}, STYLE));
    this.#halo.classList.add("halo");
    followGestures(element, this);
    new ResizeObserver(() => this.#isFitting && this.fit()).observe(element);
  }

  /** Without `sequel`, it is a picture of something else, and is shown whole. */
  show(markup: string, sequel: Sequel | undefined): void {
    const view = this.#view;
    const before = placesOf(sequel ? this.#parts : new Map());
    this.#put(markup);
    const anchor = sequel && chooseAnchor(before, this.#parts, view, sequel.atHand);
    if (!anchor) return this.fit();

    const place = this.#parts.get(anchor)!.getBoundingClientRect();
    this.#aim(panned(this.#camera, shiftBetween(place, before.get(anchor)!)));
    // The part that was in view may be gone.
    if (!overlaps(this.#svg!.getBoundingClientRect(), view)) return this.fit();
    if (mayAnimate()) glide(before, this.#parts, view);
    const staysPut = sequel.isHeld && showsAll(this.#camera, this.#size, view);
    if (this.#isFitting && !staysPut) this.#travel(fitted(this.#size, view));
  }

  clear(): void {
    this.#svg?.remove();
    this.#svg = undefined;
    this.#parts = new Map();
  }

  /** Rings a node, or none. `reveal` also brings it into view. */
  pickOut(name: string | undefined, reveal: boolean): void {
    this.#halo.remove();
    const node = name === undefined ? undefined : this.#parts.get(nodeKey(name));
    if (!node) return;
    const { x, y, width, height } = node.getBBox();
    const box = { x: x - HALO, y: y - HALO, width: width + 2 * HALO, height: height + 2 * HALO };
    for (const [side, length] of Object.entries(box)) this.#halo.setAttribute(side, `${length}`);
    node.append(this.#halo);
    const [place, view] = [node.getBoundingClientRect(), this.#view];
    if (reveal && !overlaps(place, view)) {
      this.#travel(panned(this.#camera, shiftBetween(place, view)));
    }
  }

  pan(by: Point): void {
    this.#isFitting = false;
    this.#aim(panned(this.#camera, by));
  }

  zoom(factor: number, pivot?: Point): void {
    const { x, y, width, height } = this.#view;
    const within = pivot ? { x: pivot.x - x, y: pivot.y - y } : { x: width / 2, y: height / 2 };
    this.#isFitting = false;
    this.#aim(zoomed(this.#camera, factor, within));
  }

  fit(): void {
    this.#isFitting = true;
    this.#aim(fitted(this.#size, this.#view));
  }

  tap(target: Element, { ctrlKey, metaKey }: PointerEvent): void {
    const [link, node] = [target.closest<SVGElement>("[data-link]"), target.closest("g.node")];
    if (link && (ctrlKey || metaKey)) open(link.dataset.link, "_blank", "noopener,noreferrer");
    else if (node) this.#onNode(titleOf(node));
  }

  get #view(): DOMRect {
    return this.#element.getBoundingClientRect();
  }

  #put(markup: string): void {
    const svg = new DOMParser().parseFromString(markup, "image/svg+xml").querySelector("svg")!;
    // A link that was followed would take the page, or its address, away from the text.
    for (const link of svg.querySelectorAll("a")) {
      const address = link.getAttributeNS(XLINK, "href") ?? "";
      if (/^https?:/i.test(address)) link.dataset.link = address;
      link.removeAttributeNS(XLINK, "href");
    }
    this.clear();
    this.#root.append(svg);
    this.#svg = svg;
    this.#size = { width: svg.width.baseVal.value, height: svg.height.baseVal.value };
    this.#parts = partsOf(svg);
    this.#aim(this.#camera);
  }

  #aim(camera: Camera): void {
    this.#camera = camera;
    this.#svg?.getAnimations().forEach((animation) => animation.cancel());
    this.#svg?.style.setProperty("transform", transformOf(camera));
  }

  #travel(camera: Camera): void {
    const transform = [this.#camera, camera].map(transformOf);
    this.#aim(camera);
    if (mayAnimate()) this.#svg?.animate({ transform }, GLIDE);
  }
}
