/** Tries the package in `npm/` as its users would. */

import { Flags, runTask } from "../../conformance/command.ts";
import { ROOT } from "../../conformance/paths.ts";
import { render } from "../../mod.ts";
import { bundle } from "../bundle.ts";
import { confirm, inTemporaryFolder, npmInstall, run, tool } from "../shell.ts";
import { ENTRIES } from "./manifest.ts";

const USAGE = `Usage: deno task check:package [--git] [--browser]

Packs npm/, lints the tarball, installs it into an empty project and uses it.

  --git       also install the last commit by a git URL
  --browser   also load the single file in chromium, which must be on PATH`;

const GRAPH = "digraph { a -> b }";
const SVG = render(GRAPH);

/** The entry `/cli` has no exports, and loading it would run the command. */
const LIBRARIES = ENTRIES.map(([subpath]) => `dotloom${subpath.slice(1)}`)
  .filter((name) => name !== "dotloom/cli");

const TYPED_CONSUMER = `
${LIBRARIES.map((name, index) => `export * as entry${index} from "${name}";`).join("\n")}
import { DotError, Graph, type Layout, layout, render } from "dotloom";
import { renderPng } from "dotloom/png";
const svg: string = render(new Graph(), { engine: "circo" });
const { nodes }: Layout = layout(svg);
const png: Promise<Uint8Array> = renderPng(nodes[0].name);
const served = renderPng(svg).then((bytes) => new Response(bytes));
const line: number | undefined = new DotError("syntax", "").line;
// @ts-expect-error: this would pass if the declarations had decayed to any.
render("", { engin: "dot" });
// @ts-expect-error: no such engine.
render("", { engine: "noeto" });
// @ts-expect-error: nor for a picture.
renderPng("", { engine: "noeto" });
render("", { engine: svg, format: svg, nodeAttributes: { shape: svg } });
`;

await runTask(() => {
  const flags = new Flags(USAGE, [], ["git", "browser"]);
  return inTemporaryFolder(async (folder) => {
    const name = await run(["npm", "pack", "--silent", `${ROOT}/npm`], { cwd: folder });
    const tarball = `${folder}/${name.trim()}`;
    const project = `${folder}/from-tarball`;
    await Promise.all([lint(tarball), installAndUse(project, tarball)]);
    await compileConsumer(project);
    await shake(project);
    if (flags.has("browser")) await loadInBrowser(project);
    if (flags.has("git")) await installAndUse(`${folder}/from-git`, `git+file://${ROOT}`);
  });
});

async function lint(tarball: string): Promise<void> {
  await run([await tool("publint"), "run", "--strict", tarball]);
  confirm(true, "publint is clean");
  await run([await tool("@arethetypeswrong/cli", "attw"), "--no-definitely-typed", tarball]);
  confirm(true, "attw is clean");
}

async function installAndUse(project: string, origin: string): Promise<void> {
  Deno.mkdirSync(project);
  await npmInstall(project, origin);
  confirm(true, `installed from ${origin}`);
  const output = (...command: string[]): Promise<string> =>
    run(command, { cwd: project, input: GRAPH });

  for (const [type, load] of [["module", "await import"], ["commonjs", "require"]]) {
    const evaluate = (expression: string): Promise<string> =>
      output(
        "node",
        `--input-type=${type}`,
        "-e",
        `(async () => {
        ${LIBRARIES.map((name) => `${load}("${name}");`).join("")}
        process.stdout.write(${expression});
      })()`,
      );
    const svg = await evaluate(`(${load}("dotloom")).render("${GRAPH}")`);
    confirm(svg === SVG, `${load} renders SVG`);
    const remote = await evaluate(
      `await (${load}("dotloom/worker")).createWorker().render("${GRAPH}")`,
    );
    confirm(remote === SVG, `${load} renders in a worker, which lets the process end`);
    const png = await evaluate(`await (${load}("dotloom/png")).renderPng("${GRAPH}")`);
    confirm(png.startsWith("PNG", 1), `${load} renders PNG`);
  }

  const command = `${project}/node_modules/.bin/dotloom`;
  confirm(await output(command, "-Tsvg") === SVG, "the command renders SVG");
  confirm((await output(command, "-Tpdf")).startsWith("%PDF"), "the command renders PDF");
  const timed = await output(command, "-Tgif", "--timeout=60");
  confirm(timed.startsWith("GIF"), "the bundled command draws in a process of its own");
  Deno.symlinkSync(command, `${project}/twopi`);
  const radial = render(GRAPH, { engine: "twopi" });
  confirm(await output(`${project}/twopi`, "-Tsvg") === radial, "a link's name picks the engine");

  const bundled = await import(`file://${project}/node_modules/dotloom/dist/dotloom.min.js`);
  confirm(bundled.render(GRAPH) === SVG, "the single file renders SVG");
}

async function compileConsumer(project: string): Promise<void> {
  const files = ["consumer.mts", "consumer.cts"];
  for (const file of files) Deno.writeTextFileSync(`${project}/${file}`, TYPED_CONSUMER);
  const flags = ["--strict", "--noEmit", "--module", "node16", "--target", "es2022"];
  await run([await tool("typescript", "tsc"), ...flags, ...files], { cwd: project });
  confirm(true, "a strict TypeScript consumer compiles, as ES module and as CommonJS");
}

/** The chunks must lose as much to a bundler as the source's modules do. */
async function shake(project: string): Promise<void> {
  const sizeFrom = async (library: string): Promise<number> =>
    (await bundle(`import { createRenderer, dot, svg } from ${JSON.stringify(library)};
      export default createRenderer({ engines: [dot], formats: [svg] });`)).length;
  const shipped = await sizeFrom(`${project}/node_modules/dotloom/dist/esm/mod.js`);
  confirm(shipped < 1.01 * await sizeFrom("./mod.ts"), "a bundler drops what is not used");
}

async function loadInBrowser(project: string): Promise<void> {
  const page = `<!doctype html><body><script type="module">
    import { render } from "./node_modules/dotloom/dist/dotloom.min.js";
    document.body.innerHTML = render("${GRAPH}", { format: "svg_inline" });
  </script>`;
  Deno.writeTextFileSync(`${project}/page.html`, page);
  const document = await run([
    ...["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run"],
    ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    ...Deno.uid() === 0 ? ["--no-sandbox"] : [],
    ...["--allow-file-access-from-files", `--user-data-dir=${project}/profile`],
    ...["--dump-dom", `file://${project}/page.html`],
  ]);
  confirm(document.includes("<title>a-&gt;b</title>"), "a module script renders in Chromium");
}
