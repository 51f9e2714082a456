import type { Linter } from "eslint";
import { DIRECTIVE, type Comment, type Document, type Format } from "../../parsers/format.js";
import { MARKDOWN } from "../../parsers/markdown/index.js";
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

interface Program extends Record<string, unknown> {
  readonly comments: readonly object[];
}

let parseCount = 0;

/** Rises whenever ESLint calls one of our parsers, which it does not under another plugin's language. */
export function countParses(): number {
  return parseCount;
}

/** ESLint looks for directives in these. */
function directivesAmong(text: string, comments: readonly Comment[]): object[] {
  const positionOf = positionsIn(text);
  return comments.flatMap(({ text: value, range }) => {
    const [start, end] = range.map(positionOf).map(({ line, column }) => ({ line, column: column - 1 }));
    return DIRECTIVE.test(value) ? { type: "Block", value, range, loc: { start, end } } : [];
  });
}

function emptyProgram(comments: readonly object[]): Program {
  const start = { line: 1, column: 0 };
  const place = { range: [0, 0], loc: { start, end: start } };
  return { type: "Program", sourceType: "module", body: [], comments, tokens: [], ...place };
}

/** The HTML comments below the frontmatter that name our rules. Any other may be for a block of code. */
function commentsInBody(text: string, { block: [, end] = [0, 0] }: Document): Comment[] {
  const { comments } = MARKDOWN.parse(text).document;
  return comments.filter((comment) => comment.range[0] >= end && comment.text.includes(`${NAMESPACE}/`));
}

/** `formatOf` gives the dialect in which a file's host reads the syntax. */
export function createParser(syntax: Format["name"], formatOf: (path: string) => Format): Linter.Parser {
  function parseForESLint(text: string, { filePath = "" }: { filePath?: string } = {}): object {
    parseCount += 1;
    forgetDiskAfterPause();
    const format = formatOf(filePath);
    const path = normalizePath(filePath);
    const ast = takeAst(format, path, text);
    const document = documentOf(format, path, text);
    const tree =
      (ast as Program | undefined) ?? emptyProgram(format.visitorKeys ? [] : directivesAmong(text, document.comments));
    const inBody = syntax === "frontmatter" ? directivesAmong(text, commentsInBody(text, document)) : [];
    // The tree may be shared with a file that has another body.
    const program = inBody.length > 0 ? { ...tree, comments: [...tree.comments, ...inBody] } : tree;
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
