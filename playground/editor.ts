/// <reference lib="dom" />

import { type Diagnostic as Mark, linter, lintGutter } from "@codemirror/lint";
import { dot } from "@viz-js/lang-dot";
import { basicSetup, EditorView } from "codemirror";
import type { Diagnostic } from "../mod.ts";

export interface Editor {
  text: string;
  /** Checks the same text again, as after a change of engine. */
  recheck(): void;
}

export function createEditor(
  parent: HTMLElement,
  check: (text: string) => Promise<Diagnostic[]>,
  onChange: () => void,
): Editor {
  let needsCheck = false;
  const marks = async ({ state: { doc } }: EditorView): Promise<Mark[]> => {
    needsCheck = false;
    return (await check(doc.toString())).map(({ severity, message, line = 1, column = 1 }) => {
      const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
      const from = Math.min(start + column - 1, end);
      const [word] = /^(?:"[^"]*"|\w+|.?)/.exec(doc.sliceString(from, end))!;
      return {
        from,
        to: from + word.length,
        severity: severity === "correction" ? "info" : severity,
        message,
      };
    });
  };
  const view = new EditorView({
    parent,
    extensions: [
      basicSetup,
      dot(),
      lintGutter(),
      linter(marks, { delay: 250, needsRefresh: () => needsCheck }),
      EditorView.contentAttributes.of({ "aria-label": "DOT source" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });
  return {
    get text(): string {
      return view.state.doc.toString();
    },
    set text(insert: string) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    recheck(): void {
      needsCheck = true;
      view.dispatch({});
    },
  };
}
