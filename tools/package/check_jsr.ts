/** Checks what JSR would, and that the library runs without any permission. */

import { runTask } from "../../conformance/command.ts";
import { confirm, run } from "../shell.ts";
import { ENTRIES } from "./manifest.ts";

await runTask(async () => {
  const deno = Deno.execPath();
  await run([deno, "publish", "--dry-run", "--allow-dirty"]);
  confirm(true, "deno publish --dry-run passes, with no slow types");
  await run([deno, "doc", "--lint", ...ENTRIES.map(([, source]) => source)]);
  confirm(true, "deno doc --lint passes on every entry");
  const input = 'import { render } from "./mod.ts"; console.log(render("graph { a -- b }"));';
  const svg = await run([deno, "run", "--no-prompt", "-"], { input });
  confirm(svg.includes("</svg>"), "the library needs no permission");
});
