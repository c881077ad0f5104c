/** Blocks: sets of variables that active constraints join into a tree, and that move together. */

import { postorder, preorder } from "../../../core/model/traversal.ts";

export interface Variable {
  desired: number;
  readonly weight: number;
  block: Block;
  /** From the block's position. */
  offset: number;
  readonly incoming: Constraint[];
  readonly outgoing: Constraint[];
}

export interface Constraint {
  readonly left: Variable;
  readonly right: Variable;
  readonly gap: number;
  /** Whether it is part of a block's tree. */
  active: boolean;
  /** Its Lagrange multiplier: negative if moving its two sides apart would lower the cost. */
  multiplier: number;
}

/** A variable on a walk through a block, and how the walk got there. */
interface Visit {
  readonly variable: Variable;
  readonly via?: Constraint;
  readonly parent?: Visit;
  /** The derivative of the cost, summed over the subtree. */
  force: number;
}

export function positionOf({ block, offset }: Variable): number {
  return block.position + offset;
}

export class Block {
  readonly variables: Variable[] = [];
  position = 0;
  weight = 0;
  /** The position times the weight. */
  moment = 0;

  add(variable: Variable): void {
    variable.block = this;
    this.variables.push(variable);
    this.weight += variable.weight;
    this.moment += variable.weight * (variable.desired - variable.offset);
    this.position = this.moment / this.weight;
  }

  /** Takes in the variables of another block, with `shift` added to their offsets. */
  absorb(other: Block, shift: number): void {
    this.moment += other.moment - shift * other.weight;
    this.weight += other.weight;
    this.position = this.moment / this.weight;
    for (const variable of other.variables) {
      variable.block = this;
      variable.offset += shift;
      this.variables.push(variable);
    }
  }

  /** Moves to the position of least cost: the weighted mean of the desired positions. */
  settle(): void {
    this.moment = 0;
    for (const { desired, offset, weight } of this.variables) {
      this.moment += (desired - offset) * weight;
    }
    this.position = this.moment / this.weight;
  }

  cost(): number {
    return this.variables.reduce((total, variable) => {
      const error = positionOf(variable) - variable.desired;
      return total + variable.weight * error * error;
    }, 0);
  }

  /** The constraint with the least multiplier. */
  weakest(): Constraint | undefined {
    if (this.variables.length === 1) return undefined;
    let weakest: Constraint | undefined;
    for (const { via } of computeMultipliers(this.variables[0], "outgoing")) {
      if (via && (!weakest || via.multiplier < weakest.multiplier)) weakest = via;
    }
    return weakest;
  }
}

/** Deactivates a constraint, and returns new blocks for its left and its right side. */
export function splitBlock(constraint: Constraint): Block[] {
  constraint.active = false;
  return [constraint.left, constraint.right].map((root) => {
    const block = new Block();
    const visits = preorder([start(root)], (visit) => onward(visit, "incoming"));
    for (const { variable } of visits) block.add(variable);
    return block;
  });
}

/**
 * The constraint to deactivate so that two variables of a block can move apart: the last on the
 * path between them, unless a forward one has a smaller multiplier. As in Graphviz, those count
 * only after the tree has changed direction, on the path or beside it.
 */
export function weakestBetween(left: Variable, right: Variable): Constraint {
  const path: Visit[] = [];
  const end = computeMultipliers(left, "incoming").find(({ variable }) => variable === right)!;
  for (let visit = end; visit.parent; visit = visit.parent) path.push(visit);
  const isForward = ({ via, variable }: Visit): boolean => via?.right === variable;
  const firstTurn = path.findLastIndex((visit) => {
    const parent = visit.parent!;
    if (!isForward(parent)) return parent.via && isForward(visit);
    return parent.variable.incoming.some((other) => other.active && other !== parent.via);
  });
  let weakest = end.via!;
  for (const visit of path.slice(0, firstTurn + 1)) {
    if (isForward(visit) && visit.via!.multiplier < weakest.multiplier) weakest = visit.via!;
  }
  return weakest;
}

type Side = "incoming" | "outgoing";

/** Sets the multipliers of a block's constraints, and returns its variables in postorder. */
function computeMultipliers(root: Variable, first: Side): Visit[] {
  const visits = postorder([start(root)], (visit) => onward(visit, first));
  for (const { variable, via, parent, force } of visits) {
    if (!via || !parent) break;
    via.multiplier = via.right === variable ? force : -force;
    parent.force += force;
  }
  return visits;
}

function start(variable: Variable, via?: Constraint, parent?: Visit): Visit {
  const force = variable.weight * (positionOf(variable) - variable.desired);
  return { variable, via, parent, force };
}

function onward(visit: Visit, first: Side): Visit[] {
  const { variable, variable: { incoming, outgoing } } = visit;
  return (first === "incoming" ? [...incoming, ...outgoing] : [...outgoing, ...incoming])
    .filter((constraint) => constraint.active && constraint !== visit.via)
    .map((via) => start(via.left === variable ? via.right : via.left, via, visit));
}
