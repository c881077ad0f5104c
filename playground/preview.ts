/// <reference lib="dom" />

/** Keeps the output, the marks in the editor and the status line true to the text. */

import { diagnosticOf, DotError } from "../core/model/diagnostics.ts";
import type { Diagnostic } from "../mod.ts";
import { element } from "./dom.ts";
import type { Editor } from "./editor/mod.ts";
import { homeOf } from "./editor/outline.ts";
import { listProblems, showProgress, showStatus } from "./panels/status.ts";
import { layoutOptions, type Result } from "./picture/drawer.ts";
import { ZOOM_STEP } from "./picture/gestures.ts";
import { Pane } from "./picture/pane.ts";
import type { Stage } from "./picture/stage.ts";
import { describeFailure, startWorker } from "./threads.ts";
import type { State } from "./work/state.ts";

const TYPING_PAUSE_MS = 120;
const COMPARED = ["dot", "loom"];

export interface PreviewHost {
  readonly editor: Editor;
  /** What to draw, with the engine that will run. */
  state(): State;
  /** The `results` have changed. */
  onResults(): void;
}

export class Preview {
  readonly #host: PreviewHost;
  /** The second is shown only in a comparison. */
  readonly #panes = COMPARED.map(() => new Pane((node) => this.#findInText(node)));
  /** Diagnostics have a thread of their own, so that they never wait for a layout. */
  readonly #checker = startWorker();
  #running = new AbortController();
  #timer = 0;

  constructor(host: PreviewHost) {
    this.#host = host;
    element("panes").append(...this.#panes.map((pane) => pane.element));
    const onStages = (move: (stage: Stage) => void) => () =>
      this.#panes.forEach(({ stage }) => move(stage));
    element("zoom-in").onclick = onStages((stage) => stage.zoom(ZOOM_STEP));
    element("zoom-out").onclick = onStages((stage) => stage.zoom(1 / ZOOM_STEP));
    element("fit").onclick = onStages((stage) => stage.fit());
    element("stop").onclick = () => this.#stop();
    element("retry").onclick = () => this.refresh();
    element("afresh").onclick = () => {
      for (const pane of this.#panes) pane.release();
      this.refresh();
    };
  }

  /** Those that are shown, and are of the present text. */
  get results(): Result[] {
    return this.#panes.flatMap(({ result }) => result ?? []);
  }

  /** Whether any of them kept to an earlier layout. */
  get isHeld(): boolean {
    return this.results.some(({ options }) => options.previous);
  }

  /** Outdates all that is shown or under way at once, and draws after a pause. */
  refresh(): void {
    this.#cancel();
    for (const pane of this.#panes) pane.outdate();
    showStatus("working", "Drawing…");
    this.#host.onResults();
    this.#timer = globalThis.window.setTimeout(() => this.#update(), TYPING_PAUSE_MS);
  }

  /** For a text that has nothing to do with the last. */
  startOver(): void {
    for (const pane of this.#panes) pane.startOver();
    this.refresh();
  }

  pickOut(node: string | undefined, reveal: boolean): void {
    for (const { stage } of this.#panes) stage.pickOut(node, reveal);
  }

  #findInText(node: string): void {
    const { editor } = this.#host;
    const home = homeOf(node, editor.outline);
    if (home) editor.select(home);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#running.abort();
    this.#running = new AbortController();
  }

  #stop(): void {
    this.#cancel();
    showStatus("halted", "The layout was stopped.");
  }

  async #update(): Promise<void> {
    const state = this.#host.state();
    const engines = state.compare ? COMPARED : [state.engine];
    const jobs = engines.map((engine) => ({ ...state, engine }));
    const isBlank = this.#host.editor.outline.isBlank;
    this.#panes.forEach((pane, index) => {
      pane.element.hidden = index >= jobs.length;
      if (pane.element.hidden || isBlank) pane.clear();
    });
    if (!isBlank) return await this.#draw(jobs, this.#running.signal);
    this.#report([]);
    showStatus("blank", "Type a graph, or open an example.");
  }

  /** Draws each job in its pane, and checks the text meanwhile. */
  async #draw(jobs: readonly State[], signal: AbortSignal): Promise<void> {
    const start = performance.now();
    const found: Diagnostic[] = [];
    const last = jobs.at(-1)!;
    const checking = this.#checker.check(last.source, { ...layoutOptions(last), signal })
      .then((diagnostics) => {
        found.push(...diagnostics);
        if (!signal.aborted) this.#report(found);
      }, () => {/* Whatever stops the check also stops the layout, which says so. */});
    const onWarning = (diagnostic: Diagnostic): void => void found.push(diagnostic);
    const listeners = { signal, onWarning, onProgress: showProgress };
    const { nodesAtHand } = this.#host.editor;
    const outcomes = await Promise.allSettled(jobs.map(async (job, index) => {
      await this.#panes[index].draw(job, nodesAtHand, listeners);
      this.#host.onResults();
    }));
    const milliseconds = Math.round(performance.now() - start);
    await checking;
    if (signal.aborted) return;

    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    const isRefused = failure?.reason instanceof DotError;
    this.#report(isRefused ? [...found, diagnosticOf(failure.reason)] : found);
    if (failure) showStatus(isRefused ? "failed" : "halted", describeFailure(failure.reason));
    else showStatus("drawn", `Drawn in ${milliseconds} ms`);
  }

  /** The check and the layout find many of the same things. */
  #report(found: readonly Diagnostic[]): void {
    const { editor } = this.#host;
    const keyOf = ({ line, column, message }: Diagnostic): string => `${line}:${column} ${message}`;
    const diagnostics = [...new Map(found.map((each) => [keyOf(each), each])).values()]
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    editor.mark(diagnostics);
    listProblems(diagnostics, (diagnostic) => editor.select(editor.spanOf(diagnostic)));
  }
}
