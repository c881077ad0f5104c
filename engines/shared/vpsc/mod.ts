/**
 * Variable placement with separation constraints. Dwyer, Marriott and Stuckey, "Fast Node Overlap
 * Removal" (2005). Matches Graphviz's lib/vpsc.
 */

export { horizontalProblem, verticalProblem } from "./scan_line.ts";
export { type SeparationConstraint, type SeparationProblem, SeparationSolver } from "./solver.ts";
