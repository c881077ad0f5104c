/** The command as it is shipped: CommonJS, which Node starts sooner than it starts modules. */

import { transform } from "esbuild";

/** Where there is a compile cache, it must be on before the code is read. */
export const LAUNCHER = `#!/usr/bin/env node
require("node:module").enableCompileCache?.();
require("./command/cli.js");
`;

/**
 * esbuild's own conversion reads each import through a getter, which costs sfdp a fifth of its time.
 * Plain copies will do, since chunks form no cycles and never assign to what they export.
 *
 * @param chunk As esbuild prints it with white space, so that each declaration starts a line.
 */
export async function asRequired(chunk: string): Promise<string> {
  const script = chunk
    .replace(/^#!.*\n/, "")
    .replace(/^import (".+");$/gm, "require($1);")
    .replace(/^import (?:\* as )?([\w$]+) from (".+");$/gm, "const $1 = require($2);")
    .replace(
      /^import (\{[^}]*\}) from (".+");$/gm,
      (_, names: string, path) => `const ${names.replaceAll(" as ", ": ")} = require(${path});`,
    )
    .replace(
      /^export (\{[^}]*\});$/m,
      (_, names: string) => `module.exports = ${names.replace(/(\S+) as ([\w$]+)/g, "$2: $1")};`,
    );
  const { code } = await transform(script, {
    format: "cjs",
    platform: "node",
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    lineLimit: 200,
    banner: '"use strict";',
  });
  return code;
}
