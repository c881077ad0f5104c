/**
 * The phases that layered engines are assembled from. Gansner, Koutsofios, North and Vo, "A
 * Technique for Drawing Directed Graphs", IEEE Transactions on Software Engineering 19(3), 1993.
 *
 *     Problem ─rank/─▶ Ranking ─split/, order/─▶ LayeredGraph ─position/─▶ Coordinates ─route/─▶
 *
 * No phase changes what it is given. Routing alone writes to the `Drawing`, whose edges it fills in.
 */

export type { Accidents } from "./accidents.ts";
export { arrange, draw, type Phases, type Piece } from "./arrange.ts";
export type { LayeredGraph } from "./graph.ts";
export { gatherClusters } from "./order/gather.ts";
export { orderByCluster } from "./order/mod.ts";
export type { Coordinates } from "./position/coordinates.ts";
export { positionVertices } from "./position/mod.ts";
export { type Problem, stateProblem } from "./problem.ts";
export { rankByCluster } from "./rank/by_cluster.ts";
export { rankAcrossClusters, rankGlobally } from "./rank/global.ts";
export type { Ranking } from "./rank/ranking.ts";
export { routeEdges } from "./route/mod.ts";
export { readSettings, type Settings } from "./settings.ts";
export { splitLongEdges } from "./split/mod.ts";
