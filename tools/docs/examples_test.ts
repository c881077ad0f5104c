import { assert, assertEquals } from "@std/assert";
import { filesBelow, ROOT } from "../../conformance/paths.ts";
import { examplesInJsDoc, examplesInMarkdown, runExamples, showsOutput } from "./examples.ts";
import { readPages } from "./pages.ts";

const modules = [
  "mod.ts",
  ...["api", "core", "engines", "entries", "render"]
    .flatMap((folder) => filesBelow(`${ROOT}/${folder}`).map((file) => `${folder}/${file}`)),
].filter((path) => !path.endsWith("_test.ts"));

const examples = [
  ...[...readPages()].map(([path, page]) => [path, examplesInMarkdown(page)]),
  ...modules.map((path) => [path, examplesInJsDoc(Deno.readTextFileSync(`${ROOT}/${path}`))]),
].flatMap(([path, found]) => found.map((example) => ({ ...example, path })));

async function wrongAmong(examples) {
  const outputs = await runExamples(examples);
  return examples.map((example, index) => ({ ...example, printed: outputs[index] }))
    .filter(({ shown, printed }) => !showsOutput(shown, printed));
}

Deno.test("every example of the manual and the JSDoc prints what it shows", async () => {
  for (const wanted of ["README.md", "mod.ts"]) {
    assert(examples.some(({ path }) => path === wanted));
  }
  const reports = (await wrongAmong(examples)).map(({ path, line, shown, printed }) =>
    `${path}:${line} shows\n${shown}\nbut prints\n${printed}`
  );
  assert(reports.length === 0, reports.join("\n"));
});

Deno.test("no example is written as an assertion", () => {
  const asserting = examples.filter(({ code }) => /\bassert/.test(code));
  assertEquals(asserting.map(({ path, line }) => `${path}:${line}`), []);
});

Deno.test("an example fails if its result is wrong, unshown, unprinted or an error", async () => {
  const block = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;
  const right = [
    block("ts", "console.log(1 + 1); // 2"),
    block("js", 'console.log("a b c\\nd");'),
    block("text", "a …\n  d"),
    block("ts ignore", "missing();"),
  ];
  const wrong = [
    "console.log(1 + 1); // 3",
    "console.log(125); // 1.5",
    "console.log(1);",
    "if (false) console.log(1); // 1",
    'throw new Error("no");',
  ];
  const page = [...right, ...wrong.map((code) => block("ts", code))].join("\n\n");
  const found = await wrongAmong(examplesInMarkdown(page));
  assertEquals(found.map(({ code }) => code.trim()), wrong);
});
