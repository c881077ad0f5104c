import type { DrawnCluster } from "../core/model/drawn/drawing.ts";
import { DEFAULT_FILL, DEFAULT_INK } from "../core/shapes/color/defaults.ts";
import { cornersOf } from "../core/shapes/outlines/boxes.ts";
import { paintLabel, paintRoundedOutline } from "./content/mod.ts";
import { paintStripes } from "./fills.ts";
import type { Pen } from "./pen.ts";

const OUTLINE_STYLES = ["radial", "striped", "rounded"];

/** Paints a cluster's box and title, but nothing inside it. */
export function paintCluster(pen: Pen, cluster: DrawnCluster): void {
  paintFrame(pen, cluster);
  pen.part = "label";
  if (cluster.title) paintLabel(pen, cluster.title.content, cluster.title.center);
}

function paintFrame(pen: Pen, { box, source: { attributes } }: DrawnCluster): void {
  const style = pen.readStyle();
  const has = (wanted: string) => style.some(({ name }) => name === wanted);
  pen.applyStyle(style.filter(({ name }) => !OUTLINE_STYLES.includes(name)));
  if (attributes.text("penwidth")) pen.width = attributes.number("penwidth", 1, 0);

  const color = attributes.text("color");
  const background = attributes.text("bgcolor");
  const styledFilled = has("filled") || has("radial");
  const ownFill = attributes.text("fillcolor", color);
  const fillColors = (styledFilled ? ownFill || background : background || ownFill) || DEFAULT_FILL;
  const fill = styledFilled || background
    ? pen.setFill(fillColors, attributes.integer("gradientangle", 0, 0), has("radial"))
    : "none";

  const outlined = attributes.integer("peripheries", 1, 0) > 0;
  const striped = has("striped") && !has("rounded");
  if (!outlined && fill === "none" && !striped) return;
  pen.setColor(outlined ? attributes.text("pencolor", color || DEFAULT_INK) : "transparent");

  const corners = cornersOf(box);
  if (has("rounded")) return paintRoundedOutline(pen, corners, fill);
  if (striped) paintStripes(pen, corners, fillColors);
  pen.box(box, striped ? "none" : fill);
}
