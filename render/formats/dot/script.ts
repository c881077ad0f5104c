/**
 * Writes a graph's statements in their order, so that reading them gives the same graph. `canon`
 * cannot: like Graphviz it sorts them, and the order of creation decides a layout.
 */

import type { Value } from "../../../core/model/source/attributes.ts";
import type {
  DefaultsStatement,
  EdgeStatement,
  NodeStatement,
  Script,
  SubgraphStatement,
} from "../../../core/model/source/script.ts";
import { quoteExactly } from "./quote.ts";

const INDENT = "  ";

/** A subgraph, which is opened again for each run of statements that stand in it. */
interface Block {
  readonly parent: Block | undefined;
  readonly depth: number;
  readonly id: number;
  name: string | undefined;
  /** Which line opened it first. */
  opening?: number;
}

export function writeScript({ header: { name, directed, strict }, statements }: Script): string {
  const writer = new ScriptWriter(directed ? "->" : "--");
  for (const statement of statements) {
    writer.moveTo(statement.scope);
    if (statement.kind === "subgraph") writer.subgraph(statement);
    else if (statement.kind === "defaults") writer.defaults(statement);
    else if (statement.kind === "node") writer.node(statement);
    else writer.edge(statement);
  }
  const keyword = `${strict ? "strict " : ""}${directed ? "digraph" : "graph"}`;
  return [opening(keyword, name), ...writer.finish(), "}\n"].join("\n");
}

class ScriptWriter {
  readonly #operator: string;
  readonly #lines: string[] = [];
  #block: Block = { parent: undefined, depth: 1, id: 0, name: undefined };
  readonly #blocks = new Map([[0, this.#block]]);
  readonly #subgraphNames = new Set<string | undefined>();
  /** Nodes without attributes, in their order. They wait, since an edge may come to state them. */
  readonly #waiting = new Set<string>();

  constructor(operator: string) {
    this.#operator = operator;
  }

  finish(): string[] {
    this.moveTo(0);
    this.#stateWaiting();
    return this.#lines;
  }

  moveTo(id: number): void {
    const toOpen: Block[] = [];
    for (let target = this.#blocks.get(id)!; target !== this.#block;) {
      this.#stateWaiting();
      if (target.depth > this.#block.depth) {
        toOpen.push(target);
        target = target.parent!;
      } else {
        this.#block = this.#block.parent!;
        this.#add("}");
      }
    }
    for (const block of toOpen.reverse()) this.#open(block);
  }

  subgraph({ id, name }: SubgraphStatement): void {
    this.#blocks.set(id, { parent: this.#block, depth: this.#block.depth + 1, id, name });
    this.#subgraphNames.add(name);
    this.moveTo(id);
  }

  defaults({ of: kind, assignments }: DefaultsStatement): void {
    this.#stateWaiting();
    if (kind !== "graph") this.#add(`${kind}${attributeList(assignments)};`);
    else for (const assignment of assignments) this.#add(`${setting(assignment)};`);
  }

  node({ name, assignments }: NodeStatement): void {
    // A name with `%` draws a serial number, so it must keep its place among the edges.
    if (assignments.length === 0 && !name.startsWith("%")) return void this.#waiting.add(name);
    this.#stateWaiting();
    this.#add(`${quoteExactly(name)}${attributeList(assignments)};`);
  }

  edge({ tail, head, key, assignments }: EdgeStatement): void {
    const due: string[] = [];
    for (const name of this.#waiting) {
      if (!this.#waiting.has(tail) && !this.#waiting.has(head)) break;
      this.#waiting.delete(name);
      due.push(name);
    }
    if (due.at(-1) === head) due.pop();
    if (due.at(-1) === tail) due.pop();
    for (const name of due) this.#add(`${quoteExactly(name)};`);

    const own = new Map(assignments);
    const from = quoteExactly(tail) + port(own.get("tailport"));
    const to = quoteExactly(head) + port(own.get("headport"));
    const rest = assignments.filter(([name]) => name !== "tailport" && name !== "headport");
    const keyed = key === undefined
      ? rest
      : [["key", { text: key, html: false }] as const, ...rest];
    this.#add(`${from} ${this.#operator} ${to}${attributeList(keyed)};`);
  }

  #stateWaiting(): void {
    for (const name of this.#waiting) this.#add(`${quoteExactly(name)};`);
    this.#waiting.clear();
  }

  #open(block: Block): void {
    if (block.opening !== undefined && block.name === undefined) this.#giveName(block);
    block.opening ??= this.#lines.length;
    this.#add(opening("subgraph", block.name));
    this.#block = block;
  }

  /** DOT can only go back into a subgraph by its name. One with `%` still counts as anonymous. */
  #giveName(block: Block): void {
    block.name = `%${block.id}`;
    while (this.#subgraphNames.has(block.name)) block.name += "_";
    this.#lines[block.opening!] = INDENT.repeat(block.depth - 1) + opening("subgraph", block.name);
  }

  #add(line: string): void {
    this.#lines.push(INDENT.repeat(this.#block.depth) + line);
  }
}

type Written = Pick<Value, "text" | "html">;
type Setting = readonly [name: string, value: Written];

function opening(keyword: string, name: string | undefined): string {
  return name === undefined ? `${keyword} {` : `${keyword} ${quoteExactly(name)} {`;
}

function attributeList(settings: readonly Setting[]): string {
  return settings.length === 0 ? "" : ` [${settings.map(setting).join(", ")}]`;
}

function setting([name, value]: Setting): string {
  return `${quoteExactly(name)}=${written(value)}`;
}

function port(value: Written | undefined): string {
  if (!value) return "";
  const [, name, compass] = !value.html && /^(.+):(\w+)$/.exec(value.text) || [];
  return name ? `:${quoteExactly(name)}:${quoteExactly(compass)}` : `:${written(value)}`;
}

function written({ text, html }: Written): string {
  return html ? `<${text}>` : quoteExactly(text);
}
