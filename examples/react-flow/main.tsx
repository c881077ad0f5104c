/** Shows a diagram in React Flow, and turns React Flow's events into actions. */

import { Background, type NodeChangeset, Panel, ReactFlow } from "@xyflow/react";
import { type ReactNode, useReducer } from "react";
import { createRoot } from "react-dom/client";
import { diagramOf, reduce } from "./diagram.tsx";
import { Card, type CardNode, Route, type RouteEdge } from "./parts.tsx";

const SOURCE = `digraph {
  nodesep=0.4
  node [shape=box]
  Checkout -> { Lint "Unit tests" Build }
  Build -> { Package "Browser tests" }
  { Lint "Unit tests" Package "Browser tests" } -> Release
}`;

const NODE_TYPES = { card: Card };
const EDGE_TYPES = { route: Route };

function Application(): ReactNode {
  const [{ drawn, before, sizes, isDragging }, dispatch] = useReducer(reduce, SOURCE, diagramOf);
  const nodes = drawn.nodes.map(({ name, x, y }): CardNode => (
    { id: name, type: "card", position: { x, y }, measured: sizes[name], data: { dispatch } }
  ));
  const earlierPaths = new Set(before.edges.map(({ path }) => path));
  const edges = drawn.edges.map((route, index): RouteEdge => ({
    id: `${route.tail} ${route.head} ${index}`,
    type: "route",
    source: route.tail,
    target: route.head,
    data: { route, hasChanged: !earlierPaths.has(route.path) },
  }));

  function onNodesChange(changeset: NodeChangeset<CardNode>): void {
    const changes = [...changeset];
    const measured = changes.flatMap((change) =>
      change.type === "dimensions" && change.dimensions ? [[change.id, change.dimensions]] : []
    );
    if (measured.length > 0) dispatch({ kind: "measure", sizes: Object.fromEntries(measured) });
    for (const change of changes) {
      if (change.type !== "position" || !change.position) continue;
      dispatch({ kind: "drag", name: change.id, to: change.position });
      if (!change.dragging) dispatch({ kind: "drop" });
    }
  }

  return (
    <ReactFlow
      className={isDragging ? undefined : "settling"}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      // A layout's x and y are at a node's centre.
      nodeOrigin={[0.5, 0.5]}
      defaultViewport={{ x: 160, y: 80, zoom: 1 }}
      onNodesChange={onNodesChange}
      onConnect={({ source, target }) => dispatch({ kind: "join", tail: source, head: target })}
    >
      <Background />
      <Panel>
        <button type="button" onClick={() => dispatch({ kind: "tidy" })}>Tidy up</button>
      </Panel>
    </ReactFlow>
  );
}

createRoot(document.getElementById("root")!).render(<Application />);
