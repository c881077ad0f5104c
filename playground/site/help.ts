/** A line of help for each attribute that the editor offers. A test holds it to the catalogue. */

const LINES = `
_background: Shapes to draw behind the graph, as xdot operations.
area: How much of the treemap it takes, relative to the others.
arrowhead: The shape at the head of the edge.
arrowsize: A factor for the size of the arrowheads.
arrowtail: The shape at the tail of the edge. It needs dir=back or dir=both.
aspect: How many times as wide as high the picture should be.
beautify: Spreads the leaves evenly round their neighbour.
bgcolor: The colour of the background. Two colours, as "red:blue", make a gradient.
center: Centres the drawing on its page.
charset: The encoding of the file.
class: CSS classes for its element in SVG.
cluster: Makes a subgraph a cluster, whatever its name.
clusterrank: With none or global, clusters are laid out as plain subgraphs.
color: The colour of outlines and edges, and of the fill if there is no fillcolor.
colorscheme: The palette that names and numbers of colours refer to, such as blues9.
comment: Text that is copied to the output as a comment.
compact: Keeps the cluster on as few ranks as it can. It needs newrank.
compound: Lets lhead and ltail end an edge at a cluster.
concentrate: Merges edges where they run side by side.
constraint: With false, the edge has no say in the ranks.
coords: A fixed box for the cluster, as two corners.
Damping: How much of each move is made under mode=KK. Lower is slower and steadier.
decorate: Joins the label to its edge by a line.
defaultdist: The distance between nodes that no path joins.
dim: How many dimensions the layout is made in.
dimen: How many dimensions the output has.
dir: Which ends of the edge have arrowheads.
diredgeconstraints: Makes edges point down, under mode=ipsep.
distortion: Widens the top of a polygon, or its bottom if negative.
dpi resolution: Pixels to an inch. Raise it for a sharper PNG.
edgehref edgeURL: The link of the edge's line, apart from its labels.
edgetarget: The window that the link of the edge's line opens in.
edgetooltip: The tooltip of the edge's line, apart from its labels.
epsilon: The layout stops once it improves by less than this.
esep: The room that routed edges leave round nodes.
fillcolor: The colour inside. A node or cluster needs style=filled.
fixedsize: Keeps to width and height, whatever the label needs.
fontcolor: The colour of the text.
fontname: The font of the text, such as Helvetica.
fontnames: How the names of standard fonts are written in SVG.
fontsize: The size of the text, in points.
forcelabels: Places every xlabel, even where it covers something.
gradientangle: The direction of a gradient, in degrees.
group: Nodes of one group are kept in a straight line.
headclip: With false, the edge runs to the centre of its head.
headhref headURL: The link of the label at the head.
headlabel: Text beside the head of the edge.
headport: The field, cell or side of the head that the edge meets.
headtarget: The window that the link of the head's label opens in.
headtooltip: The tooltip of the label at the head.
height: The least height, in inches.
href URL: The address that it links to, in SVG and image maps.
id: The id of its element in SVG and image maps.
image: The name of a picture to show in the node.
imagepath: The folders in which to look for images.
imagepos: Where the image stands in a node that is larger.
imagescale: How the image is stretched to fill the node.
inputscale: How many units of pos make an inch.
inset: The margin within a cluster's tile.
K: The length that the springs tend to, in inches.
keeporder: Keeps nodes in the order in which they were written.
label: The text to show: a string, or an HTML-like label in angle brackets.
label_scheme: How nodes that stand for labels of edges are placed.
labelaligned: Makes the label follow its edge.
labelangle: The angle between the edge and the labels at its ends, in degrees.
labeldistance: A factor for how far the labels at the ends stand from them.
labelfloat: Gives the label no room of its own, so it may cover edges.
labelfontcolor: The colour of the labels at the ends.
labelfontname: The font of the labels at the ends.
labelfontsize: The size of the labels at the ends, in points.
labelhref labelURL: The link of the edge's label.
labeljust: Puts the title at the left, in the centre or at the right.
labelloc: Puts the label at the top, in the centre or at the bottom.
labeltarget: The window that the link of the edge's label opens in.
labeltooltip: The tooltip of the edge's label.
landscape: Turns the picture by a quarter.
layer: The layers that it is drawn on.
layerlistsep: The characters that part the items of a list of layers.
layers: The names of the layers, parted by colons.
layerselect: The layers to draw.
layersep: The characters that part the names of layers.
layout: The engine that lays the graph out.
len: The length that the edge tends to, in inches.
levels: The most times that the graph is made coarser.
levelsgap: The least gap between levels, under mode=hier.
lhead: The cluster at whose border the edge ends. It needs compound=true.
linelength: How long the lines of DOT output may be.
ltail: The cluster at whose border the edge starts. It needs compound=true.
margin: The room round a node's label or the page, in inches, or within a cluster, in points.
maxiter: The most rounds that the layout may take.
mclimit: A factor for the effort spent on crossings.
mindist: The least distance between nodes, in inches.
minlen: The fewest ranks that the edge spans.
mode: The method that places the nodes.
model: How the wanted distances between nodes are found.
newrank: Ranks all nodes at once, so that rank sets can reach across clusters.
nodesep: The least gap between neighbours on a rank, in inches.
nojustify: Aligns lines within the text's own width, not the shape's.
normalize: Turns the layout so that the first edge has this angle.
notranslate: Leaves the layout where it is, and does not move it to the origin.
nslimit: Bounds the effort spent on placing nodes along their ranks.
nslimit1: Bounds the effort spent on choosing ranks.
oneblock: Puts all nodes on one circle.
ordering: Keeps a node's outgoing or incoming edges in the order written.
orientation: Turns a node's shape, in degrees. On a graph, landscape turns the picture.
outputorder: Whether nodes or edges are painted first.
overlap: How nodes that overlap are moved apart. With true they stay.
overlap_scaling: How the layout is scaled before overlap=prism.
overlap_shrink: Draws the layout together after overlap=prism.
pack: Lays out unconnected parts one by one, and packs them. A number is their margin.
packmode: How closely, or in what grid, unconnected parts are packed.
pad: The room round the drawing, in inches.
page: The size of a page of PostScript, in inches.
pagedir: The order of the pages, such as BL.
pencolor: The colour of a cluster's or a table's border.
penwidth: The width of lines, in points.
peripheries: How many outlines it has.
pin: Keeps the node at its pos.
pos: A node's place, as "x,y", or an edge's curve. End it with ! to pin a node.
quadtree: How the forces of distant nodes are summed.
quantum: Rounds the sizes of labels up to a multiple of this, in inches.
radius: Rounds the corners of a right-angled edge, in points.
rank: Puts the subgraph's nodes on one rank, or on the first or last.
rankdir: The direction in which the ranks follow each other.
ranksep: The gap between ranks or rings, in inches.
ratio: The picture's height over its width, or how it fills size.
regular: Makes a polygon as wide as it is high.
remincross: Reduces crossings once more after the clusters are in place.
repulsiveforce: How strongly nodes push each other away.
root: The node at the centre.
rotate: With 90, turns the picture by a quarter.
rotation: Turns the layout, in degrees.
samehead: Edges with the same value meet their head at one point.
sametail: Edges with the same value leave their tail at one point.
samplepoints: How many corners stand for an ellipse, in image maps and overlap removal.
scale: A factor for the distances between nodes.
searchsize: How many candidates each step of the ranking looks at.
sep: The room that overlap removal leaves round nodes.
shape: The outline of the node.
shapefile: The name of a picture to use as the node's shape.
sides: How many sides shape=polygon has.
size: The most that the picture may measure, as "width,height" in inches.
skew: Leans a polygon to the right, or to the left if negative.
smoothing: A last step that evens out the distances.
sortv: Its place in the order of a packmode of array_u.
splines: How edges are drawn.
start: The seed of the first random places, or another way to start.
style: How lines and fills look. Join several with commas, in quotes.
stylesheet: The address of a CSS file for the SVG.
T0: How far nodes may move in the first round.
tailclip: With false, the edge runs from the centre of its tail.
tailhref tailURL: The link of the label at the tail.
taillabel: Text beside the tail of the edge.
tailport: The field, cell or side of the tail that the edge leaves.
tailtarget: The window that the link of the tail's label opens in.
tailtooltip: The tooltip of the label at the tail.
target: The window that its link opens in.
TBbalance: Moves nodes that are free to the first or the last rank that they can have.
tooltip: The text that shows under the pointer.
viewport: Shows a part of the drawing, as "width,height,zoom,x,y".
voro_margin: The room round the layout under overlap=voronoi, as a fraction.
weight: How much it matters that the edge is short and straight.
width: The least width, in inches.
wrap: Breaks the label into lines no wider than this, in inches.
xdotversion: The version of the xdot format to write.
xlabel: Text that stands outside, wherever there is room.`;

/** By the attribute's name. Synonyms share a line. */
export function helpLines(): Map<string, string> {
  return new Map(
    [...LINES.matchAll(/^(.+?): (.+)$/gm)]
      .flatMap(([, names, help]) => names.split(" ").map((name) => [name, help] as const)),
  );
}
