// deno-fmt-ignore-file
/** What editors complete. `deno task docs` writes this from core/model/source/catalogue.ts. */

import type { EngineName } from "./names.ts";
import type { AttributeValues, ValueLike } from "./values.ts";

/** The attributes of a graph, a subgraph or a cluster. Any other name is allowed too. */
export interface GraphAttributes extends AttributeValues {
  /** Type: xdot. */
  readonly _background?: ValueLike;
  /** Type: number. Read by patchwork. */
  readonly area?: ValueLike;
  /** Type: number. Read by loom. */
  readonly aspect?: ValueLike;
  /** Type: boolean. Read by sfdp. */
  readonly beautify?: ValueLike;
  /** Type: colours. */
  readonly bgcolor?: ValueLike<ColorName>;
  /** Type: boolean. */
  readonly center?: ValueLike;
  /** Type: text. */
  readonly charset?: ValueLike;
  /** Type: text. */
  readonly class?: ValueLike;
  /** Type: boolean. */
  readonly cluster?: ValueLike;
  /** Type: word. Read by dot, loom. */
  readonly clusterrank?: ValueLike<"local" | "global" | "none">;
  /** Type: colours. */
  readonly color?: ValueLike<ColorName>;
  /** Type: text. */
  readonly colorscheme?: ValueLike;
  /** Type: text. */
  readonly comment?: ValueLike;
  /** Type: boolean. Read by dot. */
  readonly compact?: ValueLike;
  /** Type: boolean. Read by dot, loom. */
  readonly compound?: ValueLike;
  /** Type: boolean. */
  readonly concentrate?: ValueLike;
  /** Type: text. Read by fdp. */
  readonly coords?: ValueLike;
  /** Type: number. Read by neato. */
  readonly Damping?: ValueLike;
  /** Type: number. Read by neato. */
  readonly defaultdist?: ValueLike;
  /** Type: integer. Read by neato, fdp, sfdp. */
  readonly dim?: ValueLike;
  /** Type: integer. Read by neato, fdp, sfdp. */
  readonly dimen?: ValueLike;
  /** Type: text. Read by neato. */
  readonly diredgeconstraints?: ValueLike;
  /** Type: number. */
  readonly dpi?: ValueLike;
  /** Type: number. Read by neato. */
  readonly epsilon?: ValueLike;
  /** Type: lengths. Read by neato, fdp, sfdp, circo, twopi, nop, osage. */
  readonly esep?: ValueLike;
  /** Type: colours. */
  readonly fillcolor?: ValueLike<ColorName>;
  /** Type: colours. */
  readonly fontcolor?: ValueLike<ColorName>;
  /** Type: text. */
  readonly fontname?: ValueLike;
  /** Type: word. */
  readonly fontnames?: ValueLike<"svg" | "ps" | "gd" | "hd">;
  /** Type: number. */
  readonly fontsize?: ValueLike;
  /** Type: boolean. */
  readonly forcelabels?: ValueLike;
  /** Type: integer. */
  readonly gradientangle?: ValueLike;
  /** Type: link. */
  readonly href?: ValueLike;
  /** Type: text. */
  readonly id?: ValueLike;
  /** Type: text. */
  readonly imagepath?: ValueLike;
  /** Type: number. Read by neato, fdp. */
  readonly inputscale?: ValueLike;
  /** Type: number. Read by patchwork. */
  readonly inset?: ValueLike;
  /** Type: inches. Read by fdp, sfdp. */
  readonly K?: ValueLike;
  /** Type: boolean. Read by loom. */
  readonly keeporder?: ValueLike;
  /** Type: label. */
  readonly label?: ValueLike;
  /** Type: integer. Read by sfdp. */
  readonly label_scheme?: ValueLike;
  /** Type: text. */
  readonly labeljust?: ValueLike<"l" | "c" | "r">;
  /** Type: text. */
  readonly labelloc?: ValueLike<"t" | "c" | "b">;
  /** Type: boolean. */
  readonly landscape?: ValueLike;
  /** Type: text. */
  readonly layer?: ValueLike;
  /** Type: text. */
  readonly layerlistsep?: ValueLike;
  /** Type: text. */
  readonly layers?: ValueLike;
  /** Type: text. */
  readonly layerselect?: ValueLike;
  /** Type: text. */
  readonly layersep?: ValueLike;
  /** Type: engine. */
  readonly layout?: ValueLike<EngineName>;
  /** Type: integer. Read by sfdp. */
  readonly levels?: ValueLike;
  /** Type: number. Read by neato. */
  readonly levelsgap?: ValueLike;
  /** Type: integer. */
  readonly linelength?: ValueLike;
  /** Type: lengths. */
  readonly margin?: ValueLike;
  /** Type: integer. Read by neato, fdp. */
  readonly maxiter?: ValueLike;
  /** Type: number. Read by dot. */
  readonly mclimit?: ValueLike;
  /** Type: inches. Read by circo. */
  readonly mindist?: ValueLike;
  /** Type: text. Read by neato. */
  readonly mode?: ValueLike<"major" | "KK" | "sgd" | "hier" | "ipsep">;
  /** Type: word. Read by neato. */
  readonly model?: ValueLike<"shortpath" | "circuit" | "subset" | "mds">;
  /** Type: boolean. Read by dot. */
  readonly newrank?: ValueLike;
  /** Type: inches. */
  readonly nodesep?: ValueLike;
  /** Type: boolean. */
  readonly nojustify?: ValueLike;
  /** Type: text. Read by neato, fdp, sfdp, circo, twopi, nop. */
  readonly normalize?: ValueLike;
  /** Type: boolean. Read by neato, nop. */
  readonly notranslate?: ValueLike;
  /** Type: number. Read by dot, loom. */
  readonly nslimit?: ValueLike;
  /** Type: number. Read by dot, loom. */
  readonly nslimit1?: ValueLike;
  /** Type: boolean. Read by circo. */
  readonly oneblock?: ValueLike;
  /** Type: text. Read by dot, loom. */
  readonly ordering?: ValueLike<"in" | "out">;
  /** Type: text. */
  readonly orientation?: ValueLike;
  /** Type: word. */
  readonly outputorder?: ValueLike<"breadthfirst" | "nodesfirst" | "edgesfirst">;
  /** Type: text. Read by neato, fdp, sfdp, circo, twopi, nop. */
  readonly overlap?: ValueLike<"true" | "false" | "scale" | "scalexy" | "prism" | "voronoi" | "compress" | "vpsc">;
  /** Type: number. Read by neato, fdp, sfdp, circo, twopi, nop. */
  readonly overlap_scaling?: ValueLike;
  /** Type: boolean. Read by neato, fdp, sfdp, circo, twopi, nop. */
  readonly overlap_shrink?: ValueLike;
  /** Type: text. */
  readonly pack?: ValueLike;
  /** Type: text. */
  readonly packmode?: ValueLike<"node" | "cluster" | "graph" | "array">;
  /** Type: lengths. */
  readonly pad?: ValueLike;
  /** Type: lengths. */
  readonly page?: ValueLike;
  /** Type: text. */
  readonly pagedir?: ValueLike;
  /** Type: colours. */
  readonly pencolor?: ValueLike<ColorName>;
  /** Type: number. */
  readonly penwidth?: ValueLike;
  /** Type: integer. */
  readonly peripheries?: ValueLike;
  /** Type: text. Read by sfdp. */
  readonly quadtree?: ValueLike;
  /** Type: inches. */
  readonly quantum?: ValueLike;
  /** Type: word. Read by dot, loom. */
  readonly rank?: ValueLike<"same" | "min" | "source" | "max" | "sink">;
  /** Type: word. Read by dot, loom. */
  readonly rankdir?: ValueLike<"TB" | "LR" | "BT" | "RL">;
  /** Type: text. Read by dot, loom, twopi. */
  readonly ranksep?: ValueLike;
  /** Type: text. */
  readonly ratio?: ValueLike<"fill" | "compress" | "expand" | "auto">;
  /** Type: boolean. Read by dot. */
  readonly remincross?: ValueLike;
  /** Type: number. Read by sfdp. */
  readonly repulsiveforce?: ValueLike;
  /** Type: number. */
  readonly resolution?: ValueLike;
  /** Type: text. Read by circo, twopi. */
  readonly root?: ValueLike;
  /** Type: integer. */
  readonly rotate?: ValueLike;
  /** Type: number. Read by sfdp. */
  readonly rotation?: ValueLike;
  /** Type: lengths. Read by neato, fdp, sfdp, circo, twopi, nop. */
  readonly scale?: ValueLike;
  /** Type: integer. Read by dot, loom. */
  readonly searchsize?: ValueLike;
  /** Type: lengths. Read by neato, fdp, sfdp, circo, twopi, nop, osage. */
  readonly sep?: ValueLike;
  /** Type: lengths. */
  readonly size?: ValueLike;
  /** Type: text. Read by sfdp. */
  readonly smoothing?: ValueLike;
  /** Type: integer. */
  readonly sortv?: ValueLike;
  /** Type: text. */
  readonly splines?: ValueLike<"spline" | "polyline" | "ortho" | "curved" | "line" | "none">;
  /** Type: text. Read by neato, fdp, sfdp. */
  readonly start?: ValueLike;
  /** Type: style. */
  readonly style?: ValueLike<StyleName>;
  /** Type: link. */
  readonly stylesheet?: ValueLike;
  /** Type: number. Read by fdp. */
  readonly T0?: ValueLike;
  /** Type: text. */
  readonly target?: ValueLike;
  /** Type: word. Read by dot. */
  readonly TBbalance?: ValueLike<"min" | "max">;
  /** Type: text. */
  readonly tooltip?: ValueLike;
  /** Type: link. */
  readonly URL?: ValueLike;
  /** Type: text. */
  readonly viewport?: ValueLike;
  /** Type: number. Read by neato, fdp, sfdp, circo, twopi, nop. */
  readonly voro_margin?: ValueLike;
  /** Type: inches. */
  readonly wrap?: ValueLike;
  /** Type: text. */
  readonly xdotversion?: ValueLike;
}

/** The attributes of a node. Any other name is allowed too. */
export interface NodeAttributes extends AttributeValues {
  /** Type: number. Read by patchwork. */
  readonly area?: ValueLike;
  /** Type: text. */
  readonly class?: ValueLike;
  /** Type: colours. */
  readonly color?: ValueLike<ColorName>;
  /** Type: text. */
  readonly colorscheme?: ValueLike;
  /** Type: text. */
  readonly comment?: ValueLike;
  /** Type: number. */
  readonly distortion?: ValueLike;
  /** Type: colours. */
  readonly fillcolor?: ValueLike<ColorName>;
  /** Type: word. */
  readonly fixedsize?: ValueLike<"true" | "false" | "shape">;
  /** Type: colours. */
  readonly fontcolor?: ValueLike<ColorName>;
  /** Type: text. */
  readonly fontname?: ValueLike;
  /** Type: number. */
  readonly fontsize?: ValueLike;
  /** Type: integer. */
  readonly gradientangle?: ValueLike;
  /** Type: text. Read by dot, loom. */
  readonly group?: ValueLike;
  /** Type: inches. */
  readonly height?: ValueLike;
  /** Type: link. */
  readonly href?: ValueLike;
  /** Type: text. */
  readonly id?: ValueLike;
  /** Type: text. */
  readonly image?: ValueLike;
  /** Type: word. */
  readonly imagepos?: ValueLike<"tl" | "tc" | "tr" | "ml" | "mc" | "mr" | "bl" | "bc" | "br">;
  /** Type: word. */
  readonly imagescale?: ValueLike<"true" | "false" | "width" | "height" | "both">;
  /** Type: label. */
  readonly label?: ValueLike;
  /** Type: text. */
  readonly labelloc?: ValueLike<"t" | "c" | "b">;
  /** Type: text. */
  readonly layer?: ValueLike;
  /** Type: lengths. */
  readonly margin?: ValueLike;
  /** Type: boolean. */
  readonly nojustify?: ValueLike;
  /** Type: text. Read by dot, loom. */
  readonly ordering?: ValueLike<"in" | "out">;
  /** Type: text. */
  readonly orientation?: ValueLike;
  /** Type: colours. */
  readonly pencolor?: ValueLike<ColorName>;
  /** Type: number. */
  readonly penwidth?: ValueLike;
  /** Type: integer. */
  readonly peripheries?: ValueLike;
  /** Type: boolean. Read by neato, fdp. */
  readonly pin?: ValueLike;
  /** Type: position. */
  readonly pos?: ValueLike;
  /** Type: boolean. */
  readonly regular?: ValueLike;
  /** Type: text. Read by circo, twopi. */
  readonly root?: ValueLike;
  /** Type: integer. */
  readonly samplepoints?: ValueLike;
  /** Type: shape. */
  readonly shape?: ValueLike<ShapeName>;
  /** Type: text. */
  readonly shapefile?: ValueLike;
  /** Type: integer. */
  readonly sides?: ValueLike;
  /** Type: number. */
  readonly skew?: ValueLike;
  /** Type: integer. */
  readonly sortv?: ValueLike;
  /** Type: style. */
  readonly style?: ValueLike<StyleName>;
  /** Type: text. */
  readonly target?: ValueLike;
  /** Type: text. */
  readonly tooltip?: ValueLike;
  /** Type: link. */
  readonly URL?: ValueLike;
  /** Type: inches. */
  readonly width?: ValueLike;
  /** Type: inches. */
  readonly wrap?: ValueLike;
  /** Type: label. */
  readonly xlabel?: ValueLike;
}

/** The attributes of an edge. Any other name is allowed too. */
export interface EdgeAttributes extends AttributeValues {
  /** Type: arrow. */
  readonly arrowhead?: ValueLike<ArrowName>;
  /** Type: number. */
  readonly arrowsize?: ValueLike;
  /** Type: arrow. */
  readonly arrowtail?: ValueLike<ArrowName>;
  /** Type: text. */
  readonly class?: ValueLike;
  /** Type: colours. */
  readonly color?: ValueLike<ColorName>;
  /** Type: text. */
  readonly colorscheme?: ValueLike;
  /** Type: text. */
  readonly comment?: ValueLike;
  /** Type: boolean. Read by dot, loom. */
  readonly constraint?: ValueLike;
  /** Type: boolean. */
  readonly decorate?: ValueLike;
  /** Type: word. */
  readonly dir?: ValueLike<"forward" | "back" | "both" | "none">;
  /** Type: link. */
  readonly edgehref?: ValueLike;
  /** Type: text. */
  readonly edgetarget?: ValueLike;
  /** Type: text. */
  readonly edgetooltip?: ValueLike;
  /** Type: link. */
  readonly edgeURL?: ValueLike;
  /** Type: colours. */
  readonly fillcolor?: ValueLike<ColorName>;
  /** Type: colours. */
  readonly fontcolor?: ValueLike<ColorName>;
  /** Type: text. */
  readonly fontname?: ValueLike;
  /** Type: number. */
  readonly fontsize?: ValueLike;
  /** Type: boolean. */
  readonly headclip?: ValueLike;
  /** Type: link. */
  readonly headhref?: ValueLike;
  /** Type: label. */
  readonly headlabel?: ValueLike;
  /** Type: port. */
  readonly headport?: ValueLike<CompassPoint>;
  /** Type: text. */
  readonly headtarget?: ValueLike;
  /** Type: text. */
  readonly headtooltip?: ValueLike;
  /** Type: link. */
  readonly headURL?: ValueLike;
  /** Type: link. */
  readonly href?: ValueLike;
  /** Type: text. */
  readonly id?: ValueLike;
  /** Type: label. */
  readonly label?: ValueLike;
  /** Type: boolean. */
  readonly labelaligned?: ValueLike;
  /** Type: number. */
  readonly labelangle?: ValueLike;
  /** Type: number. */
  readonly labeldistance?: ValueLike;
  /** Type: boolean. Read by dot. */
  readonly labelfloat?: ValueLike;
  /** Type: colours. */
  readonly labelfontcolor?: ValueLike<ColorName>;
  /** Type: text. */
  readonly labelfontname?: ValueLike;
  /** Type: number. */
  readonly labelfontsize?: ValueLike;
  /** Type: link. */
  readonly labelhref?: ValueLike;
  /** Type: text. */
  readonly labeltarget?: ValueLike;
  /** Type: text. */
  readonly labeltooltip?: ValueLike;
  /** Type: link. */
  readonly labelURL?: ValueLike;
  /** Type: text. */
  readonly layer?: ValueLike;
  /** Type: inches. Read by neato, fdp. */
  readonly len?: ValueLike;
  /** Type: cluster. Read by dot, loom. */
  readonly lhead?: ValueLike;
  /** Type: cluster. Read by dot, loom. */
  readonly ltail?: ValueLike;
  /** Type: integer. Read by dot, loom. */
  readonly minlen?: ValueLike;
  /** Type: boolean. */
  readonly nojustify?: ValueLike;
  /** Type: colours. */
  readonly pencolor?: ValueLike<ColorName>;
  /** Type: number. */
  readonly penwidth?: ValueLike;
  /** Type: position. */
  readonly pos?: ValueLike;
  /** Type: number. */
  readonly radius?: ValueLike;
  /** Type: text. Read by dot, loom. */
  readonly samehead?: ValueLike;
  /** Type: text. Read by dot, loom. */
  readonly sametail?: ValueLike;
  /** Type: style. */
  readonly style?: ValueLike<StyleName>;
  /** Type: boolean. */
  readonly tailclip?: ValueLike;
  /** Type: link. */
  readonly tailhref?: ValueLike;
  /** Type: label. */
  readonly taillabel?: ValueLike;
  /** Type: port. */
  readonly tailport?: ValueLike<CompassPoint>;
  /** Type: text. */
  readonly tailtarget?: ValueLike;
  /** Type: text. */
  readonly tailtooltip?: ValueLike;
  /** Type: link. */
  readonly tailURL?: ValueLike;
  /** Type: text. */
  readonly target?: ValueLike;
  /** Type: text. */
  readonly tooltip?: ValueLike;
  /** Type: link. */
  readonly URL?: ValueLike;
  /** Type: number. */
  readonly weight?: ValueLike;
  /** Type: inches. */
  readonly wrap?: ValueLike;
  /** Type: label. */
  readonly xlabel?: ValueLike;
}

/** What an editor offers for a value of the type _arrow_. */
export type ArrowName =
  "normal" | "inv" | "invempty" | "crow" | "vee" | "tee" | "box" | "diamond" | "dot" | "curve"
  | "icurve" | "none" | "open" | "empty" | "odot" | "obox" | "odiamond" | "onormal";

/** What an editor offers for a value of the type _colours_. */
export type ColorName =
  "aliceblue" | "antiquewhite" | "aqua" | "aquamarine" | "azure" | "beige" | "bisque" | "black"
  | "blanchedalmond" | "blue" | "blueviolet" | "brown" | "burlywood" | "cadetblue" | "chartreuse"
  | "chocolate" | "coral" | "cornflowerblue" | "cornsilk" | "crimson" | "cyan" | "darkblue"
  | "darkcyan" | "darkgoldenrod" | "darkgray" | "darkgreen" | "darkgrey" | "darkkhaki"
  | "darkmagenta" | "darkolivegreen" | "darkorange" | "darkorchid" | "darkred" | "darksalmon"
  | "darkseagreen" | "darkslateblue" | "darkslategray" | "darkslategrey" | "darkturquoise"
  | "darkviolet" | "deeppink" | "deepskyblue" | "dimgray" | "dimgrey" | "dodgerblue" | "firebrick"
  | "floralwhite" | "forestgreen" | "fuchsia" | "gainsboro" | "ghostwhite" | "gold" | "goldenrod"
  | "gray" | "grey" | "green" | "greenyellow" | "honeydew" | "hotpink" | "indianred" | "indigo"
  | "ivory" | "khaki" | "lavender" | "lavenderblush" | "lawngreen" | "lemonchiffon" | "lightblue"
  | "lightcoral" | "lightcyan" | "lightgoldenrodyellow" | "lightgray" | "lightgreen" | "lightgrey"
  | "lightpink" | "lightsalmon" | "lightseagreen" | "lightskyblue" | "lightslategray"
  | "lightslategrey" | "lightsteelblue" | "lightyellow" | "lime" | "limegreen" | "linen"
  | "magenta" | "maroon" | "mediumaquamarine" | "mediumblue" | "mediumorchid" | "mediumpurple"
  | "mediumseagreen" | "mediumslateblue" | "mediumspringgreen" | "mediumturquoise"
  | "mediumvioletred" | "midnightblue" | "mintcream" | "mistyrose" | "moccasin" | "navajowhite"
  | "navy" | "oldlace" | "olive" | "olivedrab" | "orange" | "orangered" | "orchid"
  | "palegoldenrod" | "palegreen" | "paleturquoise" | "palevioletred" | "papayawhip" | "peachpuff"
  | "peru" | "pink" | "plum" | "powderblue" | "purple" | "red" | "rosybrown" | "royalblue"
  | "saddlebrown" | "salmon" | "sandybrown" | "seagreen" | "seashell" | "sienna" | "silver"
  | "skyblue" | "slateblue" | "slategray" | "slategrey" | "snow" | "springgreen" | "steelblue"
  | "tan" | "teal" | "thistle" | "tomato" | "turquoise" | "violet" | "wheat" | "white"
  | "whitesmoke" | "yellow" | "yellowgreen";

/** What an editor offers for a value of the type _port_. */
export type CompassPoint =
  "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw" | "c";

/** What an editor offers for a value of the type _shape_. */
export type ShapeName =
  "box" | "rect" | "rectangle" | "square" | "Msquare" | "none" | "plaintext" | "plain" | "ellipse"
  | "oval" | "egg" | "circle" | "doublecircle" | "Mcircle" | "polygon" | "triangle"
  | "invtriangle" | "diamond" | "Mdiamond" | "trapezium" | "invtrapezium" | "parallelogram"
  | "house" | "invhouse" | "pentagon" | "hexagon" | "septagon" | "octagon" | "doubleoctagon"
  | "tripleoctagon" | "star" | "cylinder" | "underline" | "note" | "tab" | "folder" | "box3d"
  | "component" | "promoter" | "cds" | "terminator" | "utr" | "insulator" | "ribosite" | "rnastab"
  | "proteasesite" | "proteinstab" | "primersite" | "restrictionsite" | "fivepoverhang"
  | "threepoverhang" | "noverhang" | "assembly" | "signature" | "rpromoter" | "lpromoter"
  | "rarrow" | "larrow" | "record" | "Mrecord" | "point";

/** What an editor offers for a value of the type _style_. */
export type StyleName =
  "solid" | "dashed" | "dotted" | "bold" | "invis" | "filled" | "rounded" | "diagonals"
  | "striped" | "wedged" | "radial" | "tapered";
