/** Lays out the fields of a record. Matches Graphviz's record_init. */

import { box, type Point, type Size } from "../../math/geometry.ts";
import type { Label } from "../../model/drawn/label.ts";
import type { Font } from "../../model/drawn/text.ts";
import { isSideways, type RankDirection } from "../../model/drawn/rank_direction.ts";
import { type RecordField, type RecordShape, Side } from "../../model/drawn/shape.ts";
import type { Value } from "../../model/source/attributes.ts";
import { sizeLabel } from "../label.ts";
import type { LabelOwner } from "../sizing.ts";
import {
  covering,
  readPenWidth,
  requestedInches,
  toInches,
  toPoints,
  withMargins,
} from "./dimensions.ts";
import { type FieldSyntax, parseRecord } from "./record_syntax.ts";

/** A field with the least size that it needs. */
interface MeasuredField extends Pick<RecordField, "port" | "label" | "horizontal"> {
  readonly size: Size;
  readonly fields: readonly MeasuredField[];
}

export function sizeRecord(
  name: string,
  value: Value,
  font: Font,
  owner: LabelOwner,
  direction: RankDirection,
  given: Size | undefined,
): RecordShape {
  const { attributes, sizing } = owner;

  function measure(syntax: FieldSyntax, horizontal: boolean): MeasuredField {
    if (Array.isArray(syntax)) {
      const fields = syntax.map((field) => measure(field, !horizontal));
      return {
        port: undefined,
        label: undefined,
        horizontal,
        size: total(fields, horizontal),
        fields,
      };
    }
    const label = sizeLabel({ ...value, text: syntax.text }, font, owner);
    const size = withMargins(label.size, attributes, -Infinity);
    return { port: syntax.port, label, horizontal, size, fields: [] };
  }

  const horizontal = !isSideways(direction);
  const measured = measure(parseRecord(value, sizing.context), horizontal);
  const requested = toPoints(requestedInches(attributes));
  const size = given ??
    (attributes.flag("fixedsize") ? requested : covering(measured.size, requested));
  const topLeft = { x: -size.width / 2, y: size.height / 2 };
  return {
    kind: "record",
    name,
    // Graphviz makes the node a point higher than its fields.
    inches: toInches(given ?? { width: size.width, height: size.height + 1 }),
    root: place(measured, topLeft, size, Side.all, !attributes.flag("nojustify")),
    penWidth: readPenWidth(attributes),
  };
}

function total(fields: readonly MeasuredField[], horizontal: boolean): Size {
  let width = 0;
  let height = 0;
  for (const { size } of fields) {
    width = horizontal ? width + size.width : Math.max(width, size.width);
    height = horizontal ? Math.max(height, size.height) : height + size.height;
  }
  return { width, height };
}

/** Gives a field `size`, and shares what it gains among its own fields in whole points. */
function place(
  field: MeasuredField,
  topLeft: Point,
  size: Size,
  sides: number,
  justify: boolean,
): RecordField {
  const { horizontal, port } = field;
  const gain = { width: size.width - field.size.width, height: size.height - field.size.height };
  const share = (horizontal ? gain.width : gain.height) / field.fields.length;
  const [firstSide, lastSide] = horizontal ? [Side.left, Side.right] : [Side.top, Side.bottom];
  let { x, y } = topLeft;
  const area = box(x, y - size.height, x + size.width, y);
  const fields = field.fields.map((child, i, { length }) => {
    const extra = Math.trunc((i + 1) * share) - Math.trunc(i * share);
    const width = horizontal ? child.size.width + extra : size.width;
    const height = horizontal ? size.height : child.size.height + extra;
    const hidden = (i > 0 ? firstSide : 0) | (i < length - 1 ? lastSide : 0);
    const placed = place(child, { x, y }, { width, height }, sides & ~hidden, justify);
    if (horizontal) x += width;
    else y -= height;
    return placed;
  });
  const label = field.label && justify ? widened(field.label, gain) : field.label;
  return { box: area, sides, port, label, fields, horizontal };
}

function widened(label: Label, gain: Size): Label {
  const { width, height } = label.space;
  return { ...label, space: { width: width + gain.width, height: height + gain.height } };
}
