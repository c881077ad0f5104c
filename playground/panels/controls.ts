/// <reference lib="dom" />

/** The pickers and switches, each of which has the id of the choice that it makes. */

import { element } from "../dom.ts";
import { ENGINES, FORMATS } from "../facts.ts";
import { BLANK, type Choices } from "../work/state.ts";

type Picker = "engine" | "format" | "theme";

/** All the names of each thing that can be picked. */
const PICKERS: Readonly<Record<Picker, readonly (readonly string[])[]>> = {
  engine: ENGINES,
  format: FORMATS,
  theme: [[""], ["light"], ["dark"], ["auto"]],
};
const FIELDS = ["engine", "format", "theme", "idPrefix"] as const;
const SWITCHES = ["enhance", "exact", "compare"] as const;

export function offerChoices(onChoice: (choice: Partial<Choices>) => void): void {
  for (const [id, known] of Object.entries(PICKERS)) {
    element(id).append(...known.map(([name]) => new Option(name || "none", name)));
  }
  for (const id of FIELDS) input(id).oninput = () => onChoice({ [id]: input(id).value });
  for (const id of SWITCHES) input(id).oninput = () => onChoice({ [id]: input(id).checked });
}

/** @param isStated Whether the engine comes from the text. */
export function showChoices(choices: Choices, isStated: boolean): void {
  for (const id of FIELDS) input(id).value = choices[id];
  for (const id of SWITCHES) input(id).checked = choices[id];
  input("engine").disabled = choices.compare;
  element("stated").hidden = !isStated || choices.compare;
  element("panes").classList.toggle("compared", choices.compare);
}

/** The name under which a picker offers something, if it does. */
export function offeredAs(picker: Picker, name: string): string | undefined {
  return PICKERS[picker].find((names) => names.includes(name.toLowerCase()))?.[0];
}

/** A link may name what is not on offer. That gives way to the default, with a complaint. */
export function vet(given: Choices): { choices: Choices; complaints: string[] } {
  const complaints: string[] = [];
  const vetted = (picker: Picker): string => {
    const name = offeredAs(picker, given[picker]);
    if (name !== undefined) return name;
    complaints.push(
      `There is no ${picker} "${given[picker]}", so ${BLANK[picker] || "none"} is used.`,
    );
    return BLANK[picker];
  };
  const [engine, format, theme] = [vetted("engine"), vetted("format"), vetted("theme")];
  return { choices: { ...given, engine, format, theme }, complaints };
}

function input(id: string): HTMLInputElement {
  return element(id);
}
