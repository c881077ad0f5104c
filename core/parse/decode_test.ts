import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { bytesOf, heard } from "../../api/testing.ts";
import { check, DotError, parse, parseAll } from "../../mod.ts";

const nameIn = (text, options) => parse(bytesOf(text), options).nodes[0].name;
const findings = (text) =>
  check(bytesOf(text)).filter(({ code }) => code !== "label").map(({ code, line }) => [code, line]);

Deno.test("bytes that are not UTF-8 are Windows-1252, with a warning at the first", () => {
  const source = 'graph {\n"\x93caf\xe9\x94 \x80"\n}';
  assertEquals(nameIn(source), "“café” €");
  assertEquals(nameIn(source, { exact: true }), "\x93café\x94 \x80");
  assertEquals(findings(source), [["encoding", undefined], ["syntax", 2]]);
  assertEquals(heard(bytesOf("graph { caf\xe9 }"), { format: "canon" }).codes, ["syntax"]);
});

Deno.test("exact reads what is UTF-8 among other bytes as UTF-8", () => {
  assertEquals(nameIn("graph { \xc3\xa9\xe9 }", { exact: true }), "éé");
});

Deno.test("charset takes the labels of TextDecoder, wherever in the graph it stands", () => {
  const cases = [
    ["windows-1252", "\x80", "€"],
    ["latin1", "\x80", "€"],
    ["ISO-8859-15", "\xa4", "€"],
    ["cp1251", "\xe4\xe0", "да"],
    ["Shift_JIS", "\x95\x5c", "表"],
    ["gbk", "\xd6\xd0", "中"],
    ["EUC-KR", "\xc7\xd1", "한"],
    ["ISO-2022-JP", '\x1b$B$"\x1b(B', "あ"],
  ];
  for (const [charset, bytes, text] of cases) {
    assertEquals(nameIn(`graph { charset="${charset}" "${bytes}" }`), text);
    assertEquals(nameIn(`graph { "${bytes}" graph [charset = "${charset}"] }`), text);
    assertEquals(nameIn(`graph { "${bytes}" }`, { charset }), text);
    const source = bytesOf(`graph { charset="${charset}" "${bytes}" }`);
    assertEquals(heard(source, { format: "canon" }).codes, ["encoding"]);
  }
  assertEquals(nameIn("g\0r\0a\0p\0h\0{\0a\0}\0", { charset: "utf-16le" }), "a");
  assertEquals(nameIn('graph { charset="cp" + "1251" \xe4 }'), "д");
});

Deno.test("only a graph's own charset counts for it", () => {
  const source = "graph { charset=cp1251 \xe4 } graph { \xe4 } graph { charset=greek \xe4 }";
  assertEquals(parseAll(bytesOf(source)).map(({ nodes }) => nodes[0].name), ["д", "ä", "δ"]);
  assertEquals(nameIn('graph { \xc3\xa9 [label="charset=gbk"] } // charset=latin1'), "é");
  assertEquals(nameIn('graph { charset="utf-16" \xc3\xa9 }'), "é");
});

Deno.test("bytes that do not suit their charset are warned of", () => {
  const messagesOf = (text) => heard(bytesOf(text), { format: "canon" }).messages;
  assertStringIncludes(messagesOf("graph { charset=gbk \xc3\xa9 }"), "looks like UTF-8");
  assertStringIncludes(messagesOf('graph { charset=sjis "\x81 " }'), "these bytes are not sjis");
});

Deno.test("a syntax error in bytes that are not UTF-8 names the encoding", () => {
  const source = bytesOf('graph {\n  "\x95\x5c"\n}');
  const error = assertThrows(
    () => parse(source),
    DotError,
    "never closed with a quote; the encoding",
  );
  assertEquals([error.line, error.column], [2, 3]);
  const [{ message }] = check(source).filter(({ severity }) => severity === "error");
  assertEquals(`line 2, column 3: ${message}`, error.message);
});
