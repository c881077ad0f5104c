/// <reference lib="dom" />

/** The ways to take work away: as a link, a file or a copy. */

import { button, element, make } from "../dom.ts";
import type { Result } from "../picture/drawer.ts";
import { describeFailure, paintPng } from "../threads.ts";
import { saveFile } from "../work/files.ts";
import { LONGEST_SOURCE, toFragment } from "../work/link.ts";
import type { State } from "../work/state.ts";
import { notify } from "./notice.ts";

/** Chromium opens no longer address. */
const LONGEST_LINK = 2 ** 21;

/** The first that matches a format's name. `svg_inline` has no namespace, so only HTML opens it. */
const EXTENSIONS: readonly (readonly [RegExp, string])[] = [
  [/^svg$/, "svg"],
  [/^svg_inline|^cmap/, "html"],
  [/json|^layout/, "json"],
  [/^canon|dot/, "gv"],
  [/^eps/, "eps"],
  [/^ps/, "ps"],
  [/map/, "map"],
  [/^/, "txt"],
];

export async function shareLink(state: State, isHeld: boolean): Promise<void> {
  if (state.source.trim() === "") return notify("There is no graph to share yet.");
  const { href } = new URL(await toFragment(state), location.href);
  if (state.source.length > LONGEST_SOURCE || href.length > LONGEST_LINK) {
    return notify("This graph is too long for a link. Download its text instead.");
  }
  const caveat = isHeld ? " It is laid out afresh when opened, so nodes may stand elsewhere." : "";
  try {
    await navigator.clipboard.writeText(href);
    notify(`The link is copied. It holds the whole graph.${caveat}`);
  } catch {
    history.replaceState(history.state, "", href);
    notify(`Copy the link from the address bar. It holds the whole graph.${caveat}`);
  }
}

/** Only results that are up to date are offered, so nothing stale can be saved. */
export function offerExports(results: readonly Result[], isComparison: boolean): void {
  element("not-ready").hidden = results.length > 0;
  element("export-list").replaceChildren(...results.flatMap((result) => {
    const { format, output, options: { engine } } = result;
    const stem = isComparison ? `graph-${engine}` : "graph";
    const [, extension] = EXTENSIONS.find(([pattern]) => pattern.test(format))!;
    const name = extension === "svg" ? "SVG" : format;
    return [
      ...isComparison ? [make("h2", {}, `${engine}`)] : [],
      action(`Download ${name}`, () => saveFile(output, `${stem}.${extension}`)),
      action("Download PNG", async () => saveFile(await pngOf(result), `${stem}.png`)),
      action(`Copy ${name}`, () => copy("text/plain", new Blob([output], { type: "text/plain" }))),
      action("Copy PNG", () => copy("image/png", pngOf(result))),
    ];
  }));
}

function action(label: string, act: () => void | Promise<void>): HTMLElement {
  return button(async () => {
    element("export-menu").hidePopover();
    try {
      await act();
    } catch (error) {
      notify(describeFailure(error));
    }
  }, label);
}

function pngOf({ source, options }: Result): Promise<Blob> {
  // In a PNG `auto` means light, but the screen may show it dark.
  const isDark = options.theme === "auto" && matchMedia("(prefers-color-scheme: dark)").matches;
  return paintPng({ source, options: isDark ? { ...options, theme: "dark" } : options });
}

/** The clipboard is asked at once, since it may only be written in answer to a click. */
async function copy(type: string, content: Blob | Promise<Blob>): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
    notify("Copied.");
  } catch {
    // If it was the picture that failed, that is the thing to say.
    await content;
    notify("This browser does not let the page copy. Download it instead.");
  }
}
