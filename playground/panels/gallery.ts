/// <reference lib="dom" />

/** The dialog of examples. */

import type { Example } from "../../examples/gallery/mod.ts";
import { button, element, make } from "../dom.ts";
import { GALLERY } from "../facts.ts";
import { startWorker } from "../threads.ts";

export function offerExamples(onPick: (example: Example) => void): void {
  const dialog = element<HTMLDialogElement>("gallery");
  const cards = GALLERY.map((example) => {
    const thumbnail = make("img", { alt: "" });
    const pick = (): void => {
      dialog.close();
      onPick(example);
    };
    const title = make("b", {}, example.title, " ", make("code", {}, example.engine));
    const card = button(pick, thumbnail, title, make("small", {}, example.shows));
    element("cards").append(card);
    return { example, thumbnail };
  });
  element("examples").onclick = async () => {
    dialog.showModal();
    const worker = startWorker();
    const blank = cards.filter(({ thumbnail }) => !thumbnail.src);
    // A card can do without its picture.
    await Promise.allSettled(blank.map(async ({ example: { source, engine }, thumbnail }) => {
      const svg = await worker.render(source, { engine });
      thumbnail.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    }));
    worker.close();
  };
}
