/// <reference lib="dom" />

/** Texts that were edited, kept in this browser until the person deletes them. */

import type { State } from "./state.ts";

export interface Draft {
  readonly id: string;
  readonly state: State;
  /** Of the last edit, in milliseconds since 1970. */
  readonly time: number;
  /** Which load of the page made that edit. */
  readonly writer: string;
}

/** Each draft has its own key, so that tabs do not write over each other's. */
const PREFIX = "dotloom-draft-1:";

export function readDraft(id: string): Draft | undefined {
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + id) ?? "null") ?? undefined);
}

/** The latest first. */
export function listDrafts(): Draft[] {
  return (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.time - a.time);
}

/** Returns whether it was kept. */
export function writeDraft(draft: Draft): boolean {
  return withStorage((storage) => {
    storage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    return true;
  }) ?? false;
}

export function deleteDraft(id: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

/** Nothing if the storage is full, or if the browser's settings forbid it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
