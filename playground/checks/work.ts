/// <reference lib="dom" />

import { assert, assertEquals } from "@std/assert";
import { SMALL } from "./graphs.ts";
import type { Checks, Visitor } from "./visitor.ts";

const EDITED = "digraph { one -> two mine }";

async function writeOwnGraph(visitor: Visitor): Promise<void> {
  await visitor.open(SMALL);
  await visitor.append("mine ");
}

async function draftsOf(visitor: Visitor): Promise<(string | null)[]> {
  await visitor.click("#open");
  return await visitor.page.$$eval("#drafts code", (all) => all.map((code) => code.textContent));
}

export const work: Checks = {
  async "Back returns from an example to the text, and Forward to the example"(visitor) {
    await writeOwnGraph(visitor);
    await visitor.openExample("Flowchart");
    await visitor.page.evaluate("history.back()");
    await visitor.seeText(EDITED);
    assertEquals(await visitor.value("#engine"), "dot");
    await visitor.page.evaluate("history.forward()");
    await visitor.see(".cm-content", "digraph triage");
  },

  async "a button leads back too, even after a reload"(visitor) {
    await writeOwnGraph(visitor);
    await visitor.openExample("Flowchart");
    await visitor.page.reload();
    await visitor.click("#back");
    await visitor.seeText(EDITED);
    await visitor.page.waitForSelector("#back[hidden]");
  },

  async "a reload straight after a key keeps it, and so does a later visit"(visitor) {
    await writeOwnGraph(visitor);
    await visitor.page.reload();
    await visitor.seeText(EDITED);
    await visitor.visit();
    await visitor.seeText(EDITED);
  },

  async "a paste over all of the text keeps both, as steps and as drafts"(visitor) {
    await writeOwnGraph(visitor);
    await visitor.replace("graph { other }");
    await visitor.click("#back");
    await visitor.seeText(EDITED);
    assertEquals(await draftsOf(visitor), ["graph { other }", EDITED]);
    await visitor.click("#drafts code", "other");
    await visitor.seeText("graph { other }");
  },

  async "a paste over all but the last brace is a step too"(visitor) {
    await writeOwnGraph(visitor);
    await visitor.press("Control+Shift+Home");
    await visitor.paste("graph { other ");
    await visitor.click("#back");
    await visitor.seeText(EDITED);
  },

  async "only what was edited is a draft, and a draft can be deleted"(visitor) {
    await writeOwnGraph(visitor);
    await visitor.openExample("Flowchart");
    assertEquals(await draftsOf(visitor), [EDITED]);
    visitor.page.once("dialog", (dialog) => dialog.accept());
    await visitor.click("#drafts button", "Delete");
    await visitor.until(() => visitor.page.evaluate("localStorage.length === 0"));
  },

  async "two tabs that edit one draft each keep their own"(visitor) {
    await writeOwnGraph(visitor);
    const other = await visitor.newTab();
    await other.visit();
    await other.append("second ");
    await visitor.page.bringToFront();
    await visitor.append("first ");
    await visitor.page.reload();
    await visitor.seeText("digraph { one -> two mine first }");
    assertEquals((await draftsOf(visitor))[1], "digraph { one -> two mine second }");
  },

  async "a full storage is reported, and Back still works"(visitor) {
    await visitor.open(SMALL);
    await visitor.page.evaluate(() => {
      for (let length = 1 << 22; length > 0; length >>= 1) {
        try {
          localStorage.setItem(`filler ${length}`, "x".repeat(length));
        } catch { /* A smaller one may fit. */ }
      }
    });
    await visitor.append("mine ");
    await visitor.see("#notice", "not keeping your draft");
    await visitor.openExample("Flowchart");
    await visitor.click("#back");
    await visitor.seeText(EDITED);
  },

  async "there is nothing to undo in a link that was just opened"(visitor) {
    await visitor.open(SMALL);
    await visitor.click(".cm-content");
    await visitor.press("Control+z");
    await visitor.append("mine ");
    await visitor.seeText(EDITED);
  },

  async "the keyboard reaches any example, and replaces nothing on the way"(visitor) {
    await visitor.open(SMALL);
    await visitor.page.focus("#examples");
    for (const key of ["ArrowDown", "Enter", "Tab", "Tab", "Tab"]) await visitor.press(key);
    assertEquals(await visitor.text(), SMALL);
    await visitor.press("Enter");
    await visitor.see(".cm-content", "digraph upload");
  },

  async "a link in the picture never takes the page away"(visitor) {
    const { page, surroundings: { host } } = visitor;
    const source = `digraph { a [URL="${host.origin}/style.css"] b [URL="#intro"] }`;
    await visitor.open(source);
    await visitor.drag((await visitor.nodes()).a, { x: 40, y: 30 });
    const { a, b } = await visitor.nodes();
    for (const { x, y } of [a, b]) await page.mouse.click(x, y);
    await visitor.seeSelected("b");
    assert(page.url().startsWith(`${host.origin}/#engine`));
    assertEquals(await visitor.text(), source);

    await page.keyboard.down("Control");
    await page.mouse.click(a.x, a.y);
    await page.keyboard.up("Control");
    await page.browserContext().waitForTarget((target) => target.url().endsWith("/style.css"));
  },

  async "an address with another fragment leaves the text alone"(visitor) {
    await visitor.open(SMALL);
    await visitor.page.evaluate("location.hash = 'intro'");
    await visitor.see("#back");
    await visitor.seeText(SMALL);
  },

  async "a file is opened in its own encoding, as a step of history"(visitor) {
    await visitor.open(SMALL);
    const path = `${visitor.surroundings.folder}/wide.gv`;
    const units = Uint16Array.from("\ufeffgraph {\r\n é }", (letter) => letter.charCodeAt(0));
    Deno.writeFileSync(path, new Uint8Array(units.buffer));
    await (await visitor.page.$("input#file"))!.uploadFile(path);
    await visitor.seeText("graph {\n é }");
    await visitor.click("#back");
    await visitor.seeText(SMALL);
  },

  async "a file that is dropped is opened, unless it is not text"(visitor) {
    await visitor.open(SMALL);
    const drop = (editor: Element, content: string): void => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "dropped"));
      editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await visitor.page.$eval(".cm-content", drop, "PNG\r\n\x1a\n\0\0\0\rIHDR");
    await visitor.see("#notice", "dropped was not opened: it is not text");
    await visitor.page.$eval(".cm-content", drop, "graph { dropped }");
    await visitor.seeText("graph { dropped }");
  },
};
