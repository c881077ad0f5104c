import { assertEquals } from "@std/assert";
import { Side } from "../../model/drawn/shape.ts";
import { recordExit, settlePort } from "../mod.ts";
import { sized } from "../testing.ts";

Deno.test("a compass point is turned into the rank frame", () => {
  const expected = {
    TB: [0, 18, Math.PI / 2, Side.top],
    BT: [0, -18, -Math.PI / 2, Side.bottom],
    LR: [18, 0, 0, Side.right],
    RL: [18, 0, 0, Side.right],
  };
  for (const [direction, values] of Object.entries(expected)) {
    const { offset, angle, sides } =
      sized(`rankdir=${direction}; a [shape=box]; a:n -> b`).edges[0].tailPort;
    assertEquals([offset.x + 0, offset.y + 0, angle, sides], values, direction);
  }
});

Deno.test("a field without a compass point takes its exposed side nearest the other end", () => {
  const [{ tail, tailPort }] = sized('a [shape=record, label="<l> a | b"]; a:l -> b').edges;
  const sideFacing = (x, y) => settlePort(tailPort, tail, { x: 0, y: 0 }, { x, y }, "TB").sides;
  assertEquals([sideFacing(0, -99), sideFacing(-99, 0), sideFacing(99, 1)], [
    Side.bottom,
    Side.left,
    Side.top,
  ]);
});

Deno.test("the way out of a record is the whole height of the port's column", () => {
  const [{ tail, tailPort }] = sized('a [shape=record, label="<l> a | a"]; a:l -> b').edges;
  const { left, bottom, top } = recordExit(tail, { x: 100, y: 50 }, tailPort, "TB");
  assertEquals([left, bottom, top], [73, 31.5, 68.5]);
});

Deno.test("an unknown port is warned about, and leaves the edge clipped to the node", () => {
  const { edges: [{ headPort }], warnings } = sized("a -> b:gone");
  assertEquals([headPort.defined, headPort.clip], [false, true]);
  assertEquals(warnings, ['node "b" has no port "gone", so the edge aims at the centre']);
});

Deno.test("an unknown compass point of a field is warned about", () => {
  const { warnings } = sized('a [shape=record, label="<l> a | b"]; a:l:zenith -> b');
  assertEquals(warnings, [
    'node "a" has no compass point "zenith", so the edge aims at the centre',
  ]);
});
