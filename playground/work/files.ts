/// <reference lib="dom" />

/** Files that are picked or dropped, and files that are saved. */

import { likelyText } from "../../core/parse/mod.ts";
import { element, make } from "../dom.ts";
import { notify } from "../panels/notice.ts";

/** Far beyond any graph that can be edited by hand. */
const MOST_MEGABYTES = 20;

export function acceptFiles(onText: (text: string) => void): void {
  const read = async ([file, ...others]: readonly File[]): Promise<void> => {
    if (!file) return;
    const refuse = (cause: string): void => notify(`${file.name} was not opened: ${cause}.`);
    if (file.size > MOST_MEGABYTES * 1e6) return refuse(`it is larger than ${MOST_MEGABYTES} MB`);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse("it cannot be read");
    const text = likelyText(new Uint8Array(bytes));
    if (/\0[^\0]/.test(text)) return refuse("it is not text");
    onText(text);
    if (others.length > 0) notify(`Only the first file, ${file.name}, was opened.`);
  };

  const picker = element<HTMLInputElement>("file");
  picker.onchange = () => {
    read([...picker.files!]);
    // Otherwise the same file could not be picked twice.
    picker.value = "";
  };
  // These capture, because the editor would insert a dropped file at the pointer.
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") read([...event.dataTransfer.files]);
    }, { capture: true });
  }
}

export function saveFile(content: Blob | string, name: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
