import type { AST } from "yaml-eslint-parser";
import { createParser, type Parsed } from "../create-parser.js";
import { yamlParser } from "../libraries.js";
import { LIMITS, syntaxFault, tooLong, type ReadFault } from "../read-error.js";
import { createMapping, type Mapping, type Range } from "../tree.js";
import { FENCE, locateBlock } from "./block.js";
import { countLinesAsESLint } from "./positions.js";
import { parseRepaired } from "./repair.js";
import { parseYaml } from "./yaml.js";

export interface Comment {
  /** What follows the `#`. */
  readonly text: string;
  readonly range: Range;
}

interface Keys {
  /** Empty when Claude Code finds no keys. */
  readonly root: Mapping;
  readonly comments: readonly Comment[];
}

/** A file's frontmatter as Claude Code reads it. `block` is the text between the fences. */
export type Frontmatter = Keys &
  (
    | { readonly status: "absent" | "unterminated"; readonly block?: undefined }
    | { readonly status: "valid"; readonly block: Range }
    | { readonly status: "repaired"; readonly block: Range; readonly fault: ReadFault }
    | { readonly status: "unreadable"; readonly block: Range; readonly fault: ReadFault }
  );

/** Whether Claude Code finds a block that it can read, as written or after its repair pass. */
export function isReadable(document: Frontmatter): document is Extract<Frontmatter, { status: "valid" | "repaired" }> {
  return document.status === "valid" || document.status === "repaired";
}

const NO_KEYS: Keys = { root: createMapping([], [0, 0]), comments: [] };
const DIRECTIVE = /^\s*eslint(?:-disable|-enable|\s+["']?[\w@/-]+["']?\s*:\s*(?:\[|["']?(?:off|warn|error|[012])\b))/u;

function readComment(comment: AST.Comment): Comment {
  // In a block comment, ESLint would take prose such as `# global settings: none` for a directive.
  if (!DIRECTIVE.test(comment.value)) comment.type = "Line";
  return { text: comment.value, range: comment.range };
}

/** The opening fence and the block. Joining makes a copy, so what is cached does not hold on to the prompt. */
function sourceOf(text: string, [start, end]: Range): string {
  return [FENCE.padEnd(start - 1), text.slice(start, end)].join("\n");
}

export function parseFrontmatter(text: string): Parsed<Frontmatter> {
  const block = locateBlock(text);
  if (typeof block === "string") return { document: { status: block, ...NO_KEYS }, source: "" };

  const source = sourceOf(text, block);
  const unreadable = (fault: ReadFault): Parsed<Frontmatter> => ({
    document: { status: "unreadable", block, fault, ...NO_KEYS },
    source,
  });
  if (source.length > LIMITS.frontmatterLength) return unreadable(tooLong(LIMITS.frontmatterLength, 0));

  const strict = parseYaml(source);
  const result = strict.fault && !strict.fault.isOverLimit ? parseRepaired(source, block, strict.fault) : strict;
  if (result.fault) return unreadable(result.fault);

  const { ast, value } = result;
  const isEmpty = value.type === "scalar" && value.value === null;
  if (value.type !== "mapping" && !isEmpty) return unreadable(syntaxFault("Expected `key: value`", value.range[0]));

  countLinesAsESLint(ast, text.slice(0, block[1]));
  const root = value.type === "mapping" ? value : NO_KEYS.root;
  const comments = ast.comments.map(readComment);
  const document: Frontmatter = strict.fault
    ? { status: "repaired", block, root, comments, fault: strict.fault }
    : { status: "valid", block, root, comments };
  return { document, ast, source };
}

export const frontmatter = createParser({
  name: "frontmatter",
  flag: "isYAML",
  parse: parseFrontmatter,
  isCurrent({ source }, text) {
    const block = locateBlock(text);
    return typeof block !== "string" && sourceOf(text, block) === source;
  },
  visitorKeys: () => yamlParser().VisitorKeys,
});
