import { readHashComment, type Comment, type Format, type Parsed } from "../format.js";
import { yamlParser } from "../libraries.js";
import { LIMITS, syntaxFault, tooLong, type ReadFault } from "../read-error.js";
import { EMPTY_MAPPING, type Mapping, type Range } from "../tree.js";
import { FENCE } from "./block.js";
import { countLinesAsESLint } from "./positions.js";
import type { YamlResult } from "./yaml.js";

/** How one host reads frontmatter. */
export interface Dialect {
  /** Finds the text between the fences. */
  readonly locateBlock: (text: string) => Range | "absent" | "unterminated";
  readonly parseYaml: (source: string) => YamlResult;
  /** The host's second attempt, at a block that is not valid YAML because of `fault`. */
  readonly repair?: (source: string, block: Range, fault: ReadFault) => YamlResult;
}

interface Keys {
  /** Empty when the host finds no keys. */
  readonly root: Mapping;
  readonly comments: readonly Comment[];
  /** Where each anchor stands that an alias refers to. */
  readonly usedAnchors: readonly number[];
  /** It is not read as YAML, so a value is written without quotes. */
  readonly isVerbatim?: true;
}

/** A file's frontmatter as its host reads it. `block` is the text between the fences. */
export type Frontmatter = Keys &
  (
    | { readonly status: "absent" | "unterminated"; readonly block?: undefined }
    | { readonly status: "valid"; readonly block: Range }
    | { readonly status: "repaired"; readonly block: Range; readonly fault: ReadFault }
    | { readonly status: "unreadable"; readonly block: Range; readonly fault: ReadFault }
  );

/** Whether the host finds a block that it can read, as written or after its repair. */
export function isReadable(document: Frontmatter): document is Extract<Frontmatter, { status: "valid" | "repaired" }> {
  return document.status === "valid" || document.status === "repaired";
}

const NO_KEYS: Keys = { root: EMPTY_MAPPING, comments: [], usedAnchors: [] };

/** The opening fence and the block. Joining makes a copy, so what is cached does not hold on to the prompt. */
function sourceOf(text: string, block: ReturnType<Dialect["locateBlock"]>): string {
  if (typeof block === "string") return block;
  const [start, end] = block;
  return [FENCE.padEnd(start - 1), text.slice(start, end)].join("\n");
}

function parseFrontmatter(text: string, { locateBlock, parseYaml, repair }: Dialect): Parsed<Frontmatter> {
  const block = locateBlock(text);
  const source = sourceOf(text, block);
  if (typeof block === "string") return { document: { status: block, ...NO_KEYS }, source };

  const unreadable = (fault: ReadFault): Parsed<Frontmatter> => ({
    document: { status: "unreadable", block, fault, ...NO_KEYS },
    source,
  });
  if (source.length > LIMITS.frontmatterLength) return unreadable(tooLong(LIMITS.frontmatterLength, 0));

  const strict = parseYaml(source);
  const result = repair && strict.fault && !strict.fault.isOverLimit ? repair(source, block, strict.fault) : strict;
  if (result.fault) return unreadable(result.fault);

  const { ast, value, usedAnchors } = result;
  const isEmpty = value.type === "scalar" && value.value === null;
  if (value.type !== "mapping" && !isEmpty) return unreadable(syntaxFault("Expected `key: value`", value.range[0]));

  countLinesAsESLint(ast, text, block);
  const root = value.type === "mapping" ? value : EMPTY_MAPPING;
  const comments = ast.comments.map(readHashComment);
  const document: Frontmatter = strict.fault
    ? { status: "repaired", block, root, comments, usedAnchors, fault: strict.fault }
    : { status: "valid", block, root, comments, usedAnchors };
  return { document, ast, source };
}

export function frontmatterFormat(dialect: Dialect): Format<Frontmatter> {
  return {
    name: "frontmatter",
    parse: (text) => parseFrontmatter(text, dialect),
    sourceOf: (text) => sourceOf(text, dialect.locateBlock(text)),
    visitorKeys: () => yamlParser().VisitorKeys,
  };
}
