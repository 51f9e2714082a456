import type { AST } from "yaml-eslint-parser";
import { yamlParser } from "../libraries.js";
import type { Range } from "../tree.js";

const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/gu;
const LINE_BREAK_OF_ESLINT_ALONE = /\r(?!\n)|[\u2028\u2029]/u;

/** How many of the ascending offsets are at most `offset`. */
export function countUpTo(offsets: readonly number[], offset: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((offsets[middle] ?? Infinity) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives every node, token and comment its place in `text`, with lines counted as ESLint counts them. */
export function relocate(ast: AST.YAMLProgram, text: string, toOffset = (offset: number) => offset): void {
  const lineStarts = [0, ...Array.from(text.matchAll(LINE_BREAK), (match) => match.index + match[0].length)];
  const positionOf = (offset: number): AST.Position => {
    const line = countUpTo(lineStarts, offset);
    return { line, column: offset - (lineStarts[line - 1] ?? 0) };
  };
  const parts = new Set<AST.Locations>([...ast.tokens, ...ast.comments]);
  yamlParser().traverseNodes(ast, { enterNode: (node) => parts.add(node), leaveNode: () => undefined });
  for (const part of parts) {
    const [start, end] = [toOffset(part.range[0]), toOffset(part.range[1])];
    part.range = [start, end];
    part.loc = { start: positionOf(start), end: positionOf(end) };
  }
}

/**
 * ESLint matches a directive to a finding by line. It breaks lines at characters where YAML does not, and the parser saw
 * the opening as one line.
 */
export function countLinesAsESLint(ast: AST.YAMLProgram, text: string, [start, end]: Range): void {
  const head = text.slice(0, end);
  if (LINE_BREAK_OF_ESLINT_ALONE.test(head) || head.indexOf("\n") < start - 1) relocate(ast, head);
}
