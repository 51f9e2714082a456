// The least that any parser-based plugin can cost: a parser that parses nothing, and 20 rules that do nothing.
import { JSON_FILES, MARKDOWN } from "./files.js";

const start = { line: 1, column: 0 };
const parser = {
  parse: () => ({ type: "Program", body: [], tokens: [], comments: [], range: [0, 0], loc: { start, end: start } }),
};
const names = Array.from({ length: 20 }, (_, index) => `nothing-${index}`);
const rules = Object.fromEntries(names.map((name) => [name, { create: () => ({ Program() {} }) }]));

export default [
  {
    files: [...MARKDOWN, ...JSON_FILES],
    plugins: { floor: { rules } },
    languageOptions: { parser },
    rules: Object.fromEntries(names.map((name) => [`floor/${name}`, "error"])),
  },
];
