/** What the fuzzer tries. Each trial is made again from its seed and index alone. */

import {
  check,
  DotError,
  engines,
  formats,
  Graph,
  html,
  layout,
  render,
  renderFormats,
  type RenderOptions,
} from "../../mod.ts";
import { readCatalogue } from "../../core/model/source/catalogue.ts";
import { parseSvg } from "../compare/svg.ts";
import { Dice } from "../generate/dice.ts";
import { generateGraph } from "../generate/graph.ts";
import { recordLabel, styledLabel, tableLabel } from "../generate/labels.ts";
import { toDot } from "../generate/statement.ts";
import { EXTREME_NUMBERS, mutate, mutateBytes } from "./mutate.ts";

export type Target = "parsers" | "engines";

export interface Trial {
  readonly input: string;
  /** Throws if dotloom misbehaves, or if it refuses the input. */
  run(): void;
}

/** Each trial must end soon after this. */
export const TIME_MS = 1000;

const limits = { timeMs: TIME_MS };
const CSS_COLORS = ["currentColor", "var(--ink, #123)", "rgb(1 2 3 / 40%)", "hsla(9deg,50%,5%,.5)"];
const FONTS = ["Arial Bold", "'Fira Code', monospace", "Helvetica-Narrow-Oblique", "Verdana,serif"];
const COLORS = ["red", "#12345678", "0.1,0.2 0.3", "/blues9/3", "red;0.3:blue;0.2:", "//2:#abc"];
const IMAGES = [
  "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x20\0\0\0\x10\x08\x06\0\0\0",
  "GIF89a\x20\0\x10\0\0\0\0",
  "\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xc0\0\x11\x08\0\x10\0\x20\x03",
  "RIFF\x24\0\0\0WEBPVP8X\n\0\0\0\0\0\0\0\x1f\0\0\x0f\0\0",
  "BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x20\0\0\0\x10\0\0\0",
  '<?xml version="1.0"?><svg width="2in" height="30" viewBox="0 0 20 10"></svg>',
];

export function makeTrial(target: Target, seed: number, index: number): Trial {
  const dice = new Dice(seed, ~index);
  const options: RenderOptions = dice.chance(0.7) ? { limits } : {
    limits,
    enhance: true,
    idPrefix: "p-",
    theme: dice.pick(["light", "dark", "auto"] as const),
  };
  const trial = (target === "engines" ? engineTrial : parserTrial)(dice, seed, index, options);
  return { ...trial, input: `// ${JSON.stringify(options)}\n${trial.input}` };
}

function parserTrial(dice: Dice, seed: number, index: number, options: RenderOptions): Trial {
  const ofNode = (attributes: Record<string, string | ReturnType<typeof html>>): Trial => ({
    input: JSON.stringify(attributes),
    run: () =>
      checkSvg(render(new Graph().node("a", attributes).edge("a", "a", attributes), options)),
  });
  switch (index % 5) {
    case 0: {
      const input = mutate(toDot(generateGraph("dot", seed, index)), dice);
      return {
        input,
        run: () => void check(dice.chance(0.5) ? input : mutateBytes(encode(input), dice), options),
      };
    }
    case 1:
      return ofNode({ shape: "record", label: mutate(recordLabel(dice).slice(1, -1), dice) });
    case 2: {
      const label = (dice.chance(0.7) ? tableLabel : styledLabel)(dice).slice(1, -1);
      return ofNode({ label: html(mutate(label, dice)) });
    }
    case 3: {
      const color = mutate(dice.pick([...COLORS, ...CSS_COLORS]), dice);
      // These are written as they are, and must not pass for numbers that went wrong.
      const [fontname, id] = [dice.pick(FONTS), "a_2"]
        .map((text) => mutate(text, dice).toLowerCase());
      const style = dice.pick(["filled", "wedged", "radial"]);
      return ofNode({ style, color, fontcolor: color, fontname, id });
    }
    default: {
      const bytes = mutateBytes(
        Uint8Array.from(dice.pick(IMAGES), (byte) => byte.charCodeAt(0)),
        dice,
      );
      if (options.enhance) {
        const url = `data:image/png;base64,${btoa(String.fromCharCode(...bytes))}`;
        return ofNode({ image: dice.chance(0.5) ? url : mutate(url, dice) });
      }
      const run = (): void =>
        checkSvg(render("graph { a [image=i] }", { images: { i: bytes }, limits }));
      return { input: bytes.join(), run };
    }
  }
}

function engineTrial(dice: Dice, seed: number, index: number, options: RenderOptions): Trial {
  const [engine] = engines[index % engines.length].names;
  const isNop = engine.startsWith("nop");
  const whole = toDot(generateGraph(isNop ? "neato" : engine, seed, index));
  const entries = [...readCatalogue().values()]
    .filter((entry) => entry.name !== "layout" && (entry.engines?.includes(engine) ?? true));
  const defaults = dice.several(1, 3, () => {
    const { name, objects } = dice.pick(entries);
    const kind = { N: "node", E: "edge" }[dice.pick([...objects])] ?? "graph";
    return `${kind} [${name}="${dice.pick(EXTREME_NUMBERS)}"]`;
  });
  const position = isNop ? `node [pos="${dice.between(0, 99)},9"]` : "";
  const routing = options.enhance && dice.chance(0.5) ? "splines=ortho" : "";
  const extreme = whole.replace("{", `{ ${routing} ${position} ${defaults.join(" ")}`);
  const input = dice.chance(0.25) ? mutate(extreme, dice) : extreme;
  const [format] = dice.pick(formats).names;
  return {
    input: `// engine: ${engine}, format: ${format}\n${input}`,
    run() {
      if (dice.chance(0.1)) return void layout(input, { ...options, engine });
      const texts = renderFormats(input, ["svg", format], { ...options, engine });
      checkSvg(texts.svg);
      if (format.includes("json")) JSON.parse(texts[format]);
    },
  };
}

/** A refusal is a right answer, unless it only wraps an error of the runtime's. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DotError && error.cause === undefined;
}

function checkSvg(svg: string): void {
  const root = parseSvg(svg);
  if (typeof root === "string") throw new Error(`the SVG is not well-formed: ${root}`);
  // Within a word, NaN is a label's own text, as from "\Na\N". Path commands are capitals.
  if (/(?<![a-z])NaN|Infinity|undefined/.test(svg)) {
    throw new Error("a value that is no number was written");
  }
}

function encode(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
