/** Graphs that several checks share. */

export const SMALL = "digraph { one -> two }";
export const ENDLESS = "graph { layout=fdp; maxiter=2000000000; a -- b -- c -- d -- a }";

/** A binary tree of the nodes `n0` to `n200`. */
export const TREE = `digraph {\n${
  Array.from({ length: 200 }, (_, index) => `n${index >> 1} -> n${index + 1}\n`).join("")
}}`;
