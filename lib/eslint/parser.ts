import type { Linter } from "eslint";
import type { Comment, Format } from "../../parsers/format.js";
import type { Range } from "../../parsers/tree.js";
import { positionsIn } from "../document/positions.js";
import { withoutBom } from "../document/text.js";
import { forgetDiskAfterPause } from "../project/cache.js";
import { documentOf, takeAst } from "../project/documents.js";
import { normalizePath } from "../project/paths.js";
import { createEmptyScopeManager } from "./internals.js";
import { NAMESPACE } from "./settings.js";
import { version } from "../../package.json" with { type: "json" };

/** The parser service by which a plugin such as eslint-plugin-yml knows a tree that it can lint. */
const FLAGS: Partial<Record<Format["name"], string>> = { frontmatter: "isYAML", json: "isJSON", toml: "isTOML" };

/** Stands in for TypeScript's program and its type checker, and has an empty answer to every question. */
const NO_PROGRAM: object = new Proxy({}, { get: (_, method) => () => (method === "getTypeChecker" ? NO_PROGRAM : []) });

/** Rules for TypeScript, of any plugin, throw on a file without these. They then meet no node that they know. */
const NO_TYPESCRIPT = {
  esTreeNodeToTSNodeMap: new WeakMap(),
  tsNodeToESTreeNodeMap: new WeakMap(),
  program: NO_PROGRAM,
};

let parseCount = 0;

/** Rises whenever ESLint calls one of our parsers, which it does not under another plugin's language. */
export function countParses(): number {
  return parseCount;
}

/** A tree without nodes. ESLint looks for directives in its comments. */
function emptyProgram(text: string, found: readonly Comment[]): object {
  const positionOf = positionsIn(text);
  function locate(range: Range): object {
    const [start, end] = range.map(positionOf).map(({ line, column }) => ({ line, column: column - 1 }));
    return { range, loc: { start, end } };
  }
  const comments = found.flatMap(({ text: value, range }) =>
    value.trimStart().startsWith("eslint") ? { type: "Block", value, ...locate(range) } : [],
  );
  return { type: "Program", sourceType: "module", body: [], comments, tokens: [], ...locate([0, 0]) };
}

/** `formatOf` gives the dialect in which a file's host reads the syntax. */
export function createParser(syntax: Format["name"], formatOf: (path: string) => Format): Linter.Parser {
  function parseForESLint(text: string, { filePath = "" }: { filePath?: string } = {}): object {
    parseCount += 1;
    forgetDiskAfterPause();
    const format = formatOf(filePath);
    const path = normalizePath(filePath);
    const ast = takeAst(format, path, text);
    const program = ast ?? emptyProgram(text, format.visitorKeys ? [] : documentOf(format, path, text).comments);
    const flags = FLAGS[syntax] && { [FLAGS[syntax]]: ast !== undefined };
    return {
      ast: program,
      scopeManager: createEmptyScopeManager(program),
      visitorKeys: (ast && format.visitorKeys?.()) ?? { Program: [] },
      services: { ...flags, hasSecondBom: text !== withoutBom(text), ...NO_TYPESCRIPT },
    };
  }
  return { meta: { name: `${NAMESPACE}/${syntax}`, version }, parseForESLint } as Linter.Parser;
}
