import fc from "fast-check";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../lib/document/edits.js";
import { removeKeys, setKey } from "../../lib/document/editor.js";
import { entryAt, toPlain } from "../../lib/document/values.js";
import { LIMITS } from "../../parsers/read-error.js";
import { TOML } from "../../parsers/toml/index.js";

const read = (text) => TOML.parse(text).document;

describe("TOML", () => {
  it.each([
    ["", {}],
    ["a.b = 1\na.c = [true, 'x']\n[d]\ne = {}", { a: { b: 1, c: [true, "x"] }, d: { e: {} } }],
    ["[a.b]\nx = 1\n[c]\n[a]\ny = 2", { a: { b: { x: 1 }, y: 2 }, c: {} }],
    ["[[a]]\nx = 1\n[[a]]\n[a.b]\ny = 2", { a: [{ x: 1 }, { b: { y: 2 } }] }],
    ['a = {\n  b = "\\e",\n}', { a: { b: "\u001b" } }],
    ["'a.b' = 2024-01-01", { "a.b": "2024-01-01" }],
    ["a = '''\r\nx\r\n'''\r\n", { a: "x\n" }],
    ["[__proto__]\nconstructor = 1", JSON.parse('{ "__proto__": { "constructor": 1 } }')],
  ])("reads %j", (text, value) => {
    const { root, fault } = read(text);
    expect(fault).toBeUndefined();
    expect(toPlain(root)).toEqual(value);
  });

  it("knows where keys, values and comments stand", () => {
    const text = "# one\n[a]\nb.'c' = \"# 😀\" # two\n";
    const { root, comments } = read(text);
    const { keyRange, value, range } = entryAt(root, "a", "b", "c");
    expect([keyRange, value.range, range].map((at) => text.slice(...at))).toEqual([
      "'c'",
      '"# 😀"',
      "b.'c' = \"# 😀\"",
    ]);
    expect(comments).toEqual([
      { text: " one", range: [0, 5] },
      { text: " two", range: [25, 30] },
    ]);
  });

  it.each([
    ["a key twice", "a = 1\na = 2", { offset: 6, isOverLimit: false }],
    ["an unknown escape", 'a = """\\d"""', { offset: 8, isOverLimit: false }],
    ["a lone carriage return", "a = 1\rb = 2", { offset: 5, isOverLimit: false }],
    ["a long file", "#".repeat(LIMITS.tomlLength + 1), { isOverLimit: true }],
    ["a long string", `a = "${"x".repeat(1_000_000)}"`, { isOverLimit: true }],
    ["deep lists", `a = ${"[".repeat(101)}${"]".repeat(101)}`, { isOverLimit: true }],
    ["very deep lists", `a = ${"[".repeat(50_000)}${"]".repeat(50_000)}`, { isOverLimit: true }],
    ["a deep key", `${"a.".repeat(50_000)}a = 1`, { isOverLimit: true }],
  ])("has a fault and no keys for %s", (_, text, fault) => {
    expect(TOML.parse(text)).toEqual({
      source: text,
      document: expect.objectContaining({ fault: expect.objectContaining(fault) }),
    });
    expect(read(text).root.written).toEqual([]);
  });

  it("gathers any headers and dotted keys as the library does", () => {
    const key = fc.array(fc.constantFrom("a", "b", "c"), { minLength: 1, maxLength: 3 }).map((keys) => keys.join("."));
    const form = fc.constantFrom("[K]", "[[K]]", "K = 1", "K = { a.b = 1 }", "K = [{ a = 1 }]");
    const line = fc.tuple(form, key).map(([written, name]) => written.replace("K", name));
    fc.assert(
      fc.property(fc.array(line, { maxLength: 5 }), (lines) => {
        const text = lines.join("\n");
        const { root, fault } = read(text);
        const parse = () => getStaticTOMLValue(parseTOML(text, { tomlVersion: "1.1" }));
        if (fault) expect(parse).toThrow(fault.reason);
        else expect(toPlain(root)).toEqual(parse());
      }),
      { numRuns: 2000 },
    );
  });
});

describe("edits", () => {
  it.each([
    ["", 'k = "v"\n'],
    ["a = '''\r\n''' # c\r\n[t]", "a = '''\r\n''' # c\r\nk = \"v\"\r\n[t]"],
    ["# c\n[t]\nk = 1", '# c\nk = "v"\n[t]\nk = 1'],
    ["k = [1] # c", 'k = "v" # c'],
    ["[k]", undefined],
    ["a = ", undefined],
  ])("sets a key in %j", (text, result) => {
    const toml = read(text);
    const edit = setKey({ text, toml }, toml.root, "k", "v");
    expect(edit && applyEdits(text, [edit])).toBe(result);
  });

  it.each([
    ["[t]\nk = [\n1] # c\nb = 1", "[t]\n# c\nb = 1"],
    ["t = { k = 1 }", "t = {}"],
    ["t = {\nk = 1, b = 1\n}", "t = {\nb = 1\n}"],
    ["[t]\nk.a = 1\nk.b = 1", undefined],
  ])("removes a key from %j", (text, result) => {
    const toml = read(text);
    const [edit] = removeKeys({ text, toml }, entryAt(toml.root, "t").value, ["k"]) ?? [];
    expect(edit && applyEdits(text, [edit])).toBe(result);
  });
});
