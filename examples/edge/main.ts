/**
 * Draws graphs over HTTP, on Deno. Only PNG needs the permission, to read its fonts and WebAssembly.
 *
 *     deno serve --allow-read examples/edge/main.ts
 *     curl --data 'digraph { a -> b }' 'localhost:8000/?engine=dot&format=png' -o graph.png
 */

import { loadAssets } from "./assets.ts";
import { createHandler } from "./handler.ts";

export default createHandler(loadAssets);
