/** `deno task gallery-pictures`: writes the gallery's page, its pictures, and dot beside loom. */

import { type Example, readGallery } from "../../examples/gallery/mod.ts";
import { render } from "../../mod.ts";

export const DOCS = new URL("../../docs/", import.meta.url);

/** The example that is drawn by both engines. */
const COMPARED = "architecture";

/** In points: the room round each of the two pictures, and above it for its engine's name. */
const [MARGIN, HEADING] = [20, 44];

/** By path within `docs/`. */
export function galleryPictures(): Map<string, string> {
  const gallery = readGallery();
  const files = new Map(gallery.map(({ name, source, engine }) => [
    `pictures/gallery/${name}.svg`,
    render(source, { engine }),
  ]));
  const { source } = gallery.find(({ name }) => name === COMPARED)!;
  return files.set("pictures/dot_and_loom.svg", sideBySide(source, ["dot", "loom"]));
}

export function galleryPage(): string {
  return `# Gallery

Graphs to start from. Each is a file in \`examples/gallery/\`, and is under Examples in [the playground](playground.md). Draw one with the engine that is named beside it:

\`\`\`sh
dotloom -Kloom -Tsvg examples/gallery/${COMPARED}.gv -o ${COMPARED}.svg
\`\`\`

${readGallery().map(section).join("\n")}`;
}

function section({ name, title, engine, shows }: Example): string {
  return `## ${title}

${shows}. [${name}.gv](../../examples/gallery/${name}.gv), drawn by \`${engine}\`.

![${title}](../pictures/gallery/${name}.svg)
`;
}

/** One SVG that holds each engine's picture, at the same scale, under the engine's name. */
function sideBySide(source: string, engines: readonly string[]): string {
  let [left, bottom] = [0, 0];
  const columns = engines.map((engine) => {
    const picture = render(source, { engine, format: "svg_inline", idPrefix: `${engine}-` });
    const [opening, ...size] = /<svg width="(\d+)pt" height="(\d+)pt"/.exec(picture)!;
    const [width, height] = size.map(Number);
    const x = left + MARGIN;
    left = x + width + MARGIN;
    bottom = Math.max(bottom, HEADING + height + MARGIN);
    const placed = `<svg x="${x}" y="${HEADING}" width="${width}" height="${height}"`;
    return `<text x="${x + width / 2}" y="${HEADING - 14}" text-anchor="middle" font-size="20" ` +
      `font-family="Helvetica,sans-serif" font-weight="bold">${engine}</text>\n` +
      picture.replace(opening, placed);
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left}pt" height="${bottom}pt" viewBox="0 0 ${left} ${bottom}">
<rect width="100%" height="100%" fill="white"/>
${columns.join("")}</svg>
`;
}

if (import.meta.main) {
  Deno.mkdirSync(new URL("pictures/gallery/", DOCS), { recursive: true });
  for (const [path, svg] of galleryPictures()) Deno.writeTextFileSync(new URL(path, DOCS), svg);
  Deno.writeTextFileSync(new URL("guide/gallery.md", DOCS), galleryPage());
}
