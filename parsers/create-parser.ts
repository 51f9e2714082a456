import type { Linter } from "eslint";
import { version } from "../package.json" with { type: "json" };
import { createEmptyScopeManager } from "./empty-scope.js";
import { normalizePath } from "./paths.js";

export interface Parsed<Document> {
  readonly document: Document;
  /** Absent when the text cannot be read. */
  readonly ast?: object;
  /** The text that was read. While a file still has it, the result holds. */
  readonly source: string;
}

interface Format<Document> {
  readonly name: string;
  /** The parser service by which eslint-plugin-yml or eslint-plugin-jsonc knows a tree that it can lint. */
  readonly flag: "isYAML" | "isJSON";
  readonly parse: (text: string) => Parsed<Document>;
  /** Whether `text` would give this result again. */
  readonly isCurrent: (parsed: Parsed<Document>, text: string) => boolean;
  readonly visitorKeys: () => unknown;
}

export interface SharedParser<Document> {
  /** For `languageOptions.parser`. */
  readonly parser: Linter.Parser;
  /** The document that the parser left in `services`, if it was the one that ran. */
  readonly documentIn: (services: unknown) => Document | undefined;
  /** Reads a file outside ESLint's own parse: a sibling, or a file under another plugin's language. */
  readonly read: (path: string, text: string) => Document;
}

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

/** Builds a parser that parses each file once, whether ESLint or a sibling's rule asks for it first. */
export function createParser<Document>(format: Format<Document>): SharedParser<Document> {
  const parsedFiles = new Map<string, Parsed<Document>>();

  function parsedEarlier(path: string, text: string): Parsed<Document> | undefined {
    const parsed = parsedFiles.get(path);
    return parsed && format.isCurrent(parsed, text) ? parsed : undefined;
  }

  function parseForESLint(text: string, { filePath = "" }: { filePath?: string } = {}): object {
    parseCount += 1;
    const path = normalizePath(filePath);
    const earlier = parsedEarlier(path, text);
    const { ast, document, source } = earlier?.ast ? earlier : format.parse(text);
    // The AST is many times the size of the document, and from here on only ESLint needs it.
    parsedFiles.set(path, { document, source });
    const program = ast ?? emptyProgram();
    return {
      ast: program,
      scopeManager: createEmptyScopeManager(program),
      visitorKeys: ast ? format.visitorKeys() : { Program: [] },
      services: {
        [format.flag]: ast !== undefined,
        [format.name]: document,
        ...NO_TYPESCRIPT,
      },
    };
  }

  return {
    parser: { meta: { name: `agent-config/${format.name}`, version }, parseForESLint } as Linter.Parser,
    documentIn: (services) => (services as Partial<Record<string, Document>> | undefined)?.[format.name],
    read(path, text) {
      const parsed = parsedEarlier(path, text) ?? format.parse(text);
      parsedFiles.set(path, parsed);
      return parsed.document;
    },
  };
}
