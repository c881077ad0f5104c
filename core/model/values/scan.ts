/** Numbers and truth values in attribute text, read as C reads them: a prefix counts. */

const DECIMAL = /[ \t-\r]*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)/y;
const INTEGER = /^[ \t-\r]*([+-]?\d+)/;

/** Far beyond any real length, and small enough that products of several stay finite. */
const LARGEST = 1e12;

export interface Scanned {
  readonly value: number;
  /** The index just past the number. */
  readonly end: number;
}

/** The finite number that starts at `from`, after any white space. */
export function scanNumber(text: string, from = 0): Scanned | undefined {
  DECIMAL.lastIndex = from;
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const value = Number(match[1]);
  if (!Number.isFinite(value)) return undefined;
  return { value: Math.max(-LARGEST, Math.min(value, LARGEST)), end: DECIMAL.lastIndex };
}

/** Up to `count` leading numbers with a comma straight after each, and the text that follows. */
export function scanNumbers(text: string, count: number): { values: number[]; rest: string } {
  const values: number[] = [];
  let end = 0;
  while (values.length < count && (end === 0 || text[end] === ",")) {
    const number = scanNumber(text, end === 0 ? 0 : end + 1);
    if (!number) break;
    values.push(number.value);
    end = number.end;
  }
  return { values, rest: text.slice(end) };
}

export function leadingNumber(text: string): number | undefined {
  return scanNumber(text)?.value;
}

export function leadingInteger(text: string): number | undefined {
  const match = INTEGER.exec(text);
  return match ? Number(match[1]) + 0 : undefined;
}

/** `true`, `yes`, `false` and `no` in any case, or an unsigned integer. */
export function truthValue(text: string): boolean | undefined {
  if (/^\d/.test(text)) return leadingInteger(text) !== 0;
  const word = text.toLowerCase();
  if (word === "true" || word === "yes") return true;
  return word === "false" || word === "no" ? false : undefined;
}
