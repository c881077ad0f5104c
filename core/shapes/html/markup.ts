/** The grammar of HTML-like labels: from XML to tables, cells and lines of text, not yet measured. */

import type { Context } from "../../model/context.ts";
import type { Font, Justification, TextStyle } from "../../model/drawn/text.ts";
import type { Value } from "../../model/source/attributes.ts";
import { placeWithin } from "../sizing.ts";
import { type FrameSettings, type ImageSettings, readSettings } from "./attributes.ts";
import { labelError, parseXml, type XmlElement, type XmlNode } from "./xml.ts";

/** What the enclosing tags say about how text looks. The label's own font fills in the rest. */
export interface Lettering extends Partial<Font> {
  readonly style?: TextStyle;
}

export interface LineMarkup {
  /** Never empty: a blank line has one run without text. */
  readonly runs: readonly { readonly text: string; readonly lettering: Lettering | undefined }[];
  readonly justification: Justification | undefined;
}

export interface TextMarkup {
  readonly kind: "text";
  readonly lines: readonly LineMarkup[];
}

export interface ImageMarkup extends ImageSettings {
  readonly kind: "image";
}

export interface CellMarkup {
  readonly settings: FrameSettings;
  readonly content: TableMarkup | TextMarkup | ImageMarkup;
  readonly ruledRight: boolean;
}

export interface RowMarkup {
  readonly cells: readonly CellMarkup[];
  readonly ruledBelow: boolean;
}

export interface TableMarkup {
  readonly kind: "table";
  readonly settings: FrameSettings;
  readonly lettering: Lettering | undefined;
  readonly rows: readonly RowMarkup[];
}

const STYLE_TAGS: Readonly<Record<string, keyof TextStyle>> = {
  B: "bold",
  I: "italic",
  U: "underline",
  O: "overline",
  S: "strikeThrough",
  SUB: "subscript",
  SUP: "superscript",
};

const UNSTYLED: TextStyle = {
  bold: false,
  italic: false,
  underline: false,
  overline: false,
  strikeThrough: false,
  subscript: false,
  superscript: false,
};

/** One of these may stand around a table. */
const TABLE_WRAPPERS = ["FONT", "B", "I", "U", "O"];
const STRUCTURE_TAGS = ["TABLE", "TR", "TH", "TD", "IMG", "HR", "VR", "HTML"];

/** Throws a `DotError` for whatever Graphviz's grammar rejects. */
export function parseMarkup(label: Value, context: Context): TableMarkup | TextMarkup {
  const nodes = parseXml(label, context.limits);
  if (nodes.length === 0) throw labelError(label, 0, "there is neither text nor a table");
  return new MarkupReader(label, context).content(nodes, undefined);
}

function isBlank(node: XmlNode): boolean {
  return node.kind === "text" && /^ +$/.test(node.text);
}

function isElement(node: XmlNode | undefined, name: string): node is XmlElement & { name: string } {
  return node?.kind === "element" && node.name === name;
}

/** The table among these nodes, if there is nothing else but spaces. */
function soleTable(nodes: readonly XmlNode[]): XmlElement | undefined {
  const [first, second] = nodes.filter((node) => !isBlank(node));
  return !second && isElement(first, "TABLE") ? first : undefined;
}

class MarkupReader {
  readonly #label: Value;
  readonly #context: Context;

  constructor(label: Value, context: Context) {
    this.#label = label;
    this.#context = context;
  }

  content(nodes: readonly XmlNode[], lettering: Lettering | undefined): TableMarkup | TextMarkup {
    const table = soleTable(nodes);
    if (table) return this.#table(table, lettering);
    const [first] = nodes;
    if (nodes.length === 1 && first.kind === "element" && TABLE_WRAPPERS.includes(first.name)) {
      const wrapped = soleTable(first.children);
      if (wrapped) return this.#table(wrapped, this.#restyle(lettering, first));
    }
    return this.#text(nodes, lettering);
  }

  #table(element: XmlElement, lettering: Lettering | undefined): TableMarkup {
    const settings = readSettings(element, this.#complain);
    const rows = this.#ruledItems(element, ["TR", "TH"], "HR").map(({ item: row, ruled }) => ({
      cells: this.#ruledItems(row, ["TD"], "VR").map(({ item: cell, ruled }) => ({
        settings: readSettings(cell, this.#complain),
        content: this.#cellContent(cell, lettering),
        ruledRight: ruled || !!settings.ruleColumns,
      })),
      ruledBelow: ruled || !!settings.ruleRows,
    }));
    return { kind: "table", settings, lettering, rows };
  }

  /** The rows of a table or the cells of a row, each with whether a rule follows it. */
  #ruledItems(
    parent: XmlElement,
    tags: readonly string[],
    ruleTag: string,
  ): { item: XmlElement; ruled: boolean }[] {
    const items: { item: XmlElement; ruled: boolean }[] = [];
    const misplacedRule = `<${ruleTag}/> must stand between two <${tags[0]}>`;
    for (const child of parent.children) {
      const last = items.at(-1);
      if (child.kind === "text") {
        if (!isBlank(child)) {
          this.#complain(child.offset, `"${child.text.trim()}" is outside any cell`);
        }
      } else if (tags.includes(child.name)) items.push({ item: child, ruled: false });
      else if (child.name !== ruleTag) {
        this.#fail(child, `<${parent.name}> cannot hold <${child.name}>`);
      } else if (!last || last.ruled || !child.children.every(isBlank)) {
        this.#fail(child, misplacedRule);
      } else last.ruled = true;
    }
    const last = items.at(-1) ?? this.#fail(parent, `<${parent.name}> needs a <${tags[0]}>`);
    if (last.ruled) this.#fail(last.item, misplacedRule);
    return items;
  }

  #cellContent(cell: XmlElement, lettering: Lettering | undefined): CellMarkup["content"] {
    if (cell.selfClosing) this.#fail(cell, "an empty cell is written <TD></TD>");
    const [first, second] = cell.children;
    if (second || !isElement(first, "IMG")) return this.content(cell.children, lettering);
    return { kind: "image", ...this.#emptyElement(first) };
  }

  #text(nodes: readonly XmlNode[], outer: Lettering | undefined): TextMarkup {
    const lines: LineMarkup[] = [];
    let runs: LineMarkup["runs"][number][] = [];
    const visit = (node: XmlNode, lettering: Lettering | undefined): void => {
      if (node.kind === "text") runs.push({ text: node.text, lettering });
      else if (node.name === "BR") {
        if (runs.length === 0) runs.push({ text: "", lettering });
        lines.push({ runs, justification: this.#emptyElement(node).lineAlign });
        runs = [];
      } else {
        const inner = this.#restyle(lettering, node);
        if (node.children.length === 0) this.#fail(node, `<${node.name}> needs some text`);
        for (const child of node.children) visit(child, inner);
      }
    };
    for (const node of nodes) visit(node, outer);
    if (runs.length > 0) lines.push({ runs, justification: undefined });
    return { kind: "text", lines };
  }

  #restyle(outer: Lettering | undefined, element: XmlElement): Lettering {
    const { name } = element;
    if (name === "FONT") return { ...outer, ...readSettings(element, this.#complain) };
    const flag = STYLE_TAGS[name];
    if (flag) return { ...outer, style: { ...(outer?.style ?? UNSTYLED), [flag]: true } };
    if (!STRUCTURE_TAGS.includes(name)) this.#fail(element, `<${name}> is not a known tag`);
    const alone = name === "TABLE" || name === "IMG";
    this.#fail(
      element,
      `<${name}> cannot stand ${alone ? "beside text, spaces or other tags" : "here"}`,
    );
  }

  #emptyElement(element: XmlElement): FrameSettings & ImageSettings {
    if (element.children.length > 0) this.#fail(element, `<${element.name}> cannot hold anything`);
    return readSettings(element, this.#complain);
  }

  readonly #complain = (offset: number, problem: string): void => {
    const message = `in an HTML-like label, ${problem}, and is ignored`;
    this.#context.warn("label", message, placeWithin(this.#label, offset));
  };

  #fail(node: XmlNode, cause: string): never {
    throw labelError(this.#label, node.offset, cause);
  }
}
