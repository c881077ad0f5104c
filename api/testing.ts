/** Renders for tests, and collects what was said on the way. */

import { type Diagnostic, type Input, render, type RenderOptions } from "../mod.ts";

export function heard(
  input: Input,
  options: RenderOptions = {},
): { output: string; codes: string[]; messages: string } {
  const said: Diagnostic[] = [];
  const output = render(input, { ...options, onWarning: (diagnostic) => said.push(diagnostic) });
  const codes = [...new Set(said.map(({ code }) => code))];
  return { output, codes, messages: said.map(({ message }) => message).join("\n") };
}

/** Each character as one byte. */
export function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
