/// <reference lib="dom" />

/** The dialog that opens a draft, a file or a new graph. */

import { button, element, make } from "../dom.ts";
import { deleteDraft, type Draft, listDrafts } from "../work/drafts.ts";
import { acceptFiles } from "../work/files.ts";
import type { State } from "../work/state.ts";

const EXCERPT_LENGTH = 160;

export interface ShelfHost {
  onDraft(state: State): void;
  onText(source: string): void;
}

export function offerShelf({ onDraft, onText }: ShelfHost): void {
  const dialog = element<HTMLDialogElement>("shelf");
  const openText = (source: string): void => {
    dialog.close();
    onText(source);
  };
  acceptFiles(openText);
  element("pick-file").onclick = () => {
    dialog.close();
    element("file").click();
  };
  element("new").onclick = () => openText("");
  element("open").onclick = () => {
    const rows = listDrafts().map((draft) =>
      rowOf(draft, () => {
        dialog.close();
        onDraft(draft.state);
      })
    );
    element("drafts").replaceChildren(...rows);
    dialog.showModal();
  };
}

function rowOf({ id, state, time }: Draft, open: () => void): HTMLElement {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const excerpt = make("code", {}, state.source.slice(0, EXCERPT_LENGTH));
  const remove = button(() => {
    if (!confirm(`Delete the draft of ${when}?`)) return;
    deleteDraft(id);
    row.remove();
  }, "Delete");
  const row = make("li", {}, button(open, excerpt, make("small", {}, when)), remove);
  return row;
}
