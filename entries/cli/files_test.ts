import { assertEquals } from "@std/assert";
import { rejects } from "node:assert";
import { replaceFile } from "./files.ts";

const NEW = [new TextEncoder().encode("new")];

/** The test gets a folder that holds the file `out`. */
function testInFolder(name, test) {
  Deno.test(name, async () => {
    const folder = Deno.makeTempDirSync();
    try {
      Deno.writeTextFileSync(`${folder}/out`, "old", { mode: 0o640 });
      await test(folder, `${folder}/out`);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

testInFolder("a file is replaced in one step, and keeps its permissions", async (folder, path) => {
  using reader = Deno.openSync(path);
  await replaceFile(path, NEW);
  const seen = new Uint8Array(3);
  reader.readSync(seen);
  assertEquals([new TextDecoder().decode(seen), Deno.readTextFileSync(path)], ["old", "new"]);
  assertEquals(Deno.statSync(path).mode & 0o777, 0o640);
  assertEquals([...Deno.readDirSync(folder)].map(({ name }) => name), ["out"]);
});

for (const [kind, link] of [["symbolic", Deno.symlinkSync], ["hard", Deno.linkSync]]) {
  testInFolder(`a ${kind} link is written through`, async (folder, path) => {
    link(path, `${folder}/link`);
    await replaceFile(`${folder}/link`, NEW);
    assertEquals(Deno.readTextFileSync(path), "new");
  });
}

testInFolder("a missing folder is reported under the path that was asked for", async (folder) => {
  const path = `${folder}/gone/out`;
  await rejects(replaceFile(path, NEW), new RegExp(`cannot write ${path}: no such file`));
});
