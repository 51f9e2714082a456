import type { Linter } from "eslint";
import { version } from "../../package.json" with { type: "json" };
import type { Format } from "../../parsers/format.js";
import { withoutBom } from "../document/text.js";
import { forgetDiskAfterPause } from "../project/cache.js";
import { takeAst } from "../project/documents.js";
import { normalizePath } from "../project/paths.js";
import { createEmptyScopeManager } from "./internals.js";
import { NAMESPACE } from "./settings.js";

/** The parser service by which a plugin such as eslint-plugin-yml knows a tree that it can lint. */
const FLAGS = { frontmatter: "isYAML", json: "isJSON", toml: "isTOML" };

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

function emptyProgram(): object {
  const start = { line: 1, column: 0 };
  const loc = { start, end: start };
  return { type: "Program", sourceType: "module", body: [], comments: [], tokens: [], range: [0, 0], loc };
}

/** `formatOf` gives the dialect in which a file's host reads the syntax. */
export function createParser(syntax: Format["name"], formatOf: (path: string) => Format): Linter.Parser {
  function parseForESLint(text: string, { filePath = "" }: { filePath?: string } = {}): object {
    parseCount += 1;
    forgetDiskAfterPause();
    const format = formatOf(filePath);
    const ast = takeAst(format, normalizePath(filePath), text);
    const program = ast ?? emptyProgram();
    return {
      ast: program,
      scopeManager: createEmptyScopeManager(program),
      visitorKeys: ast ? format.visitorKeys() : { Program: [] },
      services: { [FLAGS[syntax]]: ast !== undefined, hasSecondBom: text !== withoutBom(text), ...NO_TYPESCRIPT },
    };
  }
  return { meta: { name: `${NAMESPACE}/${syntax}`, version }, parseForESLint } as Linter.Parser;
}
