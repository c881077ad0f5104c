/** Spaces beyond ASCII, and characters without width. Graphviz takes them all for letters. */
export const UNICODE_SPACES =
  /[\x85\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]+/g;
