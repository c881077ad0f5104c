import { assertEquals } from "@std/assert";
import { squarify } from "./squarify.ts";

Deno.test("the paper's example gets the paper's rows", () => {
  const tiles = squarify([6, 6, 4, 3, 2, 2, 1], { x: 3, y: 2, width: 6, height: 4 });
  assertEquals(tiles.map(({ width, height }) => `${width.toFixed(2)} ${height.toFixed(2)}`), [
    "3.00 2.00",
    "3.00 2.00",
    "1.71 2.33",
    "1.29 2.33",
    "1.20 1.67",
    "1.20 1.67",
    "0.60 1.67",
  ]);
});
