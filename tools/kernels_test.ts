import { assertEquals } from "@std/assert";
import { assemble, KERNEL_FOLDERS } from "./kernels.ts";

Deno.test("each kernel's bytes are what its text gives; run `deno task kernels` if not", async () => {
  for (const folder of KERNEL_FOLDERS) {
    assertEquals(Deno.readTextFileSync(`${folder}/kernel_bytes.ts`), await assemble(folder));
  }
});
