/** The option `previous`: a `Layout`, which may have been stored or changed since, as a memory. */

import { type Box, boxAround, type Point } from "../../core/math/geometry.ts";
import { DotError } from "../../core/model/diagnostics.ts";
import type { Memory, RememberedEdge } from "../../core/model/memory.ts";
import { hashPlaces, readFingerprint } from "../../render/layout/fingerprint.ts";
import type {
  Layout,
  LayoutBox,
  LayoutEdge,
  LayoutPoint,
  LayoutSize,
} from "../../render/layout/types.ts";

const VERSION = 1;
/** In points. Ranks and coordinates are 32-bit integers. */
const FARTHEST = 1e8;

export const NO_MEMORY: Memory = {
  page: { left: 0, bottom: 0, right: 0, top: 0 },
  title: undefined,
  attributes: {},
  nodes: /* @__PURE__ */ new Map(),
  clusters: /* @__PURE__ */ new Map(),
  edges: [],
  isIntact: false,
  debt: 0,
};

/** Only the nodes, with their names and boxes, must be there. */
export function memoryOf(layout: Partial<Layout>): Memory {
  const { version = VERSION, minX = 0, minY = 0, width = 0, height = 0, attributes } = layout;
  if (version !== VERSION) {
    refuse("previous", `has version ${version}, but this release reads only version ${VERSION}`);
  }
  const nodes = each(
    layout.nodes,
    "previous.nodes",
    (node, at) =>
      [nameOf(node.name, `${at}.name`), {
        box: boxOf(node, at),
        externalLabel: labelOf(node.externalLabel, `${at}.externalLabel`),
        attributes: node.attributes ?? {},
      }] as const,
  );
  const clusters = each(
    layout.clusters ?? [],
    "previous.clusters",
    (cluster, at) =>
      [nameOf(cluster.name, `${at}.name`), {
        box: boxOf(cluster, at),
        title: labelOf(cluster.label, `${at}.label`),
        nodes: Array.isArray(cluster.nodes) ? cluster.nodes : [],
        attributes: cluster.attributes ?? {},
      }] as const,
  );
  const { places, debt = 0 } = readFingerprint(layout.fingerprint);
  return {
    page: boxOf({ x: minX + width / 2, y: minY + height / 2, width, height }, "previous"),
    title: labelOf(layout.label, "previous.label"),
    attributes: attributes ?? {},
    nodes: new Map(nodes),
    clusters: new Map(clusters),
    edges: each(layout.edges ?? [], "previous.edges", edgeOf),
    isIntact: places === hashPlaces(layout.nodes!),
    debt,
  };
}

function edgeOf(edge: LayoutEdge, at: string): RememberedEdge {
  const roles = ["label", "externalLabel", "headLabel", "tailLabel"] as const;
  return {
    tail: nameOf(edge.tail, `${at}.tail`),
    head: nameOf(edge.head, `${at}.head`),
    key: edge.key ?? undefined,
    attributes: edge.attributes ?? {},
    splines: each(edge.splines ?? [], `${at}.splines`, (points, at) => {
      if (points.length % 3 !== 1 || points.length < 4) refuse(at, "must have 3n + 1 points");
      return each(points, at, pointOf);
    }),
    arrowheads: each(edge.arrowheads ?? [], `${at}.arrowheads`, ({ end, base, tip }, at) => (
      { end, base: pointOf(base, `${at}.base`), tip: pointOf(tip, `${at}.tip`) }
    )),
    labels: roles.map((role) => labelOf(edge[role], `${at}.${role}`)),
  };
}

function each<Item, Result>(
  items: readonly Item[] | undefined,
  at: string,
  read: (item: Item, at: string) => Result,
): Result[] {
  if (!Array.isArray(items)) refuse(at, "must be a list, as in the result of layout()");
  return items.map((item, index) =>
    item ? read(item, `${at}[${index}]`) : refuse(`${at}[${index}]`, "must be an object")
  );
}

function nameOf(name: unknown, at: string): string {
  return typeof name === "string" ? name : refuse(at, "must be a string");
}

/** With y pointing up. */
export function pointOf(point: LayoutPoint, at: string): Point {
  return { x: lengthOf(point, "x", at, -FARTHEST), y: -lengthOf(point, "y", at, -FARTHEST) };
}

export function sizeOf(size: LayoutSize, at: string): LayoutSize {
  return { width: lengthOf(size, "width", at, 0), height: lengthOf(size, "height", at, 0) };
}

function boxOf(box: LayoutBox, at: string): Box {
  return boxAround(pointOf(box, at), sizeOf(box, at));
}

function labelOf(label: LayoutBox | null | undefined, at: string): Box | undefined {
  return label ? boxOf(label, at) : undefined;
}

function lengthOf(
  owner: Partial<LayoutBox>,
  name: keyof LayoutBox,
  at: string,
  least: number,
): number {
  const length = owner?.[name];
  if (typeof length === "number" && length >= least && length <= FARTHEST) return length;
  refuse(`${at}.${name}`, `must be a number from ${least} to ${FARTHEST}, not ${length}`);
}

function refuse(what: string, cause: string): never {
  throw new DotError("option", `${what} ${cause}`);
}
