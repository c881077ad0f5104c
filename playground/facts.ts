/** The page leaves the library to its threads, and gets what it must know from the build. */

import type { Facts } from "./site/facts.ts";

declare const FACTS: Facts;

export const { engines: ENGINES, formats: FORMATS, attributes: ATTRIBUTES, gallery: GALLERY } =
  FACTS;
