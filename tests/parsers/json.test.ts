import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toPlain, valueAt } from "../../lib/document/values.js";
import { createParser } from "../../lib/eslint/parser.js";
import { documentOf } from "../../lib/project/documents.js";
import { jsonFormat } from "../../parsers/json/index.js";
import { LIMITS } from "../../parsers/read-error.js";
import { createProject, lint } from "../support/project.js";

const FUZZ = Number(process.env.FUZZ ?? 1);
const RUNS = { seed: 1, numRuns: 300 * FUZZ };

const STRICT = jsonFormat();
const read = (text) => STRICT.parse(text).document;

function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

describe("valid JSON", { timeout: 30_000 * FUZZ }, () => {
  it("has the values that JSON.parse gives", () => {
    fc.assert(
      fc.property(fc.json({ stringUnit: "binary" }), (text) => {
        const { root, fault } = read(text);
        expect(fault).toBeUndefined();
        expect(toPlain(root)).toEqual(JSON.parse(text));
      }),
      RUNS,
    );
  });

  it("has ranges true to the text, after an emoji and CRLF", () => {
    const text = '{\r\n\t"😀": 1,\r\n\t"a\\u0062": [-2.50]\r\n}';
    const { keyRange, range, value } = read(text).root.entries.get("ab");
    const written = [keyRange, range, value.items[0].range].map((part) => text.slice(...part));
    expect(written).toEqual(['"a\\u0062"', '"a\\u0062": [-2.50]', "-2.50"]);
  });

  it("takes the last of two equal keys, and remembers both", () => {
    const { root } = read('{ "a": 1, "b": 2, "a": 3 }');
    expect(JSON.stringify(toPlain(root))).toBe('{"a":3,"b":2}');
    expect(root.written.map(({ key }) => key)).toEqual(["a", "b", "a"]);
  });

  it("takes `__proto__` for a key like any other, even twice", () => {
    const { root, fault } = read('{ "__proto__": 1, "\\u005f_proto__" : { "constructor": "__proto__" } }');
    expect(fault).toBeUndefined();
    expect(root.written.map(({ key }) => key)).toEqual(["__proto__", "__proto__"]);
    expect(valueAt(root, "__proto__", "constructor").value).toBe("__proto__");
  });
});

describe("what JSON.parse refuses", { timeout: 30_000 * FUZZ }, () => {
  it("has a fault inside the text, and nothing else has one", () => {
    const pieces = [..."{}[],:\"'\\/*-+.e0 \n\t\u00A0\uFEFF😀", '"a"', '"__proto__"', '"a":', "1", "null", "NaN", "//"];
    const damaged = fc
      .tuple(fc.json({ maxDepth: 2 }), fc.nat(), fc.nat(2), fc.array(fc.constantFrom(...pieces), { maxLength: 3 }))
      .map(([text, at, cut, added]) => [...text].toSpliced(at % (text.length + 1), cut, ...added).join(""));
    fc.assert(
      fc.property(damaged, (text) => {
        const { fault } = read(text);
        expect(fault === undefined).toBe(isJson(text));
        expect(fault?.offset ?? 0).toBeLessThanOrEqual(text.length);
      }),
      RUNS,
    );
  });

  it("keeps its meaning where that is plain, and lists each extension", () => {
    const text = "{ a: 'it\\'s', /* why */ \"b\": [1,] }";
    const { root, extensions } = read(text);
    expect(toPlain(root)).toEqual({ a: "it's", b: [1] });
    expect(extensions.map(({ type, range, json }) => [type, text.slice(...range), json])).toEqual([
      ["comment", "/* why */", undefined],
      ["unquotedKey", "a", '"a"'],
      ["singleQuotes", "'it\\'s'", '"it\'s"'],
      ["trailingComma", ",", undefined],
    ]);
  });

  it.each([
    ['{ "a": 1‸, }', "Trailing comma"],
    ['{ "a": ‸NaN }', "Unexpected token 'NaN'"],
    ['{ "a": ‸sk_live_123 }', "Unexpected identifier"],
    ['{ "a": "b" ‸"sk_live_123" }', "Unexpected token"],
    ['{ "a": ‸+1 }', "Unexpected token '+'"],
    ['{ "a": ‸.5 }', "Invalid number .5"],
    ['{ "a": -‸ 1 }', "No number after minus sign"],
    ['{ "a": "x‸\ty" }', "Bad control character in string literal"],
    ['{ "a": "\\‸x41" }', "Bad escaped character"],
    ['{ "\u00A0":‸\u00A01 }', "Irregular white space"],
    ["{}‸\u00A0", "Irregular white space"],
    ["{}‸{}", "Unexpected token '{'"],
    ['{ "a":‸\n', "Unexpected end of file"],
    ['{ "a": 1 }‸}', "Unexpected token '}'"],
    ['{ "a": ‸"x', "Unterminated string constant"],
  ])("places the fault in %j", (marked, reason) => {
    expect(read(marked.replace("‸", "")).fault).toEqual({ reason, offset: marked.indexOf("‸"), isOverLimit: false });
  });
});

describe("limits", () => {
  const nest = (depth) => `${"[".repeat(depth)}0${"]".repeat(depth)}`;

  it("reads up to the greatest depth and length", () => {
    expect(read(nest(LIMITS.depth)).fault).toBeUndefined();
    expect(read(`"${"\\n".repeat(LIMITS.jsonLength / 2 - 1)}"`).fault).toBeUndefined();
  });

  it.each([LIMITS.depth + 1, 20_000])("refuses nesting %i deep", (depth) => {
    const { root, fault } = read(nest(depth));
    expect(root).toBeUndefined();
    expect(fault).toMatchObject({ reason: "it nests more than 100 levels deep", isOverLimit: true });
  });

  it("refuses a longer text", () => {
    expect(read("0".padEnd(LIMITS.jsonLength + 1)).fault).toMatchObject({ isOverLimit: true, offset: 0 });
  });
});

it.each([
  [{ allowsComments: true }, '// why\n{ "a": 1 }', { a: 1 }],
  [{ allowsEmpty: true }, " \n", {}],
])("reads what the dialect %j allows, and no other does", (dialect, text, value) => {
  const { root, fault } = jsonFormat(dialect).parse(text).document;
  expect([toPlain(root), fault]).toEqual([value, undefined]);
  expect(read(text).fault).toBeDefined();
});

describe("as ESLint's parser", () => {
  const parse = (text) =>
    createParser("json", () => STRICT).parseForESLint(text, { filePath: "/project/pharn.config.json" });

  it("gives other plugins the AST of jsonc-eslint-parser", () => {
    const { ast, services } = parse('{ "a": 1 }');
    expect(ast.body[0].expression.type).toBe("JSONObjectExpression");
    expect(services.isJSON).toBe(true);
  });

  it("gives an empty program for text that has no AST", () => {
    const { ast, services } = parse("{ ? }");
    expect(ast.body).toEqual([]);
    expect(services.isJSON).toBe(false);
  });

  it("shares one parse with a sibling's reader until the text changes", () => {
    const document = documentOf(STRICT, "/project/pharn.config.json", "[1]");
    parse("[1]");
    expect(documentOf(STRICT, "/project/pharn.config.json", "[1]")).toBe(document);
    expect(toPlain(documentOf(STRICT, "/project/pharn.config.json", "[2]").root)).toEqual([2]);
  });
});

it.each(["/* eslint-disable */", "/* eslint agent-config/valid-json: off */"])(
  "does not let %s hide itself",
  async (comment) => {
    const { messages } = await lint(createProject({ "pharn.config.json": `${comment}\n{}\n` }));
    expect(messages).toMatchObject([{ rule: "valid-json", messageId: "jsonComment" }]);
  },
);
