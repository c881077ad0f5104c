/**
 * The colours of whatever the graph gives none. A mark that no colour of Graphviz's can hold lets a
 * theme tell them from the same colours set by the author.
 */

export const DEFAULT_MARK = "\0";

export const DEFAULT_INK = "\0black";
export const DEFAULT_PAPER = "\0white";
export const DEFAULT_FILL = "\0lightgrey";
