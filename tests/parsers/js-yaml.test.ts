import { load, YAMLException } from "js-yaml";
import { expect, it } from "vitest";
import { toPlain } from "../../lib/document/values.js";
import { parseAsJsYaml } from "../../parsers/frontmatter/js-yaml.js";

const sourceOf = (yaml) => `---\n${yaml}\nz: end\n`;

it.each([
  ['a: "x\ny"', "x y"],
  ["a: 'x\n\n# y'", "x\n# y"],
  ['a: "x\\\ny"', "xy"],
  ['a:\n  - b: "x\ny"', [{ b: "x y" }]],
  ["a: [\nb, # it's\n# [\n\t'c'\n]", ["b", "c"]],
  ["a: &n {\nb: [it's,# c\nd]\n}# c", { b: ["it's", "d"] }],
  ['a: "x"# c', "x"],
  ['a: |\n  b: "x\n  c: [\nd: "y"# c', 'b: "x\nc: [\n'],
  ['a: x\n  "y\nd: "y"# c', 'x "y'],
  ["a: !!str 1", "1"],
  ["a: ! x", "x"],
  ["a: !!seq [x]", ["x"]],
  ['a: "\u007F" # \u001B', "\u007F"],
])("reads %j", (yaml, expected) => {
  for (const source of [sourceOf(yaml), sourceOf(yaml).replaceAll("\n", "\r\n")]) {
    const { value, ast } = parseAsJsYaml(source);
    expect(toPlain(value).a).toEqual(expected);
    expect(load(source).a).toEqual(expected);
    expect(source.slice(...value.entries.get("z").range)).toBe("z: end");
    expect(ast.tokens.at(-1).loc.start).toEqual({ line: source.split("\n").length - 1, column: 3 });
  }
});

it.each([
  ["a: !foo x", "!foo x"],
  ["a: [!!foo x]", "!!foo x]"],
  ["a: !!int x", "!!int x"],
  ["a: !!map x", "!!map x"],
  ["a: x\u001By", "\u001By"],
  ['a: "x\u001By"', '\u001By"'],
  ["a: |\n  \u007F", "\u007F"],
  ["a: x # \0", "\0"],
  ["a: [\nb\n]\na: c", "a: c"],
  ["a: [b\nc]", "c]"],
])("refuses %j", (yaml, rest) => {
  const source = sourceOf(yaml);
  expect(source.slice(parseAsJsYaml(source).fault.offset).split("\n")[0]).toBe(rest);
  expect(() => load(source)).toThrow(YAMLException);
});

function outcomeOf(read) {
  try {
    return read();
  } catch {
    return "refused";
  }
}

it("agrees with js-yaml on every mix of the ways in which people write a value", () => {
  const values = [
    ...["x", "x y", "x: y", "x:y", "x #y", "x#y", "- x", "*x", "@x", "`x`", "%x", "x\ty", "é 日本", "true", "no", "~"],
    ...[
      '"x"',
      '"x" y',
      '"x',
      "'it's'",
      "'it''s'",
      '"\\d"',
      '"\\n"',
      "[x, y]",
      "[x] [y]",
      "[x,",
      "{x: y}",
      "{x}",
      "1.5",
    ],
    ...["|\n  x", ">-\n  x\n  y", "| x", "x\n  y", "x\n  y: z", "x\ny", "\n  - x", "\n- x", "\n\t- x", "\n  b: c"],
  ];
  const sources = values.flatMap((value) =>
    ["a: ", "a:\t", "a : "].flatMap((key) =>
      ["", " ", " # c"].flatMap((end) =>
        ["\n", "\r\n"].map((lineEnd) => sourceOf(key + value + end).replaceAll("\n", lineEnd)),
      ),
    ),
  );
  const outcomes = (read) => sources.map((source) => [source, read(source)]);
  const ours = outcomes((source) => {
    const { fault, value } = parseAsJsYaml(source);
    return fault ? "refused" : toPlain(value);
  });
  expect(ours).toEqual(outcomes((source) => outcomeOf(() => load(source))));
});
