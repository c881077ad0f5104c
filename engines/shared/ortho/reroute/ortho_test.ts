import { assert, assertEquals } from "@std/assert";
import { Dice } from "../../../../conformance/generate/dice.ts";
import { layout, render } from "../../../../mod.ts";

const SLACK = 0.02;
const HEADINGS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] };

function generate(dice) {
  const nodes = dice.several(2, 8, (index) => {
    const shape = dice.pick(["box", "ellipse", "diamond", "record", "plain"]);
    const ports = ["record", "plain"].includes(shape) ? dice.several(1, 4, (i) => `p${i}`) : [];
    const rows = ports.map((port) => `<tr><td port="${port}">cell ${port}</td></tr>`).join("");
    const label = shape === "plain"
      ? `<<table>${rows}</table>>`
      : `"${ports.map((port) => `<${port}> ${port}`).join("|") || "node ".repeat(index % 3 + 1)}"`;
    return { name: `n${index}`, ports, statement: `n${index} [shape=${shape} label=${label}]` };
  });
  const end = () => {
    const { name, ports } = dice.pick(nodes);
    const port = ports.length > 0 && dice.chance(0.8) && dice.pick(ports);
    return [name, port, dice.chance(0.6) && dice.pick([..."nesw"])].filter(Boolean).join(":");
  };
  const edges = dice.several(1, 10, (index) => {
    const label = index === 0 || dice.chance(0.4) ? "word ".repeat(dice.between(1, 3)) + index : "";
    return `${end()} -> ${end()} [label="${label}" dir=${dice.pick(["forward", "both", "none"])}]`;
  });
  const settings = dice.chance(0.8)
    ? `rankdir=${dice.pick(["TB", "LR", "BT", "RL"])}`
    : `layout=${dice.pick(["neato", "fdp", "twopi"])} overlap=false sep="+30"`;
  const statements = [settings, ...nodes.map(({ statement }) => statement), ...edges];
  // With `penwidth=0`, ports lie exactly on the boxes that the layout reports.
  return `digraph {\nsplines=ortho\nnode [penwidth=0]\n${statements.join("\n")}\n}`;
}

/** How far apart two boxes are. Negative if they overlap. */
function gap(a, b) {
  return Math.max(
    Math.abs(a.x - b.x) - (a.width + b.width) / 2,
    Math.abs(a.y - b.y) - (a.height + b.height) / 2,
  );
}

function between(a, b) {
  const [width, height] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width, height };
}

/** From tip to tip. */
function pointsOf({ splines, arrowheads }) {
  const tips = (wanted) => arrowheads.filter(({ end }) => end === wanted).map(({ tip }) => tip);
  return [...tips("tail"), ...splines[0], ...tips("head")];
}

/** `points` start at the node, and may reach `depth` into a field or cell. */
function* endFaults(points, node, depth, port = "") {
  const parts = port.split(":");
  const target = node.ports.find(({ name }) => name === parts[0]) ?? node;
  const [tip] = points;
  const distance = gap(between(tip, tip), target);
  const heading = HEADINGS[parts.at(-1)];
  // Without a named side, an edge ends on the outline, which may be inside the node's box.
  if (distance > 1.5 || (target !== node && distance < -depth)) yield "misses its end";
  if (!heading) return;
  const [dx, dy] = heading;
  const wanted = { x: target.x + dx * target.width / 2, y: target.y + dy * target.height / 2 };
  if (Math.hypot(tip.x - wanted.x, tip.y - wanted.y) > 1.5) yield "misses its port";
  const next = points.find(({ x, y }) => Math.hypot(x - tip.x, y - tip.y) > SLACK);
  if (!next || (next.x - tip.x) * dx + (next.y - tip.y) * dy <= 0) yield "leaves by another side";
}

function faultsOf(source) {
  const faults = [];
  // Correct routes are left as Graphviz has them, and it clips only to within half a point.
  let depth = 0.5;
  const onWarning = ({ severity, code, message }) => {
    if (code === "ortho-route") depth = 2 * SLACK;
    if (severity === "warning") faults.push(message);
  };
  const { nodes, edges } = layout(source, { onWarning });
  const named = new Map(nodes.map((node) => [node.name, node]));
  const labels = edges.flatMap(({ label }) => label ?? []);
  for (const edge of edges) {
    const { tail, head, label, attributes } = edge;
    const note = (fault) => faults.push(`${tail} -> ${head} ${fault}`);
    const points = pointsOf(edge);
    const segments = points.slice(1).map((point, index) => between(points[index], point));
    const others = nodes.filter(({ name }) => name !== tail && name !== head);
    if (segments.some(({ width, height }) => width > 0 && height > 0)) note("slants");
    if (segments.some((s) => others.some((node) => gap(s, node) < 0))) note("crosses a node");
    endFaults(points, named.get(tail), depth, attributes.tailport).forEach(note);
    endFaults(points.toReversed(), named.get(head), depth, attributes.headport).forEach(note);
    if (!attributes.label) continue;
    if (!segments.some((segment) => gap(segment, label) < 4)) note("is far from its label");
    if ([...nodes, ...labels].some((box) => box !== label && gap(box, label) < -SLACK)) {
      note("has a label that covers something");
    }
  }
  return faults;
}

Deno.test("500 orthogonal graphs keep to the axes, their ports and their labels", () => {
  const failures = Array.from({ length: 500 }, (_, index) => generate(new Dice(9, index)))
    .map((source) => ({ source, faults: faultsOf(source) }))
    .filter(({ faults }) => faults.length > 0)
    .sort((a, b) => a.source.length - b.source.length);
  assertEquals({ count: failures.length, smallest: failures[0] }, {
    count: 0,
    smallest: undefined,
  });
});

Deno.test("edges leave their own table cells, on the side named", () => {
  const source = `digraph { splines=ortho rankdir=LR
    valve [shape=plain label=<<table><tr><td port="hot">hot</td></tr><tr><td>mixed</td></tr>
      <tr><td>drain</td></tr><tr><td port="cold">cold</td></tr></table>>]
    valve:hot:e -> tap; valve:cold:e -> tap }`;
  assertEquals(faultsOf(source), []);
});

Deno.test("parallel edges each carry their own label", () => {
  const source = `digraph { splines=ortho node [shape=box]
    mill -> shop [label="rye flour"] mill -> shop [label="wheat flour"]
    mill -> shop [label=bran] mill -> farm [label=husks] shop -> farm [label="stale bread"] }`;
  assertEquals(faultsOf(source), []);
});

Deno.test("routes that miss no port and no label stay as Graphviz has them", () => {
  for (const edges of ["a -> {b c d} b -> d -> a", "a:s -> b:n"]) {
    const source = `digraph { splines=ortho ${edges} }`;
    assertEquals(layout(source), layout(source, { exact: true }));
  }
});

Deno.test("a port that is walled in still gets its edge, with a warning", () => {
  const source = `digraph { splines=ortho nodesep=0.02 node [shape=box]
    { rank=same a -> b [style=invis] } a:e -> c }`;
  const warnings = [];
  const svg = render(source, { onWarning: ({ code }) => warnings.push(code) });
  assert(svg.includes("<title>a:e&#45;&gt;c</title>"));
  assert(warnings.includes("layout"));
});
