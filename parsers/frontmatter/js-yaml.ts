// YAML as js-yaml 3 and 4 read it: looser than the standard about white space, and stricter about tags and characters.
import type { AST } from "yaml-eslint-parser";
import { yamlParser } from "../libraries.js";
import { syntaxFault, type ReadFault } from "../read-error.js";
import { findPaddings } from "./padding.js";
import { countUpTo, relocate } from "./positions.js";
import { readValues } from "./values.js";
import {
  findRefusedCharacter,
  parseStrictYaml,
  parseWithMasks,
  UNPRINTABLE,
  withLineFeeds,
  type YamlResult,
} from "./yaml.js";

const STANDARD_TAG = "tag:yaml.org,2002:";

/** What each tag goes on: a type of collection, or a scalar with such text. */
const TAGS = new Map<string, string | RegExp>([
  ...["map", "set"].map((tag) => [tag, "YAMLMapping"] as const),
  ...["seq", "omap", "pairs"].map((tag) => [tag, "YAMLSequence"] as const),
  ["str", /^/u],
  ["binary", /^[A-Za-z\d+/=\s]*$/u],
  ["bool", /^(?:true|false)$/iu],
  ["float", /^[-+]?[\d.]/u],
  ["int", /^[-+]?\d\w*$/u],
  ["merge", /^<<$/u],
  ["null", /^(?:~|null|)$/iu],
  ["timestamp", /^\d{4}-\d/u],
]);

const REFUSED_IN_QUOTES = /(?![\t\n\r\x7F-\x9F])\p{Cc}/u;

function parsePadded(source: string, strict: YamlResult): YamlResult {
  const paddings = [...findPaddings(source)];
  if (paddings.length === 0) return strict;
  let padded = "";
  let copiedTo = 0;
  const starts = paddings.map(({ offset, width }) => {
    padded += source.slice(copiedTo, offset) + " ".repeat(width);
    copiedTo = offset;
    return padded.length - width;
  });
  const toOffset = (offset: number): number => {
    const index = countUpTo(starts, offset) - 1;
    const padding = paddings[index];
    return padding ? padding.offset + Math.max(0, offset - (starts[index] ?? 0) - padding.width) : offset;
  };

  const { ast, fault } = parseWithMasks(padded + source.slice(copiedTo));
  if (fault) {
    const offset = toOffset(fault.offset);
    const lineStart = source.lastIndexOf("\n", offset - 1) + 1;
    // There, the likelier cause is a quote left open further up, which strict YAML points at.
    return paddings.some((padding) => padding.offset === lineStart) ? strict : { fault: { ...fault, offset } };
  }
  relocate(ast, source, toOffset);
  return { ast, ...readValues(ast, []) };
}

function checkTag({ tag, value }: AST.YAMLWithMeta): ReadFault | undefined {
  if (!tag || tag.tag === "!") return undefined;
  const takes = tag.tag.startsWith(STANDARD_TAG) ? TAGS.get(tag.tag.slice(STANDARD_TAG.length)) : undefined;
  if (takes === undefined) return syntaxFault("A value that starts with `!` names no known tag", tag.range[0]);
  const text = value?.type === "YAMLScalar" ? ("strValue" in value ? value.strValue : value.value) : undefined;
  const fits = !value || (typeof takes === "string" ? value.type === takes : text !== undefined && takes.test(text));
  return fits ? undefined : syntaxFault("A value does not fit its tag", tag.range[0]);
}

function findRefusal(source: string, ast: AST.YAMLProgram): ReadFault | undefined {
  if (!source.includes("!") && !UNPRINTABLE.test(source)) return undefined;
  let fault: ReadFault | undefined;
  yamlParser().traverseNodes(ast, {
    enterNode(node) {
      if (node.type === "YAMLWithMeta") fault ??= checkTag(node);
      if (node.type !== "YAMLScalar") return;
      const refused = node.style.endsWith("quoted") ? REFUSED_IN_QUOTES : UNPRINTABLE;
      fault ??= findRefusedCharacter(source.slice(...node.range), refused, node.range[0]);
    },
    leaveNode: () => undefined,
  });
  return fault;
}

export function parseAsJsYaml(written: string): YamlResult {
  const source = withLineFeeds(written);
  const strict = parseStrictYaml(source);
  const result = strict.fault && !strict.fault.isOverLimit ? parsePadded(source, strict) : strict;
  const fault = result.ast && findRefusal(source, result.ast);
  return fault ? { fault } : result;
}
