/// <reference lib="dom" />

import { element } from "../dom.ts";

/** Says something that is not about the drawing, until the next edit. `""` says nothing. */
export function notify(message: string): void {
  element("notice-text").textContent = message;
  element("dismiss").hidden = message === "";
  element("dismiss").onclick = () => notify("");
}
