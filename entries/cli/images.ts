/** The image files of one graph: which may be read, where they are, and how an SVG links to them. */

import { readFileSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Context } from "../../core/model/context.ts";
import { escapeValue } from "../../render/formats/xml.ts";
import { identityOf } from "./files.ts";

/** What whoever runs the command allows. A graph can change neither. */
export interface FileAccess {
  /** `SERVER_NAME`. If it is set, no file is read. */
  readonly serverName: string | undefined;
  /** `--filepath`. If it is set, only the files in these folders are read. */
  readonly filePath: string | undefined;
}

const IMAGE_LINK = /(?<=<image xlink:href=")[^"]*/g;

export class ImageFiles {
  readonly #access: FileAccess;
  readonly #imagePath: string;
  readonly #context: Pick<Context, "warn" | "corrections">;
  /** Those that were found in a folder which their names do not tell, by their link in an SVG. */
  readonly #elsewhere = new Map<string, { name: string; path: string }>();

  constructor(
    access: FileAccess,
    imagePath: string,
    context: Pick<Context, "warn" | "corrections">,
  ) {
    this.#access = access;
    this.#imagePath = imagePath;
    this.#context = context;
  }

  /** The library warns of an image that it does not get. */
  read(name: string): Uint8Array | undefined {
    for (const path of this.#candidates(name)) {
      const bytes = readRegularFile(path);
      if (!bytes) continue;
      if (path !== name) this.#elsewhere.set(escapeValue(name), { name, path });
      return bytes;
    }
    return undefined;
  }

  /** Graphviz links an image by its bare name, which a viewer looks for beside the SVG. */
  relink(svg: string, svgFolder: string): string {
    const { corrections } = this.#context;
    if (this.#elsewhere.size === 0 || !corrections.allows("image-path")) return svg;
    return svg.replace(IMAGE_LINK, (link) => {
      const image = this.#elsewhere.get(link);
      if (!image || identityOf(resolve(svgFolder, image.name)) === identityOf(image.path)) {
        return link;
      }
      const url = urlFrom(svgFolder, image.path);
      corrections.report("image-path", `the image "${image.name}" is linked as "${url}"`);
      return escapeValue(url);
    });
  }

  /** Matches Graphviz's `safefile`. */
  #candidates(name: string): string[] {
    const { serverName, filePath } = this.#access;
    if (/^data:/i.test(name)) return [];
    if (serverName !== undefined) {
      this.#context.warn("image", `no file is read, because SERVER_NAME is set to "${serverName}"`);
      return [];
    }
    if (filePath !== undefined) return inFolders(filePath, name.split(/[/\\:]/).at(-1)!);
    const paths = isAbsolute(name) ? [] : inFolders(this.#imagePath, name);
    return paths.length > 0 ? paths : [name];
  }
}

function inFolders(list: string, name: string): string[] {
  return list.split(delimiter).filter(Boolean).map((folder) => join(folder, name));
}

/** A graph may name a device or a pipe, which would never end. */
function readRegularFile(path: string): Uint8Array | undefined {
  try {
    return identityOf(path) === undefined ? undefined : readFileSync(path);
  } catch {
    return undefined;
  }
}

function urlFrom(folder: string, path: string): string {
  const way = relative(folder, path);
  // There is no way from one of Windows's drives to another.
  return isAbsolute(way)
    ? pathToFileURL(way).href
    : way.split(sep).map(encodeURIComponent).join("/");
}
