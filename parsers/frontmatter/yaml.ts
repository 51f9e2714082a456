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

function parseWithMasks(source: string, repairs: readonly Mask[], repeatedKeys: readonly Mask[]): YamlResult {
  // The library makes an error of every fault in a block, and to record a stack for each takes longer than to parse.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const masks = [...repairs, ...repeatedKeys];
    const masked = applyMasks(source, masks);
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

export function parseStrictYaml(source: string): YamlResult {
  return parseWithMasks(source, [], []);
}

/** Lets the last of two equal keys win, and takes `repairs` as literal text. */
export function parseYaml(source: string, repairs: readonly Mask[] = []): YamlResult {
  const result = parseWithMasks(source, repairs, []);
  if (result.fault?.reason !== REPEATED_KEY) return result;
  return parseWithMasks(source, repairs, maskRepeatedKeys(applyMasks(source, repairs)));
}
