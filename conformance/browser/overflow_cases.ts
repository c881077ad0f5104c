/** Graphs whose text is hard to fit: each font and script in every place that text can be. */

import { formNames } from "../../core/shapes/node/forms.ts";

export interface Case {
  readonly name: string;
  readonly source: string | Uint8Array;
  readonly engine?: string;
}

const ENGINES = ["dot", "neato", "fdp", "sfdp", "circo", "twopi", "osage", "patchwork"];

// deno-fmt-ignore
const FONTS = [
  "Times-Roman", "Times-Bold", "Times-BoldItalic", "Helvetica", "Helvetica-Bold", "Helvetica-Narrow",
  "Courier-Bold", "Palatino-Roman", "Bookman-Demi", "AvantGarde-Book", "NewCenturySchlbk-Bold",
  "serif", "sans", "Sans-Serif", "monospace", "mono", "system-ui", "cursive", "DejaVu Sans",
  "DejaVu Sans,sans", "DejaVu Serif", "DejaVu Sans Mono", "Noto Sans", "Noto Serif", "Noto Sans Mono",
  "Liberation Mono", "URW Bookman", "URW Gothic", "P052", "C059", "Arial Bold", "Calibri", "Consolas",
  "Verdana", "Nonesuch", "Nonesuch, monospace",
  // What Sphinx asks for in an inheritance diagram.
  "Vera Sans, DejaVu Sans, Liberation Sans, Arial, Helvetica, sans",
];

const ASCII = ["concurrent.futures.thread.ThreadPoolExecutor", "MAXIMUM_WINDOW_WIDTH = 4096"];

const SCRIPTS = {
  Japanese: "東京駅から新大阪駅までの所要時間",
  Korean: "서울역에서부산역까지걸리는시간",
  Cyrillic: "ЖЕЛЕЗНОДОРОЖНЫЙ ВОКЗАЛ и пассажирские поезда",
  Greek: "ΣΙΔΗΡΟΔΡΟΜΙΚΟΣ σταθμός λεωφορείων",
  Accented: "ŒUVRES COMPLÈTES D’ÆSØP — ÜBERGRÖSSE",
  Vietnamese: "ĐƯỜNG SẮT THỐNG NHẤT qua Huế",
  Hebrew: "תחנת הרכבת המרכזית של ירושלים",
  Arabic: "محطة القطار المركزية في المدينة",
  Hindi: "नई दिल्ली रेलवे स्टेशन का समय",
  Tamil: "சென்னை மத்திய தொடருந்து நிலையம்",
  Thai: "สถานีรถไฟกรุงเทพและเชียงใหม่",
  Armenian: "ԵՐԵՎԱՆԻ երկաթուղային կայարան",
  Georgian: "თბილისის რკინიგზის სადგური",
  Symbols: "🚂🚃🚃🚃🚃🚃🚃🚃 ⟶ ⟹ ⟷ ∀∃∈ ★★★",
};

export function overflowCases(): Case[] {
  const inFonts = FONTS.flatMap((font) =>
    ASCII.map((text, index) => ({ name: `${font} ${index}`, source: everyPlace(text, font) }))
  );
  const inScripts = Object.entries(SCRIPTS).flatMap(([script, text]) =>
    ["Times-Roman", "Helvetica-Bold", "monospace", "DejaVu Sans"]
      .map((font) => ({ name: `${script} in ${font}`, source: everyPlace(text, font) }))
  );
  const underEngines = ENGINES.flatMap((engine) =>
    ["Times-Roman", "monospace"].map((font) => (
      { name: `${engine} in ${font}`, source: everyPlace(ASCII[0], font), engine }
    ))
  );
  const inShapes = ["Times-Roman", "DejaVu Sans,sans"].flatMap((font) =>
    formNames().map((shape) => ({
      name: `${shape} in ${font}`,
      source: everyAlignment(shape, font),
    }))
  );
  return [...inFonts, ...inScripts, ...underEngines, ...inShapes];
}

function everyPlace(text: string, font: string): string {
  return String.raw`digraph {
    graph [fontname="${font}" label="${text} ${text}\l"]
    node [fontname="${font}" label="${text}"]
    edge [fontname="${font}"]
    subgraph cluster_outer { label=<${text}>; subgraph cluster_inner { label="${text}"; a [label=a] } }
    box [shape=box]; ellipse; diamond [shape=diamond]; plain [shape=plain]
    tight [shape=box margin=0 height=0.25 fontsize=10]
    lines [shape=box label="${text}\l${text}\r"]
    runs [shape=box label=<${text}<b>${text}</b><i>${text}</i>>]
    record [shape=record label="${text}|{${text}\l|x}"]
    table [shape=none label=<<table><tr><td>${text}</td><td align="right"><b>${text}</b></td></tr></table>>]
    fixed [fixedsize=true]; marked [label=m xlabel="${text}"]
    box -> ellipse [label="${text}"]; diamond -> record [headlabel="${text}" labelangle=80]
  }`;
}

function everyAlignment(shape: string, font: string): string {
  const [text] = ASCII;
  return String.raw`digraph {
    node [shape=${shape} fontname="${font}" label="${text}"]
    centred; three [label="${text}\n${text}\n${text}" margin=0]
    left [label="${text}\lshort\l"]; right [label="short\r${text}\r"]
    top [labelloc=t height=2]; bottom [labelloc=b height=2]
  }`;
}
