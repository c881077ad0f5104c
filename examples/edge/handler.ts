/** Draws graphs over HTTP, on any host that takes a `fetch` handler. */

import {
  type Diagnostic,
  DotError,
  type ErrorCode,
  type Limits,
  parse,
  render,
  type RenderOptions,
} from "../../mod.ts";
import { type Assets, createRasterizer, type Rasterize } from "./png.ts";

const MAX_SOURCE_BYTES = 64 * 1024;

/** Some hosts stop the clock during a request, so it is `work` that bounds the time there. */
const LIMITS: Partial<Limits> = {
  nodes: 1_000,
  edges: 2_000,
  defaults: 100_000,
  nesting: 50,
  virtualNodes: 20_000,
  vertices: 1_000,
  tableCells: 20_000,
  nodePairs: 500_000,
  outputLength: 4_000_000,
  work: 50_000_000,
  timeMs: 5_000,
};

/** Image maps and `svg_inline` are fragments, so they go as plain text. */
const CONTENT_TYPES: readonly (readonly [RegExp, string])[] = [
  [/^svg$/, "image/svg+xml"],
  [/json/, "application/json"],
  [/^(?:canon|dot|gv|xdot)/, "text/vnd.graphviz"],
];

const STATUSES: Readonly<Record<ErrorCode, number>> = {
  syntax: 400,
  label: 400,
  option: 400,
  limit: 422,
  timeout: 422,
  aborted: 422,
};

const COMMON_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "etag, dotloom-warnings",
  // Gradients and the auto theme have inline styles. A graph has no way to add another.
  "content-security-policy":
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
  "x-content-type-options": "nosniff",
};

const METHODS = "GET, HEAD, POST";

export function createHandler(
  loadAssets: () => Promise<Assets>,
): { fetch(request: Request): Promise<Response> } {
  const rasterize = createRasterizer(loadAssets);
  return { fetch: (request) => answer(request, rasterize) };
}

async function answer(request: Request, rasterize: Rasterize): Promise<Response> {
  if (request.method === "OPTIONS") return preflight();
  if (!METHODS.split(", ").includes(request.method)) {
    return refusal(405, { code: "option", message: `use ${METHODS}` }, { allow: METHODS });
  }
  const query = new URL(request.url).searchParams;
  // Text in a URL is already decoded, while a body is in the graph's `charset`.
  const source = request.method === "POST" ? await readBody(request) : query.get("graph");
  if (source === null) {
    return refusal(400, { code: "option", message: "POST a graph, or pass one as ?graph=" });
  }
  if (source.length > MAX_SOURCE_BYTES) {
    return refusal(413, { code: "limit", message: `more than ${MAX_SOURCE_BYTES} bytes of DOT` });
  }
  try {
    return await picture(source, query, request, rasterize);
  } catch (error) {
    if (!(error instanceof DotError)) throw error;
    const { code, message, line, column } = error;
    return refusal(STATUSES[code], { code, message, line, column });
  }
}

async function picture(
  source: string | Uint8Array,
  query: URLSearchParams,
  request: Request,
  rasterize: Rasterize,
): Promise<Response> {
  const format = query.get("format") ?? "svg";
  const warnings: Diagnostic[] = [];
  const options = {
    engine: query.get("engine") ?? "dot",
    format,
    exact: query.get("exact") === "true",
    enhance: query.get("enhance") === "true",
    theme: (query.get("theme") ?? undefined) as RenderOptions["theme"],
    idPrefix: query.get("idPrefix") ?? undefined,
    limits: LIMITS,
    onWarning: (warning: Diagnostic) => warnings.push(warning),
  };
  const body = format === "png"
    ? await rasterize(stillSvg(source, options), zoomOf(source), options.onWarning)
    : new TextEncoder().encode(render(source, options));
  const type = CONTENT_TYPES.find(([pattern]) => pattern.test(format))?.[1] ?? "text/plain";
  const headers = {
    ...COMMON_HEADERS,
    "cache-control": "public, max-age=3600",
    "content-type": format === "png" ? "image/png" : `${type}; charset=utf-8`,
    "etag": await entityTag(body),
    ...warnings.length > 0 && { "dotloom-warnings": summary(warnings) },
  };
  const isKnown = request.method !== "POST" &&
    request.headers.get("if-none-match")?.includes(headers.etag);
  return new Response(isKnown ? null : body, { status: isKnown ? 304 : 200, headers });
}

/** A bitmap cannot follow its reader's colour scheme. */
function stillSvg(source: string | Uint8Array, { theme, ...options }: RenderOptions): string {
  return render(source, { ...options, format: "svg", theme: theme === "auto" ? "light" : theme });
}

/** A PNG has 96 dots to an inch, unless the graph says how many. Its SVG is then that large too. */
function zoomOf(source: string | Uint8Array): number {
  const { dpi, resolution } = parse(source, { limits: LIMITS }).attributes;
  return Number(dpi ?? resolution) > 0 ? 1 : 96 / 72;
}

/** Stops once there is too much, since `content-length` may be absent or false. */
async function readBody({ body }: Request): Promise<Uint8Array> {
  const bytes = new Uint8Array(MAX_SOURCE_BYTES + 1);
  let length = 0;
  for await (const chunk of body ?? []) {
    const part = chunk.subarray(0, bytes.length - length);
    bytes.set(part, length);
    length += part.length;
    if (length === bytes.length) break;
  }
  return bytes.subarray(0, length);
}

async function entityTag(body: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 18);
  return `"${btoa(String.fromCharCode(...digest))}"`;
}

/** The count and the first few, as JSON in ASCII, short enough for a header. */
function summary(warnings: readonly Diagnostic[]): string {
  const isMended = ({ severity }: Diagnostic): number => Number(severity === "correction");
  // Corrections must not crowd out what is still wrong.
  const first = warnings.toSorted((a, b) => isMended(a) - isMended(b)).slice(0, 3)
    .map((warning) => ({ ...warning, message: warning.message.slice(0, 160) }));
  return JSON.stringify({ count: warnings.length, first })
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function refusal(status: number, error: Omit<Diagnostic, "severity">, headers = {}): Response {
  return Response.json({ error }, { status, headers: { ...COMMON_HEADERS, ...headers } });
}

function preflight(): Response {
  const allowed = { "access-control-allow-headers": "content-type, if-none-match" };
  return new Response(null, { status: 204, headers: { ...COMMON_HEADERS, ...allowed } });
}
