import type { AST } from "yaml-eslint-parser";
import { yamlParser } from "../libraries.js";
import { syntaxFault, toFault, type ReadFault } from "../read-error.js";
import type { Value } from "../tree.js";
import { checkEntryLimit } from "./entry-limit.js";
import { applyMasks, maskRepeatedKeys, removeMasks, type Mask } from "./masks.js";
import { readValues } from "./values.js";

export type YamlResult =
  | { readonly ast: AST.YAMLProgram; readonly value: Value; readonly fault?: undefined }
  | { readonly ast?: undefined; readonly value?: undefined; readonly fault: ReadFault };

const REPEATED_KEY = "Map keys must be unique";

function parseWithMasks(source: string, repairs: readonly Mask[], repeatedKeys: readonly Mask[]): YamlResult {
  try {
    const masks = [...repairs, ...repeatedKeys];
    const masked = applyMasks(source, masks);
    checkEntryLimit(masked);
    const ast = yamlParser().parseYAML(masked);
    if (masks.length > 0) removeMasks(ast, source, masks);
    const [document, extra] = ast.body;
    if (extra) return { fault: syntaxFault("`...` does not close frontmatter", extra.range[0]) };
    return { ast, value: readValues(document?.content ?? null, new Set(repairs.map(({ range }) => range[0]))) };
  } catch (error) {
    return { fault: toFault(error) };
  }
}

/** One attempt at YAML as Claude Code's loader makes it, with `repairs` taken as literal text. */
export function parseYaml(source: string, repairs: readonly Mask[] = []): YamlResult {
  const result = parseWithMasks(source, repairs, []);
  if (result.fault?.reason !== REPEATED_KEY) return result;
  try {
    return parseWithMasks(source, repairs, maskRepeatedKeys(applyMasks(source, repairs)));
  } catch (error) {
    return { fault: toFault(error) };
  }
}
