/** The application's state, and how each action changes it. It knows nothing of React. */

import { type Graph, type Layout, layout, type LayoutPoint, type LayoutSize, parse } from "dotloom";

export interface Diagram {
  readonly graph: Graph;
  /** Of the components, as the page has measured them. */
  readonly sizes: Readonly<Record<string, LayoutSize>>;
  /** Where people have put nodes. */
  readonly pins: Readonly<Record<string, LayoutPoint>>;
  readonly drawn: Layout;
  /** The picture before the last edit, or before the drag that is going on. */
  readonly before: Layout;
  readonly isDragging: boolean;
}

export type Action =
  | { readonly kind: "add" | "remove"; readonly name: string }
  | { readonly kind: "join"; readonly tail: string; readonly head: string }
  | { readonly kind: "measure"; readonly sizes: Diagram["sizes"] }
  | { readonly kind: "drag"; readonly name: string; readonly to: LayoutPoint }
  | { readonly kind: "drop" | "tidy" };

export function diagramOf(source: string): Diagram {
  const graph = parse(source);
  const drawn = layout(graph, { engine: "loom" });
  return { graph, sizes: {}, pins: {}, drawn, before: drawn, isDragging: false };
}

export function reduce(diagram: Diagram, action: Action): Diagram {
  const { graph, sizes, pins } = diagram;
  switch (action.kind) {
    case "add":
      return redrawn({ ...diagram, graph: graph.clone().edge(action.name, unusedName(graph)) });
    case "join":
      return redrawn({ ...diagram, graph: graph.clone().edge(action.tail, action.head) });
    case "remove":
      return redrawn({
        ...diagram,
        graph: graph.clone().removeNode(action.name),
        sizes: without(sizes, action.name),
        pins: without(pins, action.name),
      });
    case "measure": {
      const measured = { ...diagram, sizes: { ...sizes, ...action.sizes } };
      // The picture so far was a guess at these sizes, so it is not the one to keep to.
      const isFirst = Object.keys(sizes).length === 0;
      return isFirst ? afresh(measured) : redrawn({ ...measured, drawn: diagram.before });
    }
    case "drag":
      return dragged({ ...diagram, pins: { ...pins, [action.name]: action.to } });
    case "drop":
      return { ...diagram, before: diagram.drawn, isDragging: false };
    case "tidy":
      return afresh(diagram);
  }
}

function afresh(diagram: Diagram): Diagram {
  const drawn = layout(diagram.graph, { engine: "loom", sizes: diagram.sizes });
  return { ...diagram, pins: {}, drawn, before: drawn };
}

function redrawn(diagram: Diagram): Diagram {
  const { graph, sizes, pins: positions, drawn: previous } = diagram;
  const drawn = layout(graph, { engine: "loom", sizes, positions, previous });
  return { ...diagram, drawn, before: previous };
}

/** With every node pinned, only edges are routed. */
function dragged(diagram: Diagram): Diagram {
  const { graph, sizes, pins } = diagram;
  const previous = diagram.isDragging ? diagram.before : diagram.drawn;
  const places = Object.fromEntries(previous.nodes.map(({ name, x, y }) => [name, { x, y }]));
  const positions = { ...places, ...pins };
  const drawn = layout(graph, { engine: "loom", sizes, positions, previous });
  return { ...diagram, drawn, before: previous, isDragging: true };
}

function unusedName(graph: Graph): string {
  let number = 1;
  while (graph.findNode(`Step ${number}`)) number++;
  return `Step ${number}`;
}

function without<Value>(
  values: Readonly<Record<string, Value>>,
  name: string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([each]) => each !== name));
}
