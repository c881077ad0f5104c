import { assertEquals } from "@std/assert";
import { box } from "../../../../core/math/geometry.ts";
import { routeInPolygon, routeThroughCorridor } from "./mod.ts";

// The expected numbers are those of Graphviz 14.1.2, to the last bit.

const pairs = (points) => points.map(({ x, y }) => [x, y]);

Deno.test("a spline bends round a corner", () => {
  const boxes = [
    box(-20, 890, 0, 900),
    box(-20, 850, 10, 890),
    box(0, 820, 40, 850),
    box(-30, 780, 10, 820),
  ];
  const start = { point: { x: -10, y: 910 }, angle: undefined };
  const end = { point: { x: 0, y: 790 }, angle: undefined };
  assertEquals(pairs(routeThroughCorridor(boxes, start, end, "spline")), [
    [-10, 900],
    [-10, 900],
    [-2.2330899414882643, 872.5520188946978],
    [0, 850],
    [2.6276698124437914, 823.4631112888515],
    [0, 790],
    [0, 790],
  ]);
  assertEquals(boxes.map(({ left, right }) => [left, right]), [
    [-10, -7.424740511915851],
    [-7.12312990314862, 0],
    [0, 1.1673012568373349],
    [0, 1.1547377105465881],
  ]);
});

Deno.test("a spline leaves and arrives at the given angles, upward", () => {
  const boxes = [
    box(-10, -900, 30, -870),
    box(20, -870, 70, -840),
    box(30, -840, 80, -800),
    box(50, -800, 110, -790),
  ];
  const start = { point: { x: 0, y: -880 }, angle: 2.356194490192345 };
  const end = { point: { x: 50, y: -800 }, angle: -0.7853981633974483 };
  assertEquals(pairs(routeThroughCorridor(boxes, start, end, "spline")), [
    [0, -880],
    [-7.027283689263065, -872.9727163107369],
    [13.182165804780258, -877.2306686402612],
    [20, -870],
    [43.22070653784438, -845.3732300082006],
    [73.93406580948668, -823.9340658094867],
    [50, -800],
  ]);
  assertEquals(boxes.map(({ left, right }) => [left, right]), [
    [-1.4609188464223866, 20],
    [20, 47.48435617748094],
    [48.896260124866835, 58.67509587026156],
    [50, 50],
  ]);
});

Deno.test("a polyline is the shortest path", () => {
  const boxes = [
    box(0, 892, 8, 900),
    box(-4, 876, 16, 892),
    box(0, 864, 12, 876),
    box(8, 848, 20, 864),
  ];
  const start = { point: { x: 0, y: 896 }, angle: undefined };
  const end = { point: { x: 8, y: 852 }, angle: undefined };
  assertEquals(pairs(routeThroughCorridor(boxes, start, end, "polyline")), [
    [0, 896],
    [0, 896],
    [8, 864],
    [8, 864],
    [8, 864],
    [8, 852],
    [8, 852],
  ]);
  assertEquals(boxes.map(({ left, right }) => [left, right]), [
    [0, 0.8320000000000002],
    [1.03275, 4.89325],
    [5.183999999999999, 8],
    [8, 8],
  ]);
});

Deno.test("boxes that do not touch are joined", () => {
  const boxes = [
    box(-30, 890, 10, 900),
    box(-10, 860, 10, 890),
    box(-10, 830, 40, 870),
    box(-30, 790, 20, 820),
  ];
  const start = { point: { x: 0, y: 910 }, angle: 0 };
  const end = { point: { x: -30, y: 800 }, angle: undefined };
  assertEquals(pairs(routeThroughCorridor(boxes, start, end, "spline")), [
    [0, 900],
    [17.916128329552333, 900],
    [-2.128523108830045, 836.0943314826296],
    [-10, 820],
    [-15.52299354495246, 808.7074700062192],
    [-30, 800],
    [-30, 800],
  ]);
  assertEquals(boxes.map(({ left, right }) => [left, right]), [
    [0, 6.899150268563713],
    [3.453240753543202, 7.228721725763701],
    [-10, 2.783907657288709],
    [-30, -10],
  ]);
});

Deno.test("a box without height is dropped", () => {
  const boxes = [box(10, 850, 30, 860), box(0, 830, 40, 860), box(30, 820, 70, 820)];
  const start = { point: { x: 40, y: 870 }, angle: -1.5707963267948966 };
  const end = { point: { x: 30, y: 830 }, angle: undefined };
  assertEquals(pairs(routeThroughCorridor(boxes, start, end, "spline")), [
    [30, 860],
    [30, 846.6666666666666],
    [30, 830],
    [30, 830],
  ]);
  assertEquals(boxes.map(({ left, right }) => [left, right]), [[30, 30], [30, 30], [30, 30]]);
});

Deno.test("a route in a polygon stays inside, and needs both ends inside", () => {
  const polygon = [[9, 0], [2, -3], [-4, -7], [-6, 0], [-7, 12], [3, 5]].map(([x, y]) => ({
    x,
    y,
  }));
  const start = { x: 8.1, y: 0 };
  const end = { x: -3.8, y: -6.6499999999999995 };
  assertEquals(pairs(routeInPolygon(polygon, start, end, "spline")), [
    [8.1, 0],
    [8.1, 0],
    [4.637684796507175, -1.526731474291668],
    [2, -3],
    [-0.6590745650485017, -4.485215697260388],
    [-3.8, -6.6499999999999995],
    [-3.8, -6.6499999999999995],
  ]);
  assertEquals(routeInPolygon(polygon, start, { x: 1e4, y: 0 }, "spline"), undefined);
});

Deno.test("a box that is inside out gives no route", () => {
  const end = { point: { x: 1, y: 1 }, angle: undefined };
  assertEquals(routeThroughCorridor([box(5, 0, 0, 5)], end, end, "spline"), undefined);
});
