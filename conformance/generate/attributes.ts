/** The attributes that generated graphs mix, with how often each is used and its values. */

import type { Dice } from "./dice.ts";
import { plainLabel, styledLabel, tableLabel } from "./labels.ts";

/** The share of graphs that use the attribute, and its values, parted by `|`, or their maker. */
export type Choice = readonly [share: number, values: string | ((dice: Dice) => string)];
export type Choices = Readonly<Record<string, Choice>>;

function anyLabel(dice: Dice): string {
  return dice.pick([...Array(8).fill(plainLabel), styledLabel, tableLabel])(dice);
}

function arrow(dice: Dice): string {
  const shapes = "normal inv dot box diamond tee vee crow curve icurve none".split(" ");
  const part = (): string => dice.pick(["", "", "", "o", "l", "r", "ol"]) + dice.pick(shapes);
  return dice.several(1, dice.chance(0.8) ? 1 : 3, part).join("");
}

const COLORS = "red|blue|#00800080|0.3 0.8 0.7|gray40|/blues9/4|transparent";
const FILLS = `${COLORS}|red:blue|yellow;0.3:green|red:green:blue`;

const TEXT: Choices = {
  fontname: [0.08, "Helvetica|Courier|Arial Bold|Times-Italic|sans-serif"],
  fontsize: [0.08, "8|11.5|24"],
  fontcolor: [0.03, COLORS],
  nojustify: [0.02, "true"],
};

const LINKS: Choices = {
  URL: [0.05, "a.html|https://example.com/?a=1&b=\\N"],
  tooltip: [0.03, "tip|<é> & more"],
  target: [0.02, "_top"],
  id: [0.02, "own|id_\\G"],
  class: [0.02, "one|one two"],
  comment: [0.01, "note"],
};

const TITLE: Choices = {
  ...TEXT,
  ...LINKS,
  labelloc: [0.1, "t|b"],
  labeljust: [0.1, "l|r|c"],
  gradientangle: [0.02, "45|90|270"],
};

export const GRAPH: Choices = {
  ...TITLE,
  label: [0.1, anyLabel],
  concentrate: [0.08, "true"],
  ratio: [0.06, "fill|compress|expand|auto|0.5|2"],
  size: [0.08, "3,2|6|10,10!|2,8"],
  pack: [0.04, "true|0|20"],
  packmode: [0.05, "node|clust|graph|array|array_c2|array_u|array_tl3|array_ibr"],
  forcelabels: [0.04, "false|true"],
  nodesep: [0.12, "0.05|0.4|0.75"],
  bgcolor: [0.04, FILLS],
  rotate: [0.02, "90"],
  landscape: [0.01, "true"],
  viewport: [0.01, "200,150|300,300,2|100,100,0.5,40,40|150,150,1,a"],
  dpi: [0.03, "60|96|150"],
  pad: [0.03, "0|0.5|0.1,0.4"],
  margin: [0.03, "0|0.5|1,0.2"],
  outputorder: [0.04, "nodesfirst|edgesfirst"],
  layers: [0.02, "one:two:three"],
  stylesheet: [0.01, "look.css"],
  quantum: [0.02, "0.2"],
  _background: [0.01, "c 3 -red p 3 0 0 30 40 60 0|C 4 -blue E 20 20 30 10"],
};

export const CLUSTER: Choices = {
  ...TITLE,
  label: [0.7, anyLabel],
  style: [0.25, "filled|rounded|dashed|filled,rounded|invis|striped|radial|bold"],
  color: [0.1, COLORS],
  fillcolor: [0.1, FILLS],
  bgcolor: [0.05, FILLS],
  pencolor: [0.03, COLORS],
  penwidth: [0.05, "0|3"],
  peripheries: [0.03, "0"],
  margin: [0.12, "0|3|20"],
  sortv: [0.05, "1|2|3"],
  layer: [0.02, "one|two:three"],
};

const SHAPES = "box|box|circle|diamond|point|plaintext|plain|none|doublecircle|triangle|hexagon|" +
  "polygon|star|cylinder|note|tab|folder|box3d|component|egg|house|parallelogram|trapezium|" +
  "Mdiamond|Msquare|Mcircle|doubleoctagon|invtriangle|underline|rarrow|cds|promoter|assembly";

export const NODE: Choices = {
  ...TEXT,
  ...LINKS,
  shape: [0.5, SHAPES],
  label: [0.5, anyLabel],
  xlabel: [0.1, anyLabel],
  style: [0.2, "filled|rounded|dashed|bold|invis|diagonals|striped|wedged|radial|filled,rounded"],
  color: [0.1, COLORS],
  fillcolor: [0.1, FILLS],
  penwidth: [0.08, "0|2|5"],
  peripheries: [0.06, "0|2|3"],
  width: [0.12, "0|0.3|1.5"],
  height: [0.12, "0|0.2|1.2"],
  fixedsize: [0.06, "true|shape"],
  regular: [0.03, "true"],
  margin: [0.06, "0|0.3|0.2,0.05"],
  orientation: [0.03, "15|90|180"],
  sides: [0.04, "3|5|9"],
  skew: [0.02, "0.4|-0.3"],
  distortion: [0.02, "0.5|-0.2"],
  labelloc: [0.04, "t|b"],
  sortv: [0.03, "1|2|3"],
  layer: [0.02, "one|two:three|all"],
};

export const EDGE: Choices = {
  ...TEXT,
  ...LINKS,
  label: [0.35, anyLabel],
  xlabel: [0.06, plainLabel],
  headlabel: [0.08, plainLabel],
  taillabel: [0.08, plainLabel],
  labelangle: [0.03, "0|40|-70"],
  labeldistance: [0.03, "0.5|2.5"],
  labelfontsize: [0.02, "9"],
  labelfloat: [0.03, "true"],
  decorate: [0.04, "true"],
  dir: [0.2, "back|both|none|forward"],
  arrowhead: [0.15, arrow],
  arrowtail: [0.1, arrow],
  arrowsize: [0.06, "0|0.5|2"],
  headclip: [0.03, "false"],
  tailclip: [0.03, "false"],
  style: [0.15, "dashed|dotted|bold|invis|tapered"],
  color: [0.15, `${COLORS}|red:blue|red;0.4:green|black:invis:black`],
  fillcolor: [0.02, COLORS],
  penwidth: [0.08, "0.5|2|6"],
  weight: [0.15, "0|2|10"],
  headURL: [0.01, "head.html"],
  labeltooltip: [0.01, "tip"],
  layer: [0.02, "one|two:three"],
};

export interface EngineChoices {
  readonly graph?: Choices;
  readonly cluster?: Choices;
  readonly node?: Choices;
  readonly edge?: Choices;
}

const DOT: EngineChoices = {
  graph: {
    rankdir: [0.4, "LR|LR|BT|RL"],
    splines: [0.25, "ortho|curved|polyline|line|none|false|true"],
    ranksep: [0.12, "0.1|1|0.6 equally"],
    compound: [0.15, "true"],
    newrank: [0.15, "true"],
    clusterrank: [0.02, "global|none|local"],
    ordering: [0.06, "out|in"],
    nslimit: [0.02, "1|5"],
    nslimit1: [0.02, "1|5"],
    mclimit: [0.02, "0.2|3"],
    searchsize: [0.02, "1|100"],
    remincross: [0.02, "false|true"],
    TBbalance: [0.03, "min|max"],
  },
  node: { group: [0.1, "g|h"], ordering: [0.03, "out|in"] },
  edge: {
    constraint: [0.12, "false"],
    minlen: [0.15, "0|2|3"],
    samehead: [0.06, "s|t"],
    sametail: [0.06, "s|t"],
    lhead: [0.15, "cluster_0|cluster_1"],
    ltail: [0.15, "cluster_0|cluster_1"],
  },
};

const ROUTING: Choices = {
  splines: [0.3, "true|true|ortho|curved|polyline|line|none"],
  esep: [0.04, "+2|+6,3|0.05"],
  sep: [0.08, "+8|+10,4|0.2"],
};

const OVERLAP: Choices = {
  ...ROUTING,
  overlap: [
    0.4,
    "false|true|prism|prism0|voronoi|scale|scalexy|compress|vpsc|ortho|ortho_yx|orthoxy|orthoyx|" +
    "portho|portho_yx|porthoxy|porthoyx",
  ],
  overlap_scaling: [0.04, "-2|1|3"],
  overlap_shrink: [0.03, "false"],
  normalize: [0.05, "true|45"],
  scale: [0.05, "2|1.5,0.8"],
};

function position(dice: Dice): string {
  return `"${dice.between(0, 40) / 8},${dice.between(0, 40) / 8}${dice.pick(["", "!"])}"`;
}

const SPRINGS: Choices = {
  ...OVERLAP,
  start: [0.15, "1|7|42"],
  maxiter: [0.06, "5|50"],
  inputscale: [0.02, "2"],
};
const PLACED: Choices = { pos: [0.12, position], pin: [0.03, "true"] };
const LENGTHS: Choices = { len: [0.2, "0.5|2|3.5"] };

export const BY_ENGINE: Readonly<Record<string, EngineChoices>> = {
  dot: DOT,
  circo: {
    graph: { ...OVERLAP, root: [0.1, "a|c"], mindist: [0.15, "0.3|2"], oneblock: [0.1, "true"] },
    node: { root: [0.06, "true"] },
  },
  twopi: {
    graph: { ...OVERLAP, root: [0.2, "a|c"], ranksep: [0.2, "0.5|2|1:0.5:2"] },
    node: { root: [0.1, "true"] },
  },
  osage: {
    graph: { ...ROUTING, pack: [0.2, "0|12"], packmode: [0.3, "array_c2|array_u|array_tr|graph"] },
    cluster: { pack: [0.2, "0|12"], packmode: [0.3, "array_c2|array_u|array_bl1|graph"] },
  },
  patchwork: {
    graph: { inset: [0.1, "2|6"] },
    cluster: { inset: [0.2, "2|6"], area: [0.1, "4"] },
    node: { area: [0.6, "0.3|2|7.5"] },
  },
  neato: {
    graph: {
      ...SPRINGS,
      start: [0.15, "1|7|42|regular|self"],
      mode: [0.4, "major|KK|sgd|hier|ipsep"],
      model: [0.25, "shortpath|circuit|subset|mds"],
      epsilon: [0.04, "0.01|0.00001"],
      Damping: [0.03, "0.8"],
      dim: [0.03, "3"],
      dimen: [0.02, "3|4"],
      defaultdist: [0.03, "3"],
      diredgeconstraints: [0.3, "true|hier"],
      levelsgap: [0.2, "0.3|1"],
      notranslate: [0.04, "true"],
    },
    node: PLACED,
    edge: LENGTHS,
  },
  fdp: {
    graph: { ...SPRINGS, K: [0.15, "0.2|1"], splines: [0.3, "true|compound|ortho|curved|none"] },
    cluster: { K: [0.05, "0.6"] },
    node: PLACED,
    edge: LENGTHS,
  },
  sfdp: {
    graph: {
      ...OVERLAP,
      start: [0.15, "1|7|42"],
      K: [0.1, "0.2|1"],
      quadtree: [0.15, "normal|fast|none"],
      repulsiveforce: [0.1, "0.5|2"],
      levels: [0.05, "1|2"],
      smoothing: [0.15, "avg_dist|graph_dist|power_dist|rng|spring|triangle"],
      beautify: [0.08, "true"],
      rotation: [0.06, "30|90"],
      label_scheme: [0.03, "1|2"],
    },
  },
};
