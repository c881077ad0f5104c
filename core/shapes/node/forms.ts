/** The node shapes that are built on a polygon or an ellipse, by name. */

import type { PolygonForm } from "../../model/drawn/shape.ts";

export const BOX: PolygonForm = { sides: 4, boxPorts: true };
const ELLIPSE: PolygonForm = { sides: 1 };
const BORDERLESS: PolygonForm = { sides: 4, peripheries: 0 };
/** Sized as a box, and drawn by its own rule. */
const SYMBOL: PolygonForm = { sides: 4 };

const FORMS: Readonly<Record<string, PolygonForm>> = {
  box: BOX,
  rect: BOX,
  rectangle: BOX,
  square: { sides: 4, regular: true },
  Msquare: { sides: 4, regular: true, diagonals: true },
  none: BORDERLESS,
  plaintext: BORDERLESS,
  plain: BORDERLESS,

  ellipse: ELLIPSE,
  oval: ELLIPSE,
  egg: { sides: 1, distortion: -0.3 },
  circle: { sides: 1, regular: true },
  doublecircle: { sides: 1, regular: true, peripheries: 2 },
  Mcircle: { sides: 1, regular: true, diagonals: true },

  polygon: { sides: 0 },
  triangle: { sides: 3 },
  invtriangle: { sides: 3, orientation: 180 },
  diamond: { sides: 4, orientation: 45 },
  Mdiamond: { sides: 4, orientation: 45, diagonals: true },
  trapezium: { sides: 4, distortion: -0.4 },
  invtrapezium: { sides: 4, distortion: -0.4, orientation: 180 },
  parallelogram: { sides: 4, skew: 0.6 },
  house: { sides: 5, distortion: -0.64 },
  invhouse: { sides: 5, distortion: -0.64, orientation: 180 },
  pentagon: { sides: 5 },
  hexagon: { sides: 6 },
  septagon: { sides: 7 },
  octagon: { sides: 8 },
  doubleoctagon: { sides: 8, peripheries: 2 },
  tripleoctagon: { sides: 8, peripheries: 3 },
  star: { sides: 10 },
  cylinder: { sides: 19 },

  underline: SYMBOL,
  note: SYMBOL,
  tab: SYMBOL,
  folder: SYMBOL,
  box3d: SYMBOL,
  component: SYMBOL,

  promoter: SYMBOL,
  cds: SYMBOL,
  terminator: SYMBOL,
  utr: SYMBOL,
  insulator: SYMBOL,
  ribosite: SYMBOL,
  rnastab: SYMBOL,
  proteasesite: SYMBOL,
  proteinstab: SYMBOL,
  primersite: SYMBOL,
  restrictionsite: SYMBOL,
  fivepoverhang: SYMBOL,
  threepoverhang: SYMBOL,
  noverhang: SYMBOL,
  assembly: SYMBOL,
  signature: SYMBOL,
  rpromoter: SYMBOL,
  lpromoter: SYMBOL,
  rarrow: SYMBOL,
  larrow: SYMBOL,
};

export function formNames(): string[] {
  return Object.keys(FORMS);
}

export function findForm(name: string): PolygonForm | undefined {
  return Object.hasOwn(FORMS, name) ? FORMS[name] : undefined;
}

/** Whether the form is an upright rectangle, to within half a degree. */
export function isRectangular({ sides, orientation = 0, distortion, skew }: PolygonForm): boolean {
  return sides === 4 && Math.abs(orientation % 90) < 0.5 && !distortion && !skew;
}
