import { assertEquals } from "@std/assert";
import { escapeName, escapeText, escapeValue, resolveReferences } from "./xml.ts";

Deno.test("markup characters are escaped, and only names and text spell out dashes and spaces", () => {
  const text = `<a-b  "c'>`;
  assertEquals(escapeValue(text), "&lt;a-b  &quot;c&#39;&gt;");
  assertEquals(escapeName(text), "&lt;a&#45;b &#160;&quot;c&#39;&gt;");
  assertEquals(escapeText(text + "\n"), "&lt;a&#45;b &#160;&quot;c&#39;&gt;&#10;");
});

Deno.test("a reference that XML does not define becomes its character, or plain text", () => {
  assertEquals(
    escapeName("&amp;&#65;&#X41;&eacute;&bogus;&#;&#0;&#xD800;&#99999999999;& "),
    "&amp;&#65;&#x41;é&amp;bogus;&amp;#;\ufffd\ufffd\ufffd&amp; ",
  );
  assertEquals(escapeText("&amp;"), "&amp;amp;");
});

Deno.test("characters that XML forbids are replaced, and pairs of surrogates are kept", () => {
  assertEquals(escapeText("\x01\t\x0b\ud800😀\uffff"), "\ufffd\t\ufffd\ufffd😀\ufffd");
});

Deno.test("references are resolved as a parser would, and unknown ones stay", () => {
  assertEquals(resolveReferences("&apos;&lt;&#x41;&bogus;"), "'<A&bogus;");
});
