import { Linter } from "eslint";
import { describe, expect, it } from "vitest";
import { toPlain } from "../../lib/document/values.js";
import { createParser } from "../../lib/eslint/parser.js";
import { FRONTMATTER } from "../../lib/hosts/claude-code/frontmatter/format.js";
import { documentOf } from "../../lib/project/documents.js";
import { LIMITS } from "../../parsers/read-error.js";
import { definition } from "../support/fixtures.js";

const NEEDS_REPAIR = "description: Use when: x";

function read(text) {
  const { status, root } = FRONTMATTER.parse(text).document;
  return { status, values: toPlain(root) };
}

function faultIn(...lines) {
  const text = definition(...lines);
  const { status, fault } = FRONTMATTER.parse(text).document;
  expect(status).toBe("unreadable");
  return { ...fault, at: text.slice(fault.offset).split("\n", 1)[0] };
}

/** Runs a rule that reports each key, and gives the keys' text and positions as ESLint sees them. */
function lintKeys(text) {
  const create = (context) => ({
    YAMLPair: ({ key }) => context.report({ node: key, message: key.value }),
  });
  const config = {
    files: ["**/*.md"],
    languageOptions: { parser: createParser("frontmatter", () => FRONTMATTER) },
    plugins: { test: { rules: { keys: { create } } } },
    rules: { "test/keys": "error" },
  };
  return new Linter().verify(text, config, "a.md").map(({ message, line, column }) => `${message} ${line}:${column}`);
}

describe("the AST", () => {
  it("holds the frontmatter alone, at its positions in the file", () => {
    const text = "---  \nname: a\nmeta: {🔍: 1, b: 2}\n---\nbody: text\n";
    expect(lintKeys(text)).toEqual(["name 2:1", "meta 3:1", "🔍 3:8", "b 3:15"]);
  });

  it.each(["\u2028", "\u2029"])("counts %j as a line break, as ESLint does", (separator) => {
    expect(lintKeys(definition(`a: b${separator}c`, "d: 1", "# eslint-disable-next-line", "e: 1"))).toEqual([
      "a 2:1",
      "d 4:1",
    ]);
  });

  it("shows a repaired value as it is written", () => {
    const text = definition(NEEDS_REPAIR, "model: opus");
    const { ast } = FRONTMATTER.parse(text);
    const { value } = ast.body[0].content.pairs[0];
    expect(value).toMatchObject({ value: "Use when: x", raw: "Use when: x", loc: { start: { line: 2, column: 13 } } });
    expect(text.slice(...value.range)).toBe("Use when: x");
    expect(ast.tokens.map((token) => token.value)).toEqual(ast.tokens.map((token) => text.slice(...token.range)));
  });

  it.each(["", "No block.\n", "---\na: b\n", definition('a: "b')])("is empty, and no error, for %j", (text) => {
    expect(lintKeys(text)).toEqual([]);
  });

  it.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a BOM", (text) => `\uFEFF${text}`],
  ])("is the same with %s", (_, save) => {
    expect(lintKeys(save(definition(NEEDS_REPAIR, "a: 1", "a: 2")))).toEqual(["description 2:1", "a 3:1", "a 4:1"]);
  });

  it("keeps a carriage return out of the values", () => {
    const text = definition(NEEDS_REPAIR, "model: opus").replaceAll("\n", "\r\n");
    expect(read(text).values).toEqual({ description: "Use when: x", model: "opus" });
  });

  it("follows an edit to a file that it has read before", () => {
    documentOf(FRONTMATTER, "/edited.md", definition("model: opus"));
    expect(toPlain(documentOf(FRONTMATTER, "/edited.md", definition("model: best")).root)).toEqual({ model: "best" });
  });
});

describe("the block", () => {
  it.each(["\n---", " ---", "# Title\n---", "----", "---yaml", "--- # x", "+++"])(
    "does not open with %j",
    (opening) => {
      expect(read(`${opening}\na: b\n---\n`)).toEqual({ status: "absent", values: {} });
    },
  );

  it("does not open with a lone carriage return", () => {
    expect(read("---\ra: b\r---\r").status).toBe("absent");
  });

  it.each(["---\na: b\n", "---\na: b\n...\n"])("is not closed in %j", (text) => {
    expect(read(text)).toEqual({ status: "unterminated", values: {} });
  });

  it.each([
    ["a value", ["a: b --- c"], { a: "b" }],
    ["a block scalar", ["a: |", "  b", "  ---"], { a: "b\n" }],
    ["a comment", ["a: b", "# ---- tools ----"], { a: "b" }],
  ])("ends at dashes in %s", (_, lines, values) => {
    expect(read(definition(...lines, "model: opus"))).toEqual({ status: "valid", values });
  });

  it("may be empty, and may end the file", () => {
    expect(read("---\n---")).toEqual({ status: "valid", values: {} });
  });

  it.each([
    [["just text"], "Expected `key: value`"],
    [["- a"], "Expected `key: value`"],
    [["a: 1", "...", "b: 2"], "`...` does not close frontmatter"],
  ])("has no keys in %j", (lines, reason) => {
    expect(faultIn(...lines).reason).toBe(reason);
  });
});

describe("the repair pass", () => {
  it.each(["Use when: x", "[a] [b]", "*", "*bold* text", "@bot", "`x` y", "%x", "> text", '"a": b', "用途: x\u3000"])(
    "rescues %s",
    (value) => {
      expect(read(definition(`my_key-a: ${value}  `))).toEqual({ status: "repaired", values: { "my_key-a": value } });
    },
  );

  it.each([
    ["\t", "  ", ["b", "c"]],
    ["  ", "\t", ["b", "c"]],
    ["\t\t", "    ", ["b", "c"]],
    ["\t", "    ", ["b - c"]],
    [" ", "\t", ["b - c"]],
    ["\t", " ", undefined],
    ["    ", "\t", undefined],
    ["\t\t", "  ", undefined],
  ])("makes each leading tab two spaces: %j above %j", (first, second, items) => {
    expect(read(definition("a:", `${first}- b`, `${second}- c`))).toEqual(
      items ? { status: "repaired", values: { a: items } } : { status: "unreadable", values: {} },
    );
  });

  it("keeps the file's positions below tabs", () => {
    const text = definition("a:", "\tb:", "\t\tc: 1", NEEDS_REPAIR);
    expect(lintKeys(text)).toEqual(["a 2:1", "b 3:2", "c 4:3", "description 5:1"]);
    const { value } = FRONTMATTER.parse(text).document.root.entries.get("description");
    expect([text.slice(...value.range), value.isRepaired]).toEqual(["Use when: x", true]);
    expect(faultIn("a:", "\t\tb: 1", "\t\tc: d: e").at).toBe("d: e");
  });

  it.each([
    ["haiku # cheap", "haiku # cheap"],
    ["Fix issue #12 now", "Fix issue #12 now"],
    ["*anchor", "*anchor"],
    ["{b: c}", "{b: c}"],
    ['"haiku" # cheap', "haiku"],
    ["[Read] # x", ["Read"]],
    ["3", 3],
  ])("reads %s on another line as %j", (written, value) => {
    expect(read(definition(NEEDS_REPAIR, "# a comment", "base: &anchor b", `a: ${written}`)).values.a).toEqual(value);
  });

  it("leaves a valid block alone", () => {
    expect(read(definition("a: Fix issue #12", "b: !word c", "d: #f00"))).toEqual({
      status: "valid",
      values: { a: "Fix issue", b: "c", d: null },
    });
  });

  it.each([
    "a: Examples:",
    "a: - b",
    "a: ? b",
    'a: "b',
    'a: "C:\\q"',
    'a: "b" and "c"',
    'a: "b" says: "c"',
    "a: b:\tc",
    "a: b\nc d",
    "a: b\n  c: d",
    "a: b: c\n  d",
    "a:\n  b: c: d",
    "a1: b: c",
    "a: b\nmodel:haiku",
    `${NEEDS_REPAIR}\na: |\n  b`,
    `${NEEDS_REPAIR}\na: >-\n  b`,
    `${NEEDS_REPAIR}\na: [\n  b]`,
  ])("finds no keys in %j", (lines) => {
    expect(read(definition("name: x", lines))).toEqual({ status: "unreadable", values: {} });
  });

  it("blames the line that it could not rescue", () => {
    expect(faultIn(NEEDS_REPAIR, "loose text", "a: b").at).toBe("loose text");
  });

  it("does not blame a block scalar that only it broke", () => {
    expect(faultIn("a: |", "  b", "loose text", "c: d").at).toBe("loose text");
  });
});

describe("keys", () => {
  it.each([
    [["a: 1", "a: 2", "a: 3"], { a: 3 }],
    [["a: 1", "'a': 2", '"a": 3'], { a: 3 }],
    [["a: {b: 1, b: 2}"], { a: { b: 2 } }],
  ])("lets the last one win in %j", (lines, values) => {
    expect(read(definition(...lines))).toEqual({ status: "valid", values });
  });

  it("lets the last one win in a repaired block", () => {
    expect(read(definition("a: b: c", "a: d: e"))).toEqual({ status: "repaired", values: { a: "d: e" } });
  });

  it("takes `__proto__` and `constructor` for ordinary keys", () => {
    const { root } = FRONTMATTER.parse(definition("__proto__: {model: opus}", "constructor: 1")).document;
    expect([...root.entries.keys()]).toEqual(["__proto__", "constructor"]);
  });

  it("resolves an alias, and places it where it is used", () => {
    const text = definition("tier: &tier opus", "model: *tier");
    const { value } = FRONTMATTER.parse(text).document.root.entries.get("model");
    expect([value.value, text.slice(...value.range)]).toEqual(["opus", "*tier"]);
  });

  it("prefers a written key to a merged one, and an earlier merge to a later", () => {
    const { values } = read(definition("x: &x {a: 1, b: 1}", "y: &y {b: 2, c: 2}", "a: 0", "<<: [*x, *y]"));
    expect(values).toMatchObject({ a: 0, b: 1, c: 2 });
  });

  it("obeys `!!str`", () => {
    expect(read(definition("name: !!str 7")).values).toEqual({ name: "7" });
  });
});

describe("limits", () => {
  const keys = (count) => Array.from({ length: count }, (_, index) => `k${index}: 1`);
  const bomb = Array.from({ length: 9 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`);

  it.each([
    ["length", [`a: ${"b".repeat(LIMITS.frontmatterLength)}`], "it is longer than 100000 characters"],
    ["depth", [`a: ${"[".repeat(101)}${"]".repeat(101)}`], "it nests more than 100 levels deep"],
    ["depth in braces", [`a: ${"{a: ".repeat(5000)}${"}".repeat(5000)}`], "it nests more than 100 levels deep"],
    ["the stack", ["a:", `${"- ".repeat(5000)}b`], "it nests more than 100 levels deep"],
    ["aliases", ["a0: &a0 x", ...bomb], "its aliases expand to more than 100000 values"],
    ["keys", keys(LIMITS.frontmatterEntries + 1), "it has more than 2000 entries"],
    ["keys in braces", [`a: {${"b,".repeat(LIMITS.frontmatterEntries)}}`], "it has more than 2000 entries"],
  ])("refuses a block that is too much for %s", (_, lines, reason) => {
    expect(faultIn(...lines)).toMatchObject({ reason, isOverLimit: true });
  });

  it.each([
    ["keys up to the limit", definition(...keys(LIMITS.frontmatterEntries))],
    ["one key repeated up to the limit", definition(...Array(LIMITS.frontmatterEntries).fill("a: 1"))],
    ["prose full of commas and colons", definition("a: |", `  ${"b, c: ".repeat(LIMITS.frontmatterEntries)}`)],
    ["a long prompt", definition("a: b") + "text\n".repeat(LIMITS.frontmatterLength)],
  ])("reads %s", (_, text) => {
    expect(read(text).status).toBe("valid");
  });
});

describe("comments", () => {
  it.each([
    ["# eslint-disable-next-line test/keys -- why", ["c 4:1"]],
    ["# eslint-disable", []],
    ["# eslint test/keys: off", []],
    ['# eslint "test/keys": ["off"]', []],
  ])("obeys %s", (comment, keys) => {
    expect(lintKeys(definition(comment, "a: b", "c: d"))).toEqual(keys);
  });

  it("obeys a disable comment in a repaired block", () => {
    expect(lintKeys(definition("# eslint-disable-next-line", NEEDS_REPAIR, "c: d"))).toEqual(["c 4:1"]);
  });

  it.each([
    "# global x: y",
    "# globals are: bad",
    "# exported by hand",
    "# eslint rules: see config",
    "# eslint-env x",
  ])("takes %s for prose", (comment) => {
    expect(lintKeys(definition(comment, "a: b"))).toEqual(["a 3:1"]);
  });
});
