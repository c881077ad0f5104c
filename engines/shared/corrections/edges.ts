/** The correction `edge-through-node`: finds edges that run through a node, and reroutes them. */

import type { DrawnEdge, Spline } from "../../../core/model/drawn/drawing.ts";
import { describeEdge } from "../../../core/model/source/source_graph.ts";
import { isVisible } from "../../../core/shapes/style.ts";
import { growToSpline } from "../routing/attach.ts";
import { detour } from "./detour.ts";
import { crossesOwnNode, reroutedLoop } from "./loops.ts";
import type { Scene } from "./scene.ts";
import { searchBudget } from "./search_budget.ts";

/** Returns the edges that it changed. Nodes stay where they are. */
export function correctEdges(scene: Scene): Set<DrawnEdge> {
  const { drawing, context: { corrections }, given } = scene;
  const rerouted = new Set<DrawnEdge>();
  if (!corrections.allows("edge-through-node")) return rerouted;
  // With `splines=line` or `curved`, the graph asks for edges that ignore other nodes.
  const avoidsNodes = drawing.edgeStyle !== "line" && drawing.edgeStyle !== "curved";
  const hasBudget = searchBudget(scene.context, "some edges may still run through nodes");
  for (const edge of drawing.edges) {
    if (!hasBudget()) break;
    if (!(avoidsNodes || edge.tail === edge.head) || given?.has(edge)) continue;
    for (let index = 0; index < edge.splines.length; index++) {
      const better = betterRoute(scene, edge, edge.splines[index], avoidsNodes);
      if (!better) continue;
      edge.splines[index] = { ...edge.splines[index], ...better };
      growToSpline(drawing.box, better.points);
      rerouted.add(edge);
      const message = `${
        describeEdge(edge.source, drawing.graph)
      } runs through a node, so it is rerouted`;
      corrections.report("edge-through-node", message, edge.source.place);
    }
  }
  return rerouted;
}

/** Returns nothing if the spline crosses no node, or if there is no way around. */
function betterRoute(
  scene: Scene,
  edge: DrawnEdge,
  spline: Spline,
  avoidsNodes: boolean,
): Spline | undefined {
  const { tail, head, source } = edge;
  // The orthogonal router corrects its own routes. Only the straight lines that it falls back on
  // when nodes touch are rerouted here.
  if (scene.drawing.edgeStyle === "ortho" && isOrthogonal(spline)) return undefined;
  const isWrong = (tail === head && crossesOwnNode(scene, edge, spline)) ||
    (avoidsNodes &&
      scene.crossedBy(spline.points, ({ node }) => node !== tail && node !== head).length > 0);
  if (!isWrong || !isVisible(source.attributes)) return undefined;
  return tail === head ? reroutedLoop(scene, edge, avoidsNodes) : detour(scene, edge, spline);
}

function isOrthogonal({ points }: Spline): boolean {
  return points.slice(1).every(({ x, y }, before) =>
    Math.abs(x - points[before].x) < 0.01 || Math.abs(y - points[before].y) < 0.01
  );
}
