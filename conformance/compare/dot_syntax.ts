/** Just enough DOT to read what Graphviz writes, independent of the parser under test. */

const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"|->|--|[-+.\w\x80-\uffff]+|[^ \t\r\n]/g;

/** The tokens as written, quotes and all, less the breaks that continue a long string. */
export function dotTokens(text: string): string[] {
  const tokens: string[] = [];
  const pattern = new RegExp(TOKEN);
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    if (match[0] === "<") {
      pattern.lastIndex = endOfHtml(text, match.index);
      tokens.push(text.slice(match.index, pattern.lastIndex));
    } else {
      tokens.push(match[0].replace(/\\[^]/g, (escape) => escape === "\\\n" ? "" : escape));
    }
  }
  return tokens;
}

function endOfHtml(text: string, start: number): number {
  let end = start + 1;
  for (let depth = 1; depth > 0 && end < text.length; end++) {
    if (text[end] === "<") depth++;
    if (text[end] === ">") depth--;
  }
  return end;
}

const IN_POINTS = ["pos", "bb", "lp", "xlp", "head_lp", "tail_lp", "rects"];
const IN_INCHES = ["width", "height", "lwidth", "lheight", "vertices"];

/** For an attribute that a layout writes, the length of 1 in points. */
export function geometricUnit(attribute: string): number | undefined {
  return IN_POINTS.includes(attribute) ? 1 : IN_INCHES.includes(attribute) ? 72 : undefined;
}

export interface Statement {
  /** All but the attributes, such as `a -> b`, `node`, `subgraph x {` or `}`. */
  readonly heading: string;
  /** Names and values as written, in order. */
  readonly attributes: readonly (readonly [string, string])[];
}

export function dotStatements(text: string): Statement[] {
  const tokens = dotTokens(text);
  const statements: Statement[] = [];
  let heading: string[] = [];
  let attributes: [string, string][] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (tokens[index + 1] === "=") {
      attributes.push([token, tokens[index + 2] ?? ""]);
      index += tokens[index + 3] === "," ? 3 : 2;
      continue;
    }
    heading.push(token);
    if (token === ";" || token === "{" || token === "}" || index === tokens.length - 1) {
      statements.push({ heading: heading.join(" ").replace(/( \[ \])? ;$/, ""), attributes });
      heading = [];
      attributes = [];
    }
  }
  return statements;
}
