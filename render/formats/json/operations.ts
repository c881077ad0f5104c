/** xdot's drawing operations as JSON objects. */

import type { GradientColor, Operation } from "../../../core/model/values/xdot_operations.ts";
import { padded } from "../numbers.ts";
import { array, indentation, object, string } from "./syntax.ts";

/** The value of a member at `depth`. It starts on a line of its own. */
export function operationList(operations: readonly Operation[], depth: number): string {
  const items = operations.map((operation) => object(members(operation, depth + 2), depth + 1));
  return "\n" + indentation(depth) + array(items, depth);
}

function members(operation: Operation, depth: number): string[] {
  // Graphviz's JSON has the two codes for curves the other way round, and says nothing of images.
  const { code } = operation;
  const op = `"op": "${code === "b" ? "B" : code === "B" ? "b" : code}"`;
  switch (operation.code) {
    case "E":
    case "e": {
      const { center, radii } = operation;
      return [op, `"rect": ${numbers([center.x, center.y, radii.width, radii.height])}`];
    }
    case "C":
    case "c": {
      const { color } = operation;
      if (typeof color !== "string") return [op, ...gradientMembers(color, depth)];
      return [op, `"grad": "none"`, `"color": ${string(color)}`];
    }
    case "T":
      return [
        op,
        `"pt": ${numbers([operation.baseline.x, operation.baseline.y])}`,
        `"align": "${operation.justification[0]}"`,
        `"width": ${padded(operation.width, 3)}`,
        `"text": ${string(operation.text)}`,
      ];
    case "F":
      return [op, `"size": ${padded(operation.size, 3)}`, `"face": ${string(operation.name)}`];
    case "S":
      return [op, `"style": ${string(operation.style)}`];
    case "t":
      return [op, `"fontchar": ${operation.flags}`];
    case "I":
      return [];
    default:
      return [op, `"points": [${operation.points.map(({ x, y }) => numbers([x, y])).join(",")}]`];
  }
}

function gradientMembers({ radial, from, to, stops }: GradientColor, depth: number): string[] {
  const list = stops.map(({ offset, color }) =>
    `{"frac": ${padded(offset, 3)}, "color": ${string(color)}}`
  );
  return [
    `"grad": "${radial ? "radial" : "linear"}"`,
    `${indentation(depth)}"p0": ${numbers(from)}`,
    `"p1": ${numbers(to)}`,
    `"stops": [${list.join(",")}]`,
  ];
}

function numbers(values: readonly number[]): string {
  return `[${values.map((value) => padded(value, 3)).join(",")}]`;
}
