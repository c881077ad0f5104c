/** Sizes a node by its shape and label. */

import { ORIGIN, type Size } from "../../math/geometry.ts";
import type { DrawnNode } from "../../model/drawn/drawing.ts";
import type { Label } from "../../model/drawn/label.ts";
import { readRankDirection } from "../../model/drawn/rank_direction.ts";
import type { Font } from "../../model/drawn/text.ts";
import type { Shape } from "../../model/drawn/shape.ts";
import { type Attributes, plainValue } from "../../model/source/attributes.ts";
import type { SourceNode } from "../../model/source/source_graph.ts";
import { suggestion } from "../../model/suggest.ts";
import { LOOSE_LABEL_MARGIN, sizeLooseLabel } from "../fit/width.ts";
import { plainLabel, readFont, sizeLabel, unplaced } from "../label.ts";
import type { LabelOwner, Sizing } from "../sizing.ts";
import { nodeEscapes } from "../text/escapes.ts";
import { readWrap } from "../text/wrap.ts";
import { sizeEpsf } from "./epsf.ts";
import { BOX, findForm, formNames } from "./forms.ts";
import { sizePoint } from "./point.ts";
import { sizePolygon } from "./polygon.ts";
import { sizeRecord } from "./record.ts";

/**
 * The node with its centre at the origin, and its external label not yet placed.
 *
 * @param previous The node that was sized last. Large graphs have long runs of nodes that differ
 * only in their text, and these share a font and a shape.
 */
export function sizeNode(source: SourceNode, sizing: Sizing, previous?: DrawnNode): DrawnNode {
  const isAlike = !sizing.context.sizes &&
    previous?.source.attributes.isSharedWith(source.attributes);
  const twin = isAlike ? previous : undefined;
  const font = twin?.label.kind === "plain" ? twin.label.font : readFont(source.attributes);
  const { shape, label } = sizeBody(source, font, sizing, twin);
  const external = source.attributes.value("xlabel");
  const externalLabel = external?.text
    ? unplaced(
      sizeLooseLabel(external, font, ownerOf(source, sizing, label.text), LOOSE_LABEL_MARGIN),
    )
    : undefined;
  return { source, shape, label, externalLabel, center: ORIGIN };
}

function ownerOf(node: SourceNode, sizing: Sizing, labelText?: string): LabelOwner {
  return {
    attributes: node.attributes,
    escapes: nodeEscapes(node, sizing.graph, labelText),
    wrap: readWrap(node.attributes, sizing),
    sizing,
  };
}

function sizeBody(
  node: SourceNode,
  font: Font,
  sizing: Sizing,
  twin: DrawnNode | undefined,
): { shape: Shape; label: Label } {
  const { attributes } = node;
  const name = shapeName(attributes);
  const value = attributes.value("label") ?? plainValue("\\N");
  if (name === "record" || name === "Mrecord") {
    const direction = sizing.directionOf?.(node) ?? readRankDirection(sizing.graph);
    const [owner, given] = [
      ownerOf(node, sizing, value.text),
      sizing.context.sizes?.get(node.givenName),
    ];
    const shape = sizeRecord(name, value, font, owner, direction, given);
    return { shape, label: plainLabel(value.text, font, []) };
  }
  const label = sizeLabel(value, font, ownerOf(node, sizing));
  if (name === "point") return { shape: sizePoint(node, sizing), label };
  if (name === "epsf") return { shape: sizeEpsf(node, sizing), label };
  // A fixed size that is too small gets a warning for each node.
  if (twin && isSameSize(twin.label.size, label.size) && !attributes.text("fixedsize")) {
    const { space, verticalAlignment } = twin.label;
    return { shape: twin.shape, label: { ...label, space, verticalAlignment } };
  }
  const form = findForm(name);
  if (!form && name !== "custom") {
    const message = `the shape "${name}" is unknown, and is drawn as a box` +
      suggestion(name, [...formNames(), "record", "Mrecord", "point"]);
    sizing.context.warn("attribute", message, attributes.place("shape"));
  }
  return sizePolygon(node, name, form ?? BOX, label, sizing);
}

function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

function shapeName(attributes: Attributes): string {
  const name = attributes.text("shape", "ellipse");
  return attributes.get("shapefile") && name !== "epsf" ? "custom" : name;
}
