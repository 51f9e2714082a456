import type { AST } from "yaml-eslint-parser";
import { yaml, yamlParser } from "../libraries.js";
import { ReadError, syntaxFault } from "../read-error.js";
import type { Range } from "../tree.js";

/** A scalar that yaml-eslint-parser would refuse. It is parsed as filler of the same length, so no position moves. */
export interface Mask {
  readonly range: Range;
  readonly filler: string;
  readonly value: string;
}

// The private use area has more letters than a block can have keys.
const PRIVATE_USE_START = 0xe000;

export function applyMasks(source: string, masks: readonly Mask[]): string {
  let masked = "";
  for (const { range, filler } of masks.toSorted((a, b) => a.range[0] - b.range[0])) {
    masked += source.slice(masked.length, range[0]) + filler;
  }
  return masked + source.slice(masked.length);
}

/** Puts the real text back into the tree. */
export function removeMasks(ast: AST.YAMLProgram, source: string, masks: readonly Mask[]): void {
  const pending = new Map(masks.map((mask) => [mask.range[0], mask]));
  for (const token of ast.tokens) {
    if (pending.has(token.range[0])) token.value = source.slice(...token.range);
  }
  yamlParser().traverseNodes(ast, {
    enterNode(node) {
      const mask = pending.get(node.range[0]);
      if (node.type !== "YAMLScalar" || mask?.range[1] !== node.range[1]) return;
      Object.assign(node, { value: mask.value, strValue: mask.value, raw: source.slice(...node.range) });
      pending.delete(node.range[0]);
    },
    leaveNode: () => undefined,
  });
  // Filler runs on into an indented line, where quotes would have been an error.
  const [overrun] = pending.values();
  if (overrun) throw new ReadError(syntaxFault("A value that needs quotes runs over several lines", overrun.range[0]));
}

/** yaml-eslint-parser throws on two equal keys, so each repeat gets a unique name. */
export function maskRepeatedKeys(source: string): Mask[] {
  const { isScalar, parseDocument, visit } = yaml();
  const masks: Mask[] = [];
  visit(parseDocument(source, { uniqueKeys: false, prettyErrors: false }), {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key) || !key.range) continue;
        if (seen.has(key.value)) {
          const [start, end] = key.range;
          const letter = String.fromCharCode(PRIVATE_USE_START + masks.length);
          const quote = key.type === "PLAIN" ? "" : source.charAt(start);
          const filler = quote + letter.repeat(end - start - 2 * quote.length) + quote;
          masks.push({ range: [start, end], filler, value: String(key.value) });
        }
        seen.add(key.value);
      }
    },
  });
  return masks;
}
