/** The filters' names, apart from their code, which is loaded only when one is called. */

export const FILTER_NAMES = ["acyclic", "ccomps", "gvpack", "tred", "unflatten"] as const;

export type FilterName = typeof FILTER_NAMES[number];

export function isFilterName(name: string): name is FilterName {
  return FILTER_NAMES.some((each) => each === name);
}
