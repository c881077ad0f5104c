/**
 * Graphviz's filters, as functions from graph to graph. None changes the graph that it is given.
 *
 * ```ts
 * import { tred } from "@dotloom/dotloom/filters";
 *
 * console.log(tred("digraph { a -> b; b -> c; a -> c }").toString()); // digraph { a -> b; b -> c; }
 * ```
 *
 * @module
 */

export { acyclic, type AcyclicOptions } from "./acyclic.ts";
export { ccomps, type ComponentOptions, components } from "./ccomps.ts";
export { gvpack, type PackOptions } from "./gvpack.ts";
export type { FilterOptions } from "./input.ts";
export { tred, type TredOptions } from "./tred.ts";
export { unflatten, type UnflattenOptions } from "./unflatten.ts";
