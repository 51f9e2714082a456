import type { AST } from "yaml-eslint-parser";
import { yamlParser } from "../libraries.js";
import { syntaxFault, toFault, type ReadFault } from "../read-error.js";
import { checkEntryLimit } from "./entry-limit.js";
import { applyMasks, maskRepeatedKeys, removeMasks, type Mask } from "./masks.js";
import { readValues, type Content } from "./values.js";

export type YamlResult =
  | (Content & { readonly ast: AST.YAMLProgram; readonly fault?: undefined })
  | { readonly ast?: undefined; readonly value?: undefined; readonly fault: ReadFault };

/** yaml-eslint-parser passes on only the words of a fault, and not its code. */
const REPEATED_KEY = "Map keys must be unique";

/** To every host, a lone carriage return is a line break. Our library takes it for text. */
export function withLineFeeds(source: string): string {
  return source.replace(/\r(?!\n)/gu, "\n");
}

/** What the standard allows nowhere, or only inside quotes. */
export const UNPRINTABLE = /(?![\t\n\r\x85])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u;

/** The first character that a host refuses, in a text that starts at `start`. */
export function findRefusedCharacter(text: string, refused: RegExp, start = 0): ReadFault | undefined {
  const match = refused.exec(text);
  if (!match) return undefined;
  const code = match[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return syntaxFault(`It holds the unprintable character U+${code}`, start + match.index);
}

/** The tree is the caller's own. */
export function parseWithMasks(
  source: string,
  repairs: readonly Mask[] = [],
  repeatedKeys: readonly Mask[] = [],
): YamlResult {
  // The library makes an error of every fault in a block, and to record a stack for each takes longer than to parse.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const nul = findRefusedCharacter(source, /\0/u);
    if (nul) return { fault: nul };
    const masks = [...repairs, ...repeatedKeys];
    const masked = withLineFeeds(applyMasks(source, masks));
    checkEntryLimit(masked);
    const ast = yamlParser().parseYAML(masked);
    if (masks.length > 0) removeMasks(ast, source, masks);
    const [, extra] = ast.body;
    if (extra) return { fault: syntaxFault("`...` does not close frontmatter", extra.range[0]) };
    return { ast, ...readValues(ast, repairs) };
  } catch (error) {
    return { fault: toFault(error) };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

let last: { readonly source: string; readonly result: YamlResult } | undefined;

/** Each reader of a file starts with this, so they share the tree. */
export function parseStrictYaml(source: string): YamlResult {
  if (last?.source !== source) last = { source, result: parseWithMasks(source) };
  return last.result;
}

/** Lets the last of two equal keys win. With `repairs`, which it takes as literal text, the tree is the caller's own. */
export function parseYaml(source: string, repairs?: readonly Mask[]): YamlResult {
  const result = repairs ? parseWithMasks(source, repairs) : parseStrictYaml(source);
  if (result.fault?.reason !== REPEATED_KEY) return result;
  return parseWithMasks(source, repairs, maskRepeatedKeys(withLineFeeds(applyMasks(source, repairs ?? []))));
}
