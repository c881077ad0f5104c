#!/usr/bin/env -S deno run --allow-read --allow-write --allow-env --allow-sys --allow-ffi --allow-run
/**
 * The `dotloom` command, which takes the flags of Graphviz's `dot`. Importing this module runs it.
 *
 * ```sh
 * dotloom -Tsvg graph.gv -o graph.svg
 * ```
 *
 * @module
 */

import process from "node:process";
import { runCommand } from "./entries/cli/command.ts";

// CommonJS has no top-level await.
runCommand(process.argv[1], process.argv.slice(2)).then((status) => process.exitCode = status);
