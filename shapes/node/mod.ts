/** Sizes a node by its shape and label. */

import { ORIGIN, POINTS_PER_INCH } from "../../math/geometry.ts";
import { type Attributes, plainValue } from "../../model/attributes.ts";
import type { DrawnNode } from "../../model/drawing.ts";
import type { Font, Label } from "../../model/label.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { PointShape, PolygonShape, Shape } from "../../model/shape.ts";
import type { SourceNode } from "../../model/source_graph.ts";
import { suggestion } from "../../model/suggest.ts";
import { plainLabel, readFont, sizeLabel, unplaced } from "../label.ts";
import type { LabelOwner, Sizing } from "../sizing.ts";
import { nodeEscapes } from "../text/escapes.ts";
import { readPenWidth, requestedInches, square, toInches, toPoints } from "./dimensions.ts";
import { BOX, findForm, formNames } from "./forms.ts";
import { sizePolygon } from "./polygon.ts";
import { sizeRecord } from "./record.ts";
import { ellipseRings } from "./rings.ts";

const DEFAULT_POINT_INCHES = 0.05;

/** The node with its centre at the origin, and its external label not yet placed. */
export function sizeNode(source: SourceNode, sizing: Sizing): DrawnNode {
  const font = readFont(source.attributes);
  const { shape, label } = sizeBody(source, font, sizing);
  const external = source.attributes.value("xlabel");
  const externalLabel = external?.text
    ? unplaced(sizeLabel(external, font, ownerOf(source, sizing, label.text)))
    : undefined;
  return { source, shape, label, externalLabel, center: ORIGIN };
}

function ownerOf(node: SourceNode, sizing: Sizing, labelText?: string): LabelOwner {
  return {
    attributes: node.attributes,
    escapes: nodeEscapes(node, sizing.graph, labelText),
    sizing,
  };
}

function sizeBody(node: SourceNode, font: Font, sizing: Sizing): { shape: Shape; label: Label } {
  const { attributes } = node;
  const name = shapeName(attributes);
  const value = attributes.value("label") ?? plainValue("\\N");
  if (name === "record" || name === "Mrecord") {
    const shape = sizeRecord(name, value, font, ownerOf(node, sizing, value.text));
    return { shape, label: plainLabel(value.text, font, []) };
  }
  const label = sizeLabel(value, font, ownerOf(node, sizing));
  if (name === "point") return { shape: sizePoint(node, sizing), label };
  if (name === "epsf") return { shape: sizeBlank(node, sizing), label };
  const form = findForm(name);
  if (!form && name !== "custom") {
    const message = `the shape "${name}" is unknown, and is drawn as a box` +
      suggestion(name, [...formNames(), "record", "Mrecord", "point"]);
    sizing.context.warn("attribute", message, attributes.place("shape"));
  }
  return sizePolygon(node, name, form ?? BOX, label, sizing);
}

function shapeName(attributes: Attributes): string {
  const name = attributes.text("shape", "ellipse");
  return attributes.get("shapefile") && name !== "epsf" ? "custom" : name;
}

/** A dot as wide as the smaller of the dimensions that are given. Its label takes no room. */
function sizePoint({ attributes, place }: SourceNode, { context }: Sizing): PointShape {
  const given = requestedInches(attributes, square(Infinity));
  const smaller = Math.min(given.width, given.height);
  const diameter = (smaller === Infinity ? DEFAULT_POINT_INCHES : smaller) * POINTS_PER_INCH;
  const peripheries = attributes.integer("peripheries", 1, 0);
  enforceLimit(context.limits, "vertices", 2 * peripheries, "corners on a node", place);
  const penWidth = peripheries > 0 ? readPenWidth(attributes) : 0;
  const { rings, outline, size, outlineSize } = ellipseRings(
    square(diameter),
    peripheries,
    penWidth,
  );
  return {
    kind: "point",
    name: "point",
    inches: toInches(size),
    outlineInches: toInches(outlineSize),
    peripheries,
    rings,
    outline,
  };
}

/** The room of an `epsf` node, whose PostScript no supported format can show. */
function sizeBlank({ attributes }: SourceNode, { context }: Sizing): PolygonShape {
  context.warn("image", 'a node of the shape "epsf" is left blank', attributes.place("shape"));
  const inches = requestedInches(attributes);
  const { width, height } = toPoints(inches);
  const [x, y] = [width / 2, height / 2];
  const outline = [{ x, y }, { x: -x, y }, { x: -x, y: -y }, { x, y: -y }];
  return {
    kind: "polygon",
    name: "epsf",
    form: { sides: 4 },
    inches,
    outlineInches: inches,
    peripheries: 0,
    rings: [outline],
    outline,
    regular: false,
    rectangular: true,
    fixedShape: false,
    image: undefined,
  };
}
