/** The command's dealings with the file system, on Deno and Node alike. */

import * as fs from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

export const STANDARD_INPUT = 0;
export const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;

/** A file that could not be read or written. */
export class FileError extends Error {
  constructor(verb: "read" | "write", path: string, cause: unknown) {
    const reason = String((cause as Error).message).replace(/^[A-Z]+: |, \w+( '.*)?$/g, "");
    super(`cannot ${verb} ${path}: ${reason}`);
  }
}

export function readInput(path: string | undefined): Uint8Array {
  try {
    return path === undefined ? readToEnd(STANDARD_INPUT) : fs.readFileSync(path);
  } catch (error) {
    throw new FileError("read", path ?? "standard input", error);
  }
}

function readToEnd(descriptor: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (;;) {
    const chunk = new Uint8Array(65536);
    const length = whenReady(() => fs.readSync(descriptor, chunk, 0, chunk.length, null));
    if (length === 0) return concatenate(chunks);
    chunks.push(chunk.subarray(0, length));
  }
}

export function writeFile(path: string, parts: readonly Uint8Array[]): void {
  try {
    fs.writeFileSync(path, concatenate(parts));
  } catch (error) {
    throw new FileError("write", path, error);
  }
}

/** A reader that has gone away, as `head` does, is no error. */
export function writeStream(descriptor: number, content: string | Uint8Array): void {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  try {
    for (let done = 0; done < bytes.length;) {
      done += whenReady(() => fs.writeSync(descriptor, bytes, done, bytes.length - done));
    }
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw new FileError("write", "the output", error);
  }
}

/** An image's bytes, from the first folder of `imagepath` that has it, or the working folder. */
export function readImage(name: string, imagePath: string): Uint8Array | undefined {
  const folders = isAbsolute(name) ? [] : imagePath.split(delimiter).filter(Boolean);
  for (const path of folders.length > 0 ? folders.map((folder) => join(folder, name)) : [name]) {
    try {
      // A graph may name a device or a pipe, which would never end.
      if (fs.statSync(path).isFile()) return fs.readFileSync(path);
    } catch {
      // The library warns of an image that it does not get.
    }
  }
  return undefined;
}

/** Another process may have left a shared pipe or terminal in non-blocking mode. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((total, { length }) => total + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
