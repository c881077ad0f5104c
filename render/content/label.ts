import type { Point } from "../../core/math/geometry.ts";
import type { Label } from "../../core/model/drawn/label.ts";
import { setPlainText } from "../../core/shapes/text/setting.ts";
import type { Pen } from "../pen.ts";
import { paintHtmlLabel } from "./html_label.ts";

export function paintLabel(pen: Pen, label: Label, center: Point): void {
  if (label.kind === "html") return paintHtmlLabel(pen, label, center);
  if (label.lines.length === 0) return;
  pen.setColor(label.font.color);
  const level = pen.followsPath ? center.y : 0;
  setPlainText(label, center, (anchor, line) => pen.text(anchor, line), level);
}
