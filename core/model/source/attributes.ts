import type { Place } from "../diagnostics.ts";
import { leadingInteger, leadingNumber, truthValue } from "../values/scan.ts";

export type ObjectKind = "graph" | "node" | "edge";

/** An attribute's value as the source wrote it. */
export interface Value {
  readonly text: string;
  /** Whether it stood in angle brackets. */
  readonly html: boolean;
  /** Whether a default statement in the root graph set it. Only such values yield to `-N`. */
  readonly rootDefault: boolean;
  readonly place: Place | undefined;
  /** Where the source named the attribute, if it did. */
  readonly namePlace?: Place;
}

export type Values = ReadonlyMap<string, Value>;

/** What an object has for an attribute that only other objects of its kind set. */
export const UNSET: Value = { text: "", html: false, rootDefault: true, place: undefined };

export function plainValue(text: string): Value {
  return { text, html: false, rootDefault: false, place: undefined };
}

const INT_MAX = 0x7fffffff;

/**
 * The attributes of one graph, node or edge, with typed readers.
 *
 * As in Graphviz, an attribute is *declared* once any object of the kind has it, and every other
 * object then reads it as empty. Some results depend on the difference.
 */
export class Attributes {
  /**
   * @param declared The root graph's defaults for this kind, which list every declared name.
   * @param inherited The defaults in scope when the object was created. Shared between objects.
   * @param own What was set on the object itself.
   */
  constructor(
    readonly declared: Values,
    readonly inherited: Values,
    public own?: Values,
  ) {}

  /** The value, or nothing if the attribute is not declared. */
  value(name: string): Value | undefined {
    if (!this.declared.has(name)) return undefined;
    return this.own?.get(name) ?? this.inherited.get(name) ?? UNSET;
  }

  /** The text, or nothing if the attribute is not declared. */
  get(name: string): string | undefined {
    return this.value(name)?.text;
  }

  /** Every value that was set on the object, or that reaches it from a default. */
  stated(): [name: string, value: Value][] {
    return [...new Map([...this.inherited, ...this.own ?? []])].filter(([, value]) =>
      value !== UNSET
    );
  }

  /** Whether both read the same maps, which is a quick way to know that all values are equal. */
  isSharedWith(other: Attributes): boolean {
    return this.inherited === other.inherited && this.own === other.own;
  }

  /** Where the source set the value, for diagnostics. */
  place(name: string): Place | undefined {
    return this.value(name)?.place;
  }

  /** The text, or `fallback` if it is missing or empty. */
  text(name: string, fallback = ""): string {
    return this.get(name) || fallback;
  }

  /** The number that the text starts with, raised to `minimum`; otherwise `fallback`. */
  number(name: string, fallback: number, minimum = -Infinity): number {
    const text = this.get(name);
    const value = text ? leadingNumber(text) : undefined;
    return value === undefined ? fallback : Math.max(value, minimum);
  }

  /** The 32-bit integer that the text starts with, raised to `minimum`; otherwise `fallback`. */
  integer(name: string, fallback: number, minimum = -INT_MAX): number {
    const text = this.get(name);
    const value = text ? leadingInteger(text) : undefined;
    return value === undefined || value > INT_MAX ? fallback : Math.max(value, minimum);
  }

  /** The truth value, or `fallback` if the text is not one. */
  flag(name: string, fallback = false): boolean {
    const text = this.get(name);
    return (text ? truthValue(text) : undefined) ?? fallback;
  }
}
