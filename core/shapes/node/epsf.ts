import { POINTS_PER_INCH } from "../../math/geometry.ts";
import type { PolygonShape } from "../../model/drawn/shape.ts";
import type { SourceNode } from "../../model/source/source_graph.ts";
import { imageSizeAt } from "../image.ts";
import type { Sizing } from "../sizing.ts";
import { requestedInches, toInches, toPoints } from "./dimensions.ts";

/** The room of a node's PostScript file, which no supported format can show. */
export function sizeEpsf({ attributes }: SourceNode, { context }: Sizing): PolygonShape {
  context.warn("image", 'a node of the shape "epsf" is left blank', attributes.place("shape"));
  const fileName = attributes.get("shapefile");
  const file = fileName ? context.imageSize(fileName) : undefined;
  const inches = file ? toInches(imageSizeAt(file, POINTS_PER_INCH)) : requestedInches(attributes);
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
