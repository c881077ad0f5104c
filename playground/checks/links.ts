import { assertEquals } from "@std/assert";
import { fromFragment, toFragment } from "../work/link.ts";
import { BLANK } from "../work/state.ts";
import { FIRST_RELEASE_LINKS } from "../work/testing.ts";
import { SMALL } from "./graphs.ts";
import type { Checks } from "./visitor.ts";

export const links: Checks = {
  async "links of the first release open whole"(visitor) {
    for (const [fragment, held] of FIRST_RELEASE_LINKS) {
      const expected = { ...BLANK, ...held };
      await visitor.visit(fragment);
      assertEquals(await visitor.text(), expected.source);
      for (const id of ["engine", "format", "theme", "idPrefix"] as const) {
        assertEquals(await visitor.value(`#${id}`), expected[id]);
      }
      assertEquals(await visitor.page.$("#enhance:checked") !== null, expected.enhance);
    }
  },

  async "a copied link holds the last key, and the address follows"(visitor) {
    await visitor.open(SMALL, { engine: "circo", exact: true });
    await visitor.append("x");
    await visitor.page.evaluate("document.querySelector('#share').click()");
    await visitor.see("#notice", "The link is copied");
    const link = await visitor.clipboard();
    const expected = { ...BLANK, source: "digraph { one -> two x}", engine: "circo", exact: true };
    assertEquals(await fromFragment(new URL(link).hash), expected);
    await visitor.until(async () => await visitor.page.evaluate("location.href") === link);
  },

  async "a link that is cut short says so, and is not offered for sharing"(visitor) {
    await visitor.visit((await toFragment({ ...BLANK, source: SMALL })).slice(0, -8));
    await visitor.see("#notice", "cut short");
    await visitor.click("#share");
    await visitor.see("#notice", "no graph to share");
  },

  async "an unknown engine, format or theme is named, and gives way to the default"(visitor) {
    await visitor.open(SMALL, { engine: "spring", format: "bmp", theme: "sepia" });
    for (const name of ['engine "spring"', 'format "bmp"', 'theme "sepia"']) {
      await visitor.see("#notice", name);
    }
    assertEquals(await visitor.value("#engine"), "dot");
    await visitor.see(".stage >>> text", "two");
  },

  async "a link may use another name of an engine or a format"(visitor) {
    await visitor.open('graph { a [pos="1,1"] }', { engine: "nop1", format: "gv" });
    assertEquals([await visitor.value("#engine"), await visitor.value("#format")], ["nop", "dot"]);
  },
};
