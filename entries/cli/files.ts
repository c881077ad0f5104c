/** The command's dealings with the file system, on Deno and Node alike. */

import { Buffer } from "node:buffer";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { withoutInterruption } from "./signals.ts";

export const STANDARD_INPUT = 0;
export const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;

/** A file that could not be read or written. */
export class FileError extends Error {
  readonly verb: "read" | "write";

  constructor(verb: "read" | "write", path: string, cause: unknown) {
    const reason = String((cause as Error).message).replace(/^[A-Z]+: |, \w+( '.*)?$/g, "");
    super(`cannot ${verb} ${path}: ${reason}`);
    this.verb = verb;
  }
}

export function readInput(path: string | undefined): Uint8Array {
  const read = readerOf(path);
  const chunks: Uint8Array[] = [];
  for (let chunk = read(); chunk.length > 0; chunk = read()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Each call waits for more of the file, or of standard input. At the end it gives no bytes. */
export function readerOf(path: string | undefined): () => Uint8Array {
  let isRead = false;
  return () => {
    try {
      if (path === undefined) return readChunk(STANDARD_INPUT);
      if (isRead) return new Uint8Array();
      isRead = true;
      return fs.readFileSync(path);
    } catch (error) {
      throw new FileError("read", path ?? "standard input", error);
    }
  };
}

function readChunk(descriptor: number): Uint8Array {
  const chunk = new Uint8Array(65536);
  return chunk.subarray(0, whenReady(() => fs.readSync(descriptor, chunk, 0, chunk.length, null)));
}

/** Writes beside the file and renames, so that nobody sees half of it, even if the disk fills up. */
export async function replaceFile(path: string, parts: readonly Uint8Array[]): Promise<void> {
  const bytes = Buffer.concat(parts);
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // Devices, pipes and files of several names must stay what they are.
    const isSpecial = path.startsWith("/dev/") || old && (!old.isFile() || old.nlink > 1);
    if (isSpecial) return fs.writeFileSync(path, bytes);
    // A rename would replace even a file that may not be written.
    if (old) fs.closeSync(fs.openSync(path, "r+"));
    const target = old ? fs.realpathSync(path) : path;
    await withoutInterruption(() => writeByRenaming(target, bytes, old?.mode));
  } catch (error) {
    throw new FileError("write", path, error);
  }
}

function writeByRenaming(path: string, bytes: Uint8Array, mode: number | undefined): void {
  const draft = join(dirname(path), `.dotloom-${crypto.randomUUID()}`);
  try {
    fs.writeFileSync(draft, bytes, { mode });
    if (mode !== undefined) fs.chmodSync(draft, mode & 0o777);
    fs.renameSync(draft, path);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    // The file may be writable where its folder is not, or be mounted on its own.
    if (!/^(?:EACCES|EPERM|EROFS|EBUSY)$/.test(String(codeOf(error)))) throw error;
    fs.writeFileSync(path, bytes);
  }
}

/** Returns false if the reader has gone away, as `head` does, which is no error. */
export function writeStream(descriptor: number, content: string | Uint8Array): boolean {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  try {
    for (let done = 0; done < bytes.length;) {
      done += whenReady(() => fs.writeSync(descriptor, bytes, done, bytes.length - done));
    }
    return true;
  } catch (error) {
    if (codeOf(error) === "EPIPE") return false;
    throw new FileError("write", "the output", error);
  }
}

export function printError(text: string): void {
  writeStream(STANDARD_ERROR, text);
}

/** What all names and descriptors of one regular file share. Anything else has none. */
export function identityOf(file: string | number): string | undefined {
  const status = statusOf(file);
  if (!status?.isFile()) return undefined;
  if (status.ino) return `${status.dev} ${status.ino}`;
  // Some file systems number no files.
  return typeof file === "string" ? fs.realpathSync(file) : undefined;
}

/** Throws if no file can be at `path`, because it is a folder or is in none. */
export function requireFolder(path: string): void {
  if (statusOf(path)?.isDirectory()) {
    throw new FileError("write", path, new Error("it is a folder"));
  }
  try {
    if (fs.statSync(dirname(path)).isDirectory()) return;
  } catch (error) {
    if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") return;
  }
  throw new FileError("write", path, new Error(`there is no folder ${dirname(path)}`));
}

function statusOf(file: string | number): fs.BigIntStats | undefined {
  try {
    const options = { bigint: true } as const;
    return typeof file === "string" ? fs.statSync(file, options) : fs.fstatSync(file, options);
  } catch {
    return undefined;
  }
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

/** `node:tty` would tell `/dev/null` from a terminal too, but loads all of Node's streams. */
export function isTerminal(descriptor: number): boolean {
  try {
    return fs.fstatSync(descriptor).isCharacterDevice();
  } catch {
    return false;
  }
}
