/** Fits a polygon or an ellipse around a node's label. Matches Graphviz's poly_init. */

import { POINTS_PER_INCH, type Size } from "../../math/geometry.ts";
import { cos } from "../../math/trigonometry.ts";
import type { Label } from "../../model/drawn/label.ts";
import type { PolygonForm, PolygonShape } from "../../model/drawn/shape.ts";
import type { Attributes } from "../../model/source/attributes.ts";
import type { SourceNode } from "../../model/source/source_graph.ts";
import { measureImage } from "../image.ts";
import type { Sizing } from "../sizing.ts";
import { constructionOf, type Geometry, polygonCorners } from "./corners.ts";
import {
  covering,
  readPenWidth,
  readPeripheries,
  requestedInches,
  square,
  toInches,
  toPoints,
  withMargins,
} from "./dimensions.ts";
import { isRectangular } from "./forms.ts";
import { ellipseRings, polygonRings, type Rings, scaledTo } from "./rings.ts";

const NO_SIZE: Size = { width: 0, height: 0 };
/** An ellipse can only be skewed or distorted as a polygon. */
const SIDES_OF_BENT_ELLIPSE = 120;
const IMAGE_MARGINS = 2;

/** The shape, and the label with the room that the shape gives it. */
export function sizePolygon(
  node: SourceNode,
  name: string,
  form: PolygonForm,
  label: Label,
  sizing: Sizing,
): { shape: PolygonShape; label: Label } {
  const { attributes } = node;
  const geometry = readGeometry(form, attributes);
  const rectangular = isRectangular(geometry);
  const regular = form.regular || attributes.flag("regular");
  const given = sizing.context.sizes?.get(node.givenName);
  const fixedShape = !given && attributes.get("fixedsize") === "shape";
  const peripheries = readPeripheries(node, geometry.sides, form.peripheries ?? 1, sizing);

  // What must fit inside.
  const bare = name === "plain";
  const padded = bare ? label.size : withMargins(label.size, attributes, 0);
  const text = quantized(padded, sizing.graph.attributes.number("quantum", 0, 0));
  const image = findImage(name, attributes, sizing);
  const verticalAlignment = readVerticalAlignment(attributes);
  const requested = bare ? NO_SIZE : requestedSize(attributes, regular);

  // The innermost ring, and then those around it.
  const content = covering(text, image.size);
  const construction = constructionOf(name);
  const needed = rectangular ? content : construction?.around(content) ??
    circumscribe(content, geometry.sides, verticalAlignment === "center" ? requested.height : 0);
  const penWidth = readPenWidth(attributes);
  const ringsAround = (body: Size): Rings => {
    if (geometry.sides < 3) return ellipseRings(body, peripheries, penWidth);
    const corners = construction?.corners(body) ?? polygonCorners(geometry, rectangular, body);
    return polygonRings(corners, body, peripheries, penWidth);
  };
  const fixed = given || fixedShape || isFixedSize(node, requested, label, sizing);
  const free = fixed ? requested : covering(requested, needed);
  const body = given ?? (regular ? square(Math.max(free.width, free.height)) : free);
  const { rings, outline, size, outlineSize } = given
    ? scaledTo(ringsAround(body), given)
    : ringsAround(body);
  const shape: PolygonShape = {
    kind: "polygon",
    name,
    form,
    inches: toInches(fixedShape ? covering(text, size) : size),
    outlineInches: toInches(fixedShape ? covering(text, outlineSize) : outlineSize),
    peripheries,
    rings,
    outline,
    regular,
    rectangular,
    fixedShape,
    image: image.name,
  };

  // The room in which the label is aligned.
  const lineRoom = attributes.flag("nojustify") ? 0 : widthAcross(body, text.height, rectangular);
  const spareHeight = body.height - needed.height + Math.max(image.size.height - text.height, 0);
  const space = {
    width: Math.max(text.width, lineRoom) - (padded.width - label.size.width),
    height: fixedShape ? label.space.height : text.height + spareHeight,
  };
  return { shape, label: { ...label, space, verticalAlignment } };
}

function readGeometry(form: PolygonForm, attributes: Attributes): Geometry {
  const free = form.sides === 0;
  const sides = free ? attributes.integer("sides", 4, 0) : form.sides;
  const distortion = free ? attributes.number("distortion", 0, -100) : form.distortion ?? 0;
  const skew = free ? attributes.number("skew", 0, -100) : form.skew ?? 0;
  return {
    sides: sides < 3 && (distortion !== 0 || skew !== 0) ? SIDES_OF_BENT_ELLIPSE : sides,
    orientation: (form.orientation ?? 0) + attributes.number("orientation", 0, -360),
    distortion,
    skew,
  };
}

function readVerticalAlignment(attributes: Attributes): Label["verticalAlignment"] {
  const initial = attributes.get("labelloc")?.[0];
  return initial === "t" ? "top" : initial === "b" ? "bottom" : "center";
}

/** A regular shape takes the larger of the dimensions that are given, or the smaller default. */
function requestedSize(attributes: Attributes, regular: boolean): Size {
  const size = toPoints(requestedInches(attributes));
  if (!regular) return size;
  const given = toPoints(requestedInches(attributes, NO_SIZE));
  return square(Math.max(given.width, given.height) || Math.min(size.width, size.height));
}

function isFixedSize(node: SourceNode, requested: Size, { size }: Label, sizing: Sizing): boolean {
  if (!node.attributes.flag("fixedsize")) return false;
  if (requested.width < size.width || requested.height < size.height) {
    const message = `the fixed size of node "${node.givenName}" is too small for its label`;
    sizing.context.warn("label", message, node.place);
  }
  return true;
}

/** Rounds up to a multiple of `quantum` inches. */
function quantized(size: Size, quantum: number): Size {
  if (quantum === 0) return size;
  const step = quantum * POINTS_PER_INCH;
  return {
    width: Math.ceil(size.width / step) * step,
    height: Math.ceil(size.height / step) * step,
  };
}

function findImage(
  shapeName: string,
  attributes: Attributes,
  sizing: Sizing,
): { name: string | undefined; size: Size } {
  const attribute = shapeName === "custom" ? "shapefile" : "image";
  const name = attributes.text(attribute);
  const wanted = name !== "" || shapeName === "custom";
  const size = wanted ? measureImage(name, sizing, attributes.place(attribute)) : undefined;
  if (!size) return { name: undefined, size: NO_SIZE };
  return { name, size: { width: size.width + IMAGE_MARGINS, height: size.height + IMAGE_MARGINS } };
}

/**
 * The size of an ellipse through the corners of `content`, or of a polygon around that ellipse.
 * Where the node will be `givenHeight` high in any case, a narrower ellipse will do.
 */
function circumscribe(content: Size, sides: number, givenHeight: number): Size {
  let { width, height } = content;
  if (givenHeight > height * Math.SQRT2) {
    const filled = height / givenHeight;
    width *= Math.sqrt(1 / (1 - filled * filled));
  } else {
    width *= Math.SQRT2;
    height *= Math.SQRT2;
  }
  if (sides < 3) return { width, height };
  const inradius = cos(Math.PI / sides);
  return { width: width / inradius, height: height / inradius };
}

/** The widest centred box of this height within the shape, taking all but boxes for ellipses. */
function widthAcross(shape: Size, height: number, rectangular: boolean): number {
  if (rectangular) return shape.width;
  if (height >= shape.height) return 0;
  return shape.width * Math.sqrt(1 - height * height / (shape.height * shape.height));
}
