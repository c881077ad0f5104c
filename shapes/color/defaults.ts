/**
 * The colours of whatever the graph gives none. They are in a scheme of their own, so that a theme
 * can tell them from the same colours set by the author.
 */

export const DEFAULT_SCHEME = "/default/";

export const DEFAULT_INK = "/default/black";
export const DEFAULT_PAPER = "/default/white";
export const DEFAULT_FILL = "/default/lightgrey";
