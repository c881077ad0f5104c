import { assertEquals } from "@std/assert";
import { bytesOf } from "../../api/testing.ts";
import { encodeOutput } from "./encode.ts";

Deno.test("DOT is written in any charset that can be read, and exact keeps to Graphviz's", () => {
  const cases = [
    ["latin1", "€", "\x80", "&#8364;"],
    ["cp1251", "д中", "\xe4&#20013;", "\xd0\xb4\xe4\xb8\xad"],
    ["Shift_JIS", "表ｱ", "\x95\x5c\xb1", "\xe8\xa1\xa8\xef\xbd\xb1"],
    ["gbk", "中", "\xd6\xd0", "\xe4\xb8\xad"],
    ["big5", "中", "\xa4\xa4", "\xa4\xa4"],
    ["utf-16", "é", "\xc3\xa9", "\xc3\xa9"],
  ];
  for (const [charset, text, bytes, exactBytes] of cases) {
    const codes = [];
    const onWarning = ({ code }) => codes.push(code);
    assertEquals(encodeOutput(text, "canon", charset, { onWarning }), bytesOf(bytes));
    assertEquals(encodeOutput(text, "canon", charset, { exact: true }), bytesOf(exactBytes));
    assertEquals(codes, bytes === exactBytes ? [] : ["encoding"]);
  }
});
