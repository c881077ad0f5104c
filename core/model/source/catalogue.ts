/** Graphviz's attributes, and dotloom's own. Serves `check` and `docs/reference/attributes.md`. */

export interface CatalogueEntry {
  readonly name: string;
  /** `G` for the root graph, `S` for subgraphs, `C` for clusters, `N` for nodes, `E` for edges. */
  readonly objects: string;
  /** Its type, or the words that it can be. */
  readonly values: { readonly type: string } | { readonly words: readonly string[] };
  /** The engines that read it, unless all do. */
  readonly engines: readonly string[] | undefined;
  /** Why it has no effect, if it has none. */
  readonly unsupported: string | undefined;
}

const FREE = "neato fdp sfdp circo twopi nop";
const SPRINGS = "neato fdp sfdp";

/**
 * A line is a name, its objects, and a type or words parted by `|`. Lines are grouped by the
 * engines that read them.
 */
function linesByEngines(): Readonly<Record<string, string>> {
  return {
    "": `
      _background G xdot; _draw_ GCNE output; _hdraw_ E output; _hldraw_ E output;
      _ldraw_ GCNE output; _tdraw_ E output; _tldraw_ E output; arrowhead E arrow;
      arrowsize E number; arrowtail E arrow; bb GC output; bgcolor GC colours; center G boolean;
      charset G text; class GCNE text; cluster SC boolean; color CNE colours; colorscheme GCNE text;
      comment GCNE text; concentrate G boolean; decorate E boolean; dir E forward|back|both|none;
      distortion N number; dpi G number; edgehref E link; edgetarget E text; edgetooltip E text;
      edgeURL E link; fillcolor CNE colours; fixedsize N true|false|shape; fontcolor GCNE colours;
      fontname GCNE text; fontnames G svg|ps|gd|hd; fontpath G text; fontsize GCNE number;
      forcelabels G boolean; gradientangle GCN integer; head_lp E output; headclip E boolean;
      headhref E link; headlabel E label; headport E port; headtarget E text; headtooltip E text;
      headURL E link; height N inches; href GCNE link; id GCNE text; image N text; imagepath G text;
      imagepos N tl|tc|tr|ml|mc|mr|bl|bc|br; imagescale N true|false|width|height|both;
      label GCNE label; labelaligned E boolean; labelangle E number; labeldistance E number;
      labelfontcolor E colours; labelfontname E text; labelfontsize E number; labelhref E link;
      labeljust GC text; labelloc GCN text; labeltarget E text; labeltooltip E text;
      labelURL E link; landscape G boolean; layer CNE text; layerlistsep G text; layers G text;
      layerselect G text; layersep G text; layout G engine; lheight GC output; linelength G integer;
      lp GCE output; lwidth GC output; margin GCN lengths; nodesep G inches; nojustify GCNE boolean;
      orientation GN text; outputorder G breadthfirst|nodesfirst|edgesfirst; pack GC text;
      packmode GC text; pad G lengths; page G lengths; pagedir G text; pencolor CNE colours;
      penwidth CNE number; peripheries CN integer; pos NE position; quantum G inches;
      radius E number; ratio G text; rects N output; regular N boolean; resolution G number;
      rotate G integer; samplepoints N integer; shape N shape; shapefile N text;
      showboxes GNE integer; sides N integer; size G lengths; skew N number; sortv GCN integer;
      splines G text; style GCNE style; stylesheet G link; tail_lp E output; tailclip E boolean;
      tailhref E link; taillabel E label; tailport E port; tailtarget E text; tailtooltip E text;
      tailURL E link; target GCNE text; tooltip GCNE text; truecolor G boolean; URL GCNE link;
      vertices N output; viewport G text; weight E number; width N inches; wrap GCNE inches;
      xdotversion G text; xlabel NE label; xlp NE output; z N number`,
    "dot loom": `
      clusterrank G local|global|none; compound G boolean; constraint E boolean; group N text;
      lhead E cluster; ltail E cluster; minlen E integer; nslimit G number; nslimit1 G number;
      ordering GN text; rank S same|min|source|max|sink; rankdir G TB|LR|BT|RL; samehead E text;
      sametail E text; searchsize G integer`,
    "dot": `
      compact C boolean; labelfloat E boolean; mclimit G number; newrank G boolean;
      phase G integer; remincross G boolean; TBbalance G min|max`,
    "loom": "aspect G number; keeporder GC boolean",
    "dot loom twopi": "ranksep G text",
    "neato": `
      Damping G number; defaultdist G number; diredgeconstraints G text; epsilon G number;
      levelsgap G number; mode G text; model G shortpath|circuit|subset|mds; mosek G boolean`,
    "neato nop": "notranslate G boolean",
    "neato fdp": "inputscale G number; len E inches; maxiter G integer; pin N boolean",
    "fdp": "coords C text; T0 G number",
    "fdp sfdp": "K GC inches",
    "sfdp": `
      beautify G boolean; label_scheme G integer; levels G integer; quadtree G text;
      repulsiveforce G number; rotation G number; smoothing G text`,
    [SPRINGS]: "dim G integer; dimen G integer; start G text",
    [FREE]: `
      normalize G text; overlap G text; overlap_scaling G number; overlap_shrink G boolean;
      scale G lengths; voro_margin G number`,
    [`${FREE} osage`]: "esep G lengths; sep G lengths",
    "circo twopi": "root GN text",
    "circo": "mindist G inches; oneblock G boolean",
    "patchwork": "area CN number; inset GC number",
  };
}

const UNSUPPORTED: Readonly<Record<string, string>> = {
  fontpath: "text is measured from built-in tables",
  mosek: "it names a commercial solver",
  phase: "it is for debugging Graphviz",
  showboxes: "it is for debugging Graphviz's PostScript",
  truecolor: "it is for Graphviz's bitmap formats",
  z: "it is for VRML",
};

/** By name. */
export function readCatalogue(): Map<string, CatalogueEntry> {
  const entries = Object.entries(linesByEngines()).flatMap(([engines, lines]) =>
    lines.split(";").map((line): CatalogueEntry => {
      const [name, objects, values] = line.trim().split(" ");
      return {
        name,
        objects,
        values: values.includes("|") ? { words: values.split("|") } : { type: values },
        engines: engines ? engines.split(" ") : undefined,
        unsupported: UNSUPPORTED[name],
      };
    })
  );
  return new Map(entries.map((entry) => [entry.name, entry]));
}
