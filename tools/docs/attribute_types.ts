/** `deno task docs`: writes `api/attribute_types.ts` from the catalogue. */

import { type CatalogueEntry, readCatalogue } from "../../core/model/source/catalogue.ts";
import { commonArrowNames } from "../../core/shapes/arrows/names.ts";
import { SVG_COLORS } from "../../core/shapes/color/names.ts";
import { formNames } from "../../core/shapes/node/forms.ts";

export const MODULE = new URL("../../api/attribute_types.ts", import.meta.url);

const INTERFACES = [
  { name: "GraphAttributes", owner: "a graph, a subgraph or a cluster", letters: /[GSC]/ },
  { name: "NodeAttributes", owner: "a node", letters: /N/ },
  { name: "EdgeAttributes", owner: "an edge", letters: /E/ },
];

/** The words for each of the catalogue's types that has some. */
const VOCABULARIES: Readonly<Record<string, { name: string; words: readonly string[] }>> = {
  arrow: { name: "ArrowName", words: commonArrowNames() },
  colours: { name: "ColorName", words: SVG_COLORS.match(/\w+(?=:)/g)! },
  port: { name: "CompassPoint", words: "n ne e se s sw w nw c".split(" ") },
  shape: { name: "ShapeName", words: [...formNames(), "record", "Mrecord", "point"] },
  style: {
    name: "StyleName",
    words: "solid dashed dotted bold invis filled rounded diagonals striped wedged radial tapered"
      .split(" "),
  },
};

/** The usual values of some attributes that take other text too. */
const USUAL_WORDS: Readonly<Record<string, string>> = {
  labeljust: "l c r",
  labelloc: "t c b",
  mode: "major KK sgd hier ipsep",
  ordering: "in out",
  overlap: "true false scale scalexy prism voronoi compress vpsc",
  packmode: "node cluster graph array",
  ratio: "fill compress expand auto",
  splines: "spline polyline ortho curved line none",
};

/** The attributes that are worth writing, in the order of the alphabet. */
export function offeredAttributes(): CatalogueEntry[] {
  return [...readCatalogue().values()]
    .filter(({ unsupported, values }) => !unsupported && typeOf(values) !== "output")
    .sort((a, b) => a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1);
}

/** The words that an attribute usually has, if it has any. */
export function offeredWords(entry: CatalogueEntry): readonly string[] | undefined {
  return ownWords(entry) ?? VOCABULARIES[typeOf(entry.values)]?.words;
}

export function attributeTypes(): string {
  const entries = offeredAttributes();
  const interfaces = INTERFACES.map(({ name, owner, letters }) => {
    const properties = entries.filter(({ objects }) => letters.test(objects)).map(property);
    return `/** The attributes of ${owner}. Any other name is allowed too. */
export interface ${name} extends AttributeValues {
${properties.join("\n")}
}`;
  });
  const vocabularies = Object.entries(VOCABULARIES).map(([type, { name, words }]) =>
    `/** What an editor offers for a value of the type _${type}_. */
export type ${name} =
${union(words).replace(/(.{1,96})(?: (?=\|)|$)/g, "  $1\n").trimEnd()};`
  );
  return `// deno-fmt-ignore-file
/** What editors complete. \`deno task docs\` writes this from core/model/source/catalogue.ts. */

import type { EngineName } from "./names.ts";
import type { AttributeValues, ValueLike } from "./values.ts";

${[...interfaces, ...vocabularies].join("\n\n")}
`;
}

function ownWords({ name, values }: CatalogueEntry): readonly string[] | undefined {
  return "words" in values ? values.words : USUAL_WORDS[name]?.split(" ");
}

function property(entry: CatalogueEntry): string {
  const { name, values, engines } = entry;
  const type = typeOf(values);
  const words = ownWords(entry);
  const offered = words
    ? union(words)
    : type === "engine"
    ? "EngineName"
    : VOCABULARIES[type]?.name;
  return `  /** Type: ${type}.${engines ? ` Read by ${engines.join(", ")}.` : ""} */
  readonly ${name}?: ValueLike${offered ? `<${offered}>` : ""};`;
}

function typeOf(values: CatalogueEntry["values"]): string {
  return "type" in values ? values.type : "word";
}

function union(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(" | ");
}

if (import.meta.main) Deno.writeTextFileSync(MODULE, attributeTypes());
