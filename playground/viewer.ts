/// <reference lib="dom" />

import Panzoom from "@panzoom/panzoom";

export function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Shows an SVG to pan and zoom, or any other format as text. */
export class Viewer {
  /** Keeps the graph's ids and classes apart from the page's. */
  readonly #picture = element("picture").attachShadow({ mode: "open" });
  readonly #panzoom = Panzoom(element("picture"), { canvas: true, minScale: 0.2, maxScale: 200 });

  constructor() {
    element("stage").addEventListener("wheel", this.#panzoom.zoomWithWheel);
    element("zoom-in").onclick = () => this.#panzoom.zoomIn();
    element("zoom-out").onclick = () => this.#panzoom.zoomOut();
    element("fit").onclick = () => this.fit();
  }

  show(output: string, format: string): void {
    const isPicture = format === "svg";
    element("stage").hidden = element("zoom").hidden = !isPicture;
    element("text").hidden = isPicture;
    element("text").textContent = isPicture ? "" : output;
    if (!isPicture) return;
    const svg = new DOMParser().parseFromString(output, "image/svg+xml").querySelector("svg")!;
    // It shrinks to fit the stage, and grows by half at most.
    const [width, height] = [svg.width, svg.height].map(({ baseVal }) => 1.5 * baseVal.value);
    svg.style.cssText = `position: absolute; inset: 0; margin: auto;
      width: min(${width}px, 100% - 24px); height: min(${height}px, 100% - 24px)`;
    this.#picture.replaceChildren(svg);
  }

  fit(): void {
    this.#panzoom.reset({ animate: false });
  }
}
