import type { Context } from "../../core/model/context.ts";
import type { Place } from "../../core/model/diagnostics.ts";
import { resolveReferences } from "./xml.ts";

/** Schemes that are script, or that can wrap a document which holds some. */
const ACTIVE_SCHEME = /^(?:[a-z]*script|mocha|data|blob|filesystem|jar|view-source):/;

/** The URL, or nothing, with a warning, if it can run script and the graph is not trusted. */
export function safeUrl(
  url: string,
  use: "link" | "image" | "style sheet",
  context: Context,
  place: Place | undefined,
): string {
  if (context.trusted || !url) return url;
  // Browsers skip white space and control characters in a scheme; this skips even more.
  const bare = resolveReferences(url).replace(/[^!-~]/g, "").toLowerCase();
  // Browsers run no script in a picture that is loaded as an image.
  if (!ACTIVE_SCHEME.test(bare) || (use === "image" && bare.startsWith("data:image/"))) return url;
  const message =
    `the ${use} "${url}" is dropped because it can run script; set trusted to keep it`;
  context.warn("unsafe", message, place);
  return "";
}
