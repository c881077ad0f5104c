/** The components that nodes and edges are drawn as. */

import {
  type Edge,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Position,
} from "@xyflow/react";
import type { LayoutEdge } from "dotloom";
import type { Dispatch, ReactNode } from "react";
import type { Action } from "./diagram.tsx";

export type CardNode = Node<{ dispatch: Dispatch<Action> }, "card">;
export type RouteEdge = Edge<{ route: LayoutEdge; hasChanged: boolean }, "route">;

export function Card({ id: name, data: { dispatch } }: NodeProps<CardNode>): ReactNode {
  const button = (kind: "add" | "remove", label: string, sign: string): ReactNode => (
    <button
      type="button"
      className="nodrag"
      aria-label={`${label} ${name}`}
      onClick={() => dispatch({ kind, name })}
    >
      {sign}
    </button>
  );
  return (
    <div className="card">
      <Handle type="target" position={Position.Top} />
      {name}
      {button("add", "Add a step after", "+")}
      {button("remove", "Remove", "×")}
      <Handle type="source" position={Position.Bottom} />
    </div>
  );
}

/** The layout's own route, in place of one between React Flow's handles. */
export function Route({ data }: EdgeProps<RouteEdge>): ReactNode {
  const { route: { path, arrowheads }, hasChanged } = data!;
  return (
    <g key={path} className={hasChanged ? "route changed" : "route"}>
      <path d={path} />
      {arrowheads.flatMap(({ shapes }) => shapes).map(({ path, filled }) => (
        <path key={path} d={path} className={filled ? "filled" : undefined} />
      ))}
    </g>
  );
}
