/** What the page knows of the library and the gallery. The build puts it in, as `FACTS`. */

import { type Example, readGallery } from "../../examples/gallery/mod.ts";
import { engines, formats } from "../../mod.ts";
import { offeredAttributes, offeredWords } from "../../tools/docs/attribute_types.ts";
import { helpLines } from "./help.ts";

export interface Facts {
  /** All the names of each. The first is the one to show. */
  readonly engines: readonly (readonly string[])[];
  readonly formats: readonly (readonly string[])[];
  readonly attributes: readonly Attribute[];
  readonly gallery: readonly Example[];
}

export interface Attribute {
  readonly name: string;
  /** In the catalogue's letters. */
  readonly objects: string;
  /** Those that read it, unless all do. */
  readonly engines: readonly string[] | undefined;
  readonly words: readonly string[];
  readonly help: string;
}

export function gatherFacts(): Facts {
  const help = helpLines();
  // loom is shown next to dot, whose place it can take.
  const [dot, ...others] = engines.map(({ names }) => names);
  const engineNames = [dot, ["loom"], ...others.filter(([name]) => name !== "loom")];
  const wordsOfType: Readonly<Record<string, readonly string[]>> = {
    boolean: ["true", "false"],
    engine: engineNames.map(([name]) => name),
  };
  return {
    engines: engineNames,
    formats: formats.map(({ names }) => names),
    attributes: offeredAttributes().map((entry) => {
      const { name, objects, engines, values } = entry;
      const words = offeredWords(entry) ?? ("type" in values && wordsOfType[values.type] || []);
      return { name, objects, engines, words, help: help.get(name)! };
    }),
    gallery: readGallery(),
  };
}
