import type { AST } from "yaml-eslint-parser";
import { LIMITS, ReadError, syntaxFault, tooDeep, tooManyValues } from "../read-error.js";
import { createMapping, type Entry, type Mapping, type Range, type Value } from "../tree.js";
import type { Mask } from "./masks.js";

type ContentNode = AST.YAMLContent | AST.YAMLWithMeta | null;

const MERGE_KEY = "<<";
const STRING_TAG = "tag:yaml.org,2002:str";

function mergedEntries(value: Value): Entry[] {
  const sources = value.type === "list" ? value.items : [value];
  return sources.flatMap((source) => (source.type === "mapping" ? [...source.entries.values()] : []));
}

export interface Content {
  readonly value: Value;
  /** Where each anchor stands that an alias refers to. */
  readonly usedAnchors: readonly number[];
}

/** Reads a document's content. An alias shares its anchor's value, so nothing is ever expanded. */
export function readValues({ body }: AST.YAMLProgram, repairs: readonly Mask[]): Content {
  const repairedOffsets = new Set(repairs.map(({ range }) => range[0]));
  const anchors = new Map<string, { value: Value; size: number; offset: number }>();
  const usedAnchors = new Set<number>();
  let size = 0;

  function read(node: ContentNode, emptyAt: number, depth: number): Value {
    size += 1;
    if (!node) return { type: "scalar", value: null, range: [emptyAt, emptyAt] };
    const { range } = node;
    if (depth > LIMITS.depth) throw new ReadError(tooDeep(range[0]));
    switch (node.type) {
      case "YAMLScalar":
        return { type: "scalar", value: node.value, range, isRepaired: repairedOffsets.has(range[0]) };
      case "YAMLSequence":
        return { type: "list", items: node.entries.map((item) => read(item, range[0], depth + 1)), range };
      case "YAMLMapping":
        return readMapping(node, depth);
      case "YAMLAlias":
        return readAlias(node.name, range);
      case "YAMLWithMeta":
        return readWithMeta(node, depth);
    }
  }

  function readMapping({ pairs, range }: AST.YAMLMapping, depth: number): Mapping {
    const written: Entry[] = [];
    const merged: Entry[][] = [];
    for (const pair of pairs) {
      const key = read(pair.key, pair.range[0], depth + 1);
      const value = read(pair.value, pair.range[1], depth + 1);
      if (key.type !== "scalar") continue;
      if (key.value === MERGE_KEY) merged.push(mergedEntries(value));
      else written.push({ key: String(key.value), keyRange: key.range, value, range: pair.range });
    }
    return createMapping(written, range, merged.flat());
  }

  function readAlias(name: string, range: Range): Value {
    const anchor = anchors.get(name);
    if (!anchor) throw new ReadError(syntaxFault("A value that starts with `*` names no anchor", range[0]));
    size += anchor.size;
    if (size > LIMITS.values) throw new ReadError(tooManyValues(range[0], "its aliases expand to"));
    usedAnchors.add(anchor.offset);
    const { value } = anchor;
    return { ...(value.type === "scalar" ? { type: "scalar", value: value.value } : value), range, isAlias: true };
  }

  function readWithMeta({ anchor, tag, value: inner, range }: AST.YAMLWithMeta, depth: number): Value {
    const sizeBefore = size;
    let value = read(inner, range[1], depth);
    if (value.type === "scalar") {
      const isForcedString = tag?.tag === STRING_TAG && inner?.type === "YAMLScalar" && inner.style === "plain";
      value = { ...value, value: isForcedString ? inner.strValue : value.value, prefixStart: range[0] };
    }
    if (anchor) anchors.set(anchor.name, { value, size: size - sizeBefore, offset: anchor.range[0] });
    return value;
  }

  const value = read(body[0]?.content ?? null, 0, 0);
  return { value, usedAnchors: [...usedAnchors] };
}
