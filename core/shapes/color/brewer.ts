/**
 * This product includes color specifications and designs developed by Cynthia Brewer
 * (http://colorbrewer.org/). Copyright (c) 2002 Cynthia Brewer, Mark Harrower, and The Pennsylvania
 * State University. NOTICE holds their licence.
 */

import { lookUp } from "./table.ts";

/** A scheme of n colours is the first n of its palette. */
const QUALITATIVE = `
 accent:7fc97fbeaed4fdc086ffff99386cb0f0027fbf5b17666666
 dark2:1b9e77d95f027570b3e7298a66a61ee6ab02a6761d666666
 paired:a6cee31f78b4b2df8a33a02cfb9a99e31a1cfdbf6fff7f00cab2d66a3d9affff99b15928
 pastel1:fbb4aeb3cde3ccebc5decbe4fed9a6ffffcce5d8bdfddaecf2f2f2
 pastel2:b3e2cdfdcdaccbd5e8f4cae4e6f5c9fff2aef1e2cccccccc
 set1:e41a1c377eb84daf4a984ea3ff7f00ffff33a65628f781bf999999
 set2:66c2a5fc8d628da0cbe78ac3a6d854ffd92fe5c494b3b3b3
 set3:8dd3c7ffffb3bebadafb807280b1d3fdb462b3de69fccde5d9d9d9bc80bdccebc5ffed6f
`;

/** Palettes of 13 colours, a to m, from light to dark. */
const SEQUENTIAL = `
 blues:f7fbffeff3ffdeebf7c6dbefbdd7e79ecae16baed64292c63182bd2171b508519c08459408306b
 bugn:f7fcfdedf8fbe5f5f9ccece6b2e2e299d8c966c2a441ae762ca25f238b45006d2c00582400441b
 bupu:f7fcfdedf8fbe0ecf4bfd3e6b3cde39ebcda8c96c68c6bb18856a788419d810f7c6e016b4d004b
 gnbu:f7fcf0f0f9e8e0f3dbccebc5bae4bca8ddb57bccc44eb3d343a2ca2b8cbe0868ac08589e084081
 greens:f7fcf5edf8e9e5f5e0c7e9c0bae4b3a1d99b74c47641ab5d31a354238b45006d2c005a3200441b
 greys:fffffff7f7f7f0f0f0d9d9d9ccccccbdbdbd969696737373636363525252252525252525000000
 oranges:fff5ebfeeddefee6cefdd0a2fdbe85fdae6bfd8d3cf16913e6550dd94801a636038c2d047f2704
 orrd:fff7ecfef0d9fee8c8fdd49efdcc8afdbb84fc8d59ef6548e34a33d7301fb300009900007f0000
 pubu:fff7fbf1eef6ece7f2d0d1e6bdc9e1a6bddb74a9cf3690c02b8cbe0570b0045a8d034e7b023858
 pubugn:fff7fbf6eff7ece2f0d0d1e6bdc9e1a6bddb67a9cf3690c01c909902818a016c59016450014636
 purd:f7f4f9f1eef6e7e1efd4b9dad7b5d8c994c7df65b0e7298add1c77ce125698004391003f67001f
 purples:fcfbfdf2f0f7efedf5dadaebcbc9e2bcbddc9e9ac8807dba756bb16a51a354278f4a14863f007d
 rdpu:fff7f3feebe2fde0ddfcc5c0fbb4b9fa9fb5f768a1dd3497c51b8aae017e7a01777a017749006a
 reds:fff5f0fee5d9fee0d2fcbba1fcae91fc9272fb6a4aef3b2cde2d26cb181da50f1599000d67000d
 ylgn:ffffe5ffffccf7fcb9d9f0a3c2e699addd8e78c67941ab5d31a354238443006837005a32004529
 ylgnbu:ffffd9ffffccedf8b1c7e9b4a1dab47fcdbb41b6c41d91c02c7fb8225ea82534940c2c84081d58
 ylorbr:ffffe5ffffd4fff7bcfee391fed98efec44ffe9929ec7014d95f0ecc4c029934048c2d04662506
 ylorrd:ffffccffffb2ffeda0fed976fecc5cfeb24cfd8d3cfc4e2af03b20e31a1cbd0026b10026800026
`;

/** Palettes of 15 colours, a to o, with the lightest in the middle. */
const DIVERGING = `
 brbg:5430058c510aa6611abf812dd8b365dfc27df6e8c3f5f5f5c7eae580cdc15ab4ac35978f01857101665e003c30
 piyg:8e0152c51b7dd01c8bde77aee9a3c9f1b6dafde0eff7f7f7e6f5d0b8e186a1d76a7fbc414dac264d9221276419
 prgn:40004b762a837b32949970abaf8dc3c2a5cfe7d4e8f7f7f7d9f0d3a6dba07fbf7b5aae610088371b783700441b
 puor:7f3b08b35806e66101e08214f1a340fdb863fee0b6f7f7f7d8daebb2abd2998ec38073ac5e3c995427882d004b
 rdbu:67001fb2182bca0020d6604def8a62f4a582fddbc7f7f7f7d1e5f092c5de67a9cf4393c30571b02166ac053061
 rdgy:67001fb2182bca0020d6604def8a62f4a582fddbc7ffffffe0e0e0bababa9999998787874040404d4d4d1a1a1a
 rdylbu:a50026d73027d7191cf46d43fc8d59fdae61fee090ffffbfe0f3f8abd9e991bfdb74add12c7bb64575b4313695
 rdylgn:a50026d73027d7191cf46d43fc8d59fdae61fee08bffffbfd9ef8ba6d96a91cf6066bd631a96411a9850006837
 spectral:9e0142d53e4fd7191cf46d43fc8d59fdae61fee08bffffbfe6f598abdda499d59466c2a52b83ba3288bd5e4fa2
`;

/** Which colours of its palette a scheme takes. The first is for a scheme of three. */
const SEQUENTIAL_PICKS = ["cfi", "begj", "begik", "bdfgik", "bdfghjl", "acdfghjl", "acdfghjkm"];
// deno-fmt-ignore
const DIVERGING_PICKS = [
  "ehk", "cfjm", "cfhjm", "begikn", "beghikn", "bdfgijln", "bdfghijln", "abdfgijlno", "abdfghijlno",
];

/** The hex digits of a scheme's colour, counted from 1. `blues5` is five of the palette `blues`. */
export function brewerDigits(scheme: string, position: number): string | undefined {
  // The one colour that is not quite its palette's.
  if (scheme === "oranges4" && position === 4) return "d94701";
  const [, palette, digits] = /^(\w+?)([3-9]|1[0-2])$/.exec(scheme) ?? [];
  const size = Number(digits);
  if (!(position <= size)) return undefined;

  const qualitative = lookUp(QUALITATIVE, palette);
  if (qualitative.length >= size) return qualitative[position - 1];
  const pick = (table: string, picks: readonly string[]): string | undefined => {
    const letter = picks[size - 3]?.[position - 1];
    return letter && lookUp(table, palette)["abcdefghijklmno".indexOf(letter)];
  };
  return pick(SEQUENTIAL, SEQUENTIAL_PICKS) ?? pick(DIVERGING, DIVERGING_PICKS);
}
