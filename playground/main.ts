/// <reference lib="dom" />

/** The playground's page: joins the editor, the preview and the panels, and keeps a journal. */

import { element } from "./dom.ts";
import { Editor } from "./editor/mod.ts";
import { statedEngine } from "./editor/outline.ts";
import { GALLERY } from "./facts.ts";
import { offerChoices, offeredAs, showChoices, vet } from "./panels/controls.ts";
import { offerExports, shareLink } from "./panels/exports.ts";
import { offerExamples } from "./panels/gallery.ts";
import { notify } from "./panels/notice.ts";
import { offerShelf } from "./panels/shelf.ts";
import { Preview } from "./preview.ts";
import { saveFile } from "./work/files.ts";
import { Journal } from "./work/journal.ts";
import { BLANK, type Choices, type State } from "./work/state.ts";

const WELCOME: State = { ...BLANK, source: GALLERY[0].source, engine: GALLERY[0].engine };
const DAMAGED = "The graph in this link is damaged or too long. Was the link cut short?";
const NOT_KEPT = "This browser is not keeping your draft. Download the text, or delete old drafts.";

let choices: Choices = BLANK;

const journal = new Journal();
const editor: Editor = new Editor(element("editor"), {
  engine: () => choices.compare ? "loom" : runningEngine(),
  onEdit: (isWhole) => isWhole ? noteReplacement() : noteRevision(),
  onCursor: (node, isPointed) => preview.pickOut(node, isPointed),
});
const preview: Preview = new Preview({
  editor,
  state() {
    showControls();
    return { ...currentState(), engine: runningEngine() };
  },
  onResults() {
    offerExports(preview.results, choices.compare);
    // Between two pictures the button stays as it is, so that it does not blink at every key.
    if (preview.results.length > 0) element<HTMLButtonElement>("afresh").disabled = !preview.isHeld;
  },
});

function currentState(): State {
  return { ...choices, source: editor.text };
}

function runningEngine(): string {
  return offeredAs("engine", statedEngine(editor.outline)?.text ?? "") ?? choices.engine;
}

function showControls(): void {
  showChoices({ ...choices, engine: runningEngine() }, statedEngine(editor.outline) !== undefined);
  element("back").hidden = !journal.hasEarlier;
}

function noteRevision(): void {
  notify(journal.revise(currentState()) ? "" : NOT_KEPT);
  preview.refresh();
}

function noteReplacement(): void {
  journal.advance(currentState());
  notify(editor.text === "" || journal.keep() ? "" : NOT_KEPT);
  preview.startOver();
}

function choose(choice: Partial<Choices>): void {
  choices = { ...choices, ...choice };
  const stated = statedEngine(editor.outline);
  // The text overrules the picker, so the picker has to change the text.
  if (choice.engine && stated) editor.replace(stated, choice.engine);
  else noteRevision();
  showControls();
}

function show(state: State): void {
  const vetted = vet(state);
  choices = vetted.choices;
  editor.load(state.source);
  notify(vetted.complaints.join(" "));
  showControls();
  preview.startOver();
}

/** Puts another text in the editor, as a new step of history. */
function open(changes: Partial<State>): void {
  const state = { ...currentState(), ...changes };
  journal.advance(state);
  show(state);
}

async function arrive(): Promise<void> {
  const state = await journal.arrive(WELCOME).catch(() => undefined);
  show(state ?? BLANK);
  if (!state) notify(DAMAGED);
}

offerChoices(choose);
offerExamples(({ source, engine }) => open({ source, engine }));
offerShelf({ onDraft: open, onText: (source) => open({ source }) });
element("back").onclick = () => history.back();
element("share").onclick = () => shareLink(currentState(), preview.isHeld);
element("save-source").onclick = () => saveFile(editor.text, "graph.gv");
globalThis.addEventListener("popstate", arrive);
await arrive();
