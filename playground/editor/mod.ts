/// <reference lib="dom" />

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic as Mark, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Transaction } from "@codemirror/state";
import { keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { dot } from "@viz-js/lang-dot";
import { basicSetup, EditorView } from "codemirror";
import type { Diagnostic } from "../../mod.ts";
import { completeAttributes } from "./completion.ts";
import { nodesWithin, type Outline, outlineOf, type Span } from "./outline.ts";

/** A selection made by hand may miss the last line or two, and still mean all of the text. */
const WHOLE_SHARE = 0.9;

export interface EditorHost {
  /** The engine whose attributes are offered. */
  engine(): string;
  /** `isWhole` if another text has taken the place of the old one, as by a paste over all of it. */
  onEdit(isWhole: boolean): void;
  /** The node that the cursor is on, if any. `isPointed` if a click or a tap put it there. */
  onCursor(node: string | undefined, isPointed: boolean): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #outline: Outline | undefined;

  constructor(parent: HTMLElement, host: EditorHost) {
    this.#extensions = [
      basicSetup,
      dot(),
      syntaxHighlighting(classHighlighter),
      lintGutter(),
      autocompletion({ override: [completeAttributes(host.engine)], icons: false }),
      keymap.of([{ key: "Tab", run: acceptCompletion }]),
      placeholder("digraph { a -> b }"),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "DOT source", tabindex: "0" }),
      EditorView.updateListener.of((update) => this.#report(update, host)),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get outline(): Outline {
    return this.#outline ??= outlineOf(this.text);
  }

  /** Those on the cursor's line, which are likely to be what is being worked on. */
  get nodesAtHand(): string[] {
    const { doc, selection } = this.#view.state;
    return nodesWithin(doc.lineAt(selection.main.head), this.outline);
  }

  /** Starts anew, with nothing to undo. It is no edit. */
  load(doc: string): void {
    this.#outline = undefined;
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }

  replace({ from, to }: Span, insert: string): void {
    this.#view.dispatch({ changes: { from, to, insert } });
  }

  select({ from, to }: Span): void {
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects });
    // On a phone, the keyboard would come up over the picture.
    if (!matchMedia("(pointer: coarse)").matches) this.#view.focus();
  }

  /** Underlines those that have a place. */
  mark(diagnostics: readonly Diagnostic[]): void {
    const marks = diagnostics.filter(({ line }) => line).map((diagnostic): Mark => {
      const { severity, message } = diagnostic;
      const shown = severity === "correction" ? "info" : severity;
      return { ...this.spanOf(diagnostic), severity: shown, message };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** The word or string that a diagnostic points at. */
  spanOf({ line = 1, column = 1 }: Diagnostic): Span {
    const { doc } = this.#view.state;
    const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
    const from = Math.min(start + column - 1, end);
    const [word] = /^(?:"[^"]*"|[\p{L}\d_.]+|.?)/u.exec(doc.sliceString(from, end))!;
    return { from, to: from + word.length };
  }

  #report({ docChanged, selectionSet, transactions, state }: ViewUpdate, host: EditorHost): void {
    if (docChanged) {
      this.#outline = undefined;
      host.onEdit(transactions.some(replacesWhole));
      // Typing would read a long text again at every key.
      host.onCursor(undefined, false);
    } else if (selectionSet) {
      const { head } = state.selection.main;
      const [node] = nodesWithin({ from: head, to: head }, this.outline);
      host.onCursor(node, transactions.some((each) => each.isUserEvent("select.pointer")));
    }
  }
}

/** The editor may trim a change to what differs, so the selection that it took counts too. */
function replacesWhole(
  { startState: { doc, selection }, changes, newSelection }: Transaction,
): boolean {
  const isAll = ({ from, to }: Span): boolean => to - from >= WHOLE_SHARE * doc.length;
  let isWhole = !changes.empty && isAll(selection.main) && newSelection.main.empty;
  changes.iterChangedRanges((from, to) => isWhole ||= isAll({ from, to }));
  // Rubbing out the first letter of a new text loses nothing.
  return isWhole && doc.length > 1;
}
