/// <reference lib="dom" />

/**
 * Keeps the work safe. Each text has a step of the browser's history, and a draft once it is
 * edited. The draft is written at every key; the step and the address follow after a pause,
 * since browsers limit how often those may change.
 */

import { listDrafts, readDraft, writeDraft } from "./drafts.ts";
import { fromFragment, toFragment } from "./link.ts";
import { BLANK, type State } from "./state.ts";

/** What `history.state` holds. */
interface Step {
  readonly state: State;
  readonly time: number;
  readonly draft: string;
  readonly writer: string;
  /** Whether the step before it is the playground's too. */
  readonly hasEarlier: boolean;
}

const PAUSE_MS = 400;

export class Journal {
  readonly #writer = randomId();
  #state = BLANK;
  #draft = randomId();
  #hasEarlier = false;
  #hasArrived = false;
  #timer = 0;

  get hasEarlier(): boolean {
    return this.#hasEarlier;
  }

  /**
   * The state of the present step of history: as it was left, or as its link has it, or else
   * the latest draft or `welcome`.
   *
   * @throws If the link is damaged. The state is then blank, and the address is left to be seen.
   */
  async arrive(welcome: State): Promise<State> {
    clearTimeout(this.#timer);
    const step: Step | null = history.state;
    const fallback = this.#hasArrived ? this.#state : listDrafts()[0]?.state ?? welcome;
    this.#hasEarlier = step?.hasEarlier ?? this.#hasArrived;
    this.#hasArrived = true;
    this.#begin(BLANK);
    this.#begin(step ? latestOf(step) : await fromFragment(location.hash) ?? fallback);
    this.#record();
    return this.#state;
  }

  /** Starts a step of history for another text. */
  advance(state: State): void {
    this.#record();
    this.#begin(state);
    this.#hasEarlier = true;
    history.pushState(this.#step, "");
    this.#record();
  }

  /** Takes note of an edit or a choice. Returns false if a draft was due, and could not be kept. */
  revise(state: State): boolean {
    const kept = readDraft(this.#draft);
    const isDue = (kept !== undefined || state.source !== this.#state.source) &&
      state.source !== "";
    // If another tab has edited this draft, each goes on with its own.
    if (kept && kept.state.source !== this.#state.source) this.#draft = randomId();
    this.#state = state;
    const step: Step | null = history.state;
    if (step?.draft !== this.#draft) history.replaceState(this.#step, "");
    clearTimeout(this.#timer);
    this.#timer = globalThis.window.setTimeout(() => this.#record(), PAUSE_MS);
    return !isDue || this.keep();
  }

  /** Writes the draft, and returns whether it was kept. */
  keep(): boolean {
    const [id, state, writer] = [this.#draft, this.#state, this.#writer];
    return writeDraft({ id, state, writer, time: Date.now() });
  }

  get #step(): Step {
    const [state, draft, writer] = [this.#state, this.#draft, this.#writer];
    return { state, time: Date.now(), draft, writer, hasEarlier: this.#hasEarlier };
  }

  /** A text that is a draft already goes on as that draft. */
  #begin(state: State): void {
    this.#state = state;
    this.#draft = listDrafts().find((draft) => draft.state.source === state.source)?.id ??
      randomId();
  }

  /** Brings the present step up to date at once, and its address as soon as that is packed. */
  async #record(): Promise<void> {
    clearTimeout(this.#timer);
    const step = this.#step;
    history.replaceState(step, "");
    const fragment = await toFragment(step.state);
    if (step.state === this.#state) history.replaceState(history.state, "", fragment);
  }
}

/** The draft may be a few keys ahead of the step. It is another tab's if the writers differ. */
function latestOf({ state, time, draft, writer }: Step): State {
  const kept = readDraft(draft);
  return kept?.writer === writer && kept.time >= time ? kept.state : state;
}

function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
