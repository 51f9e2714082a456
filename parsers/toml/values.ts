// TOML may spread one table over many headers and dotted keys. Here they are gathered into one tree.
import type { AST } from "toml-eslint-parser";
import { LIMITS, ReadError, tooDeep } from "../read-error.js";
import type { Entry, List, Mapping, Range, Scalar, Value } from "../tree.js";

type Key = AST.TOMLBare | AST.TOMLQuoted;

/** A table that later lines may add to. Its range is that of the first header or key that names it. */
interface Table extends Mapping {
  readonly entries: Map<string, Entry>;
  readonly written: Entry[];
  readonly depth: number;
}

interface TableList extends List {
  readonly items: Table[];
}

/** TOML tells `2.0` from `2`, and so do its hosts. */
export function isFloat(value: Value): boolean {
  return "isFloat" in value;
}

function nameOf(key: Key): string {
  return key.type === "TOMLBare" ? key.name : key.value;
}

function checkDepth(depth: number, [start]: Range): void {
  if (depth > LIMITS.depth) throw new ReadError(tooDeep(start));
}

function createTable(range: Range, depth: number): Table {
  checkDepth(depth, range);
  return { type: "mapping", entries: new Map(), written: [], range, depth };
}

function add<Added extends Value>(table: Table, key: Key, value: Added, range: Range): Added {
  const entry = { key: nameOf(key), keyRange: key.range, value, range };
  table.entries.set(entry.key, entry);
  table.written.push(entry);
  return value;
}

/** The table under a key, or the latest of a list of them. The library has refused any other value there. */
function enter(table: Table, key: Key, range: Range): Table {
  const known = table.entries.get(nameOf(key))?.value as Table | TableList | undefined;
  const latest = known?.type === "list" ? known.items.at(-1) : known;
  return latest ?? add(table, key, createTable(range, table.depth + 1), range);
}

/** The table in which the last part of a dotted key lies, and that part. */
function follow(table: Table, { keys }: AST.TOMLKey, range: Range): [Table, Key] {
  const last = keys.reduce((parent, key) => {
    table = enter(table, parent, range);
    return key;
  });
  return [table, last];
}

function readScalar(node: AST.TOMLValue): Scalar {
  const value = "datetime" in node ? node.datetime : node.value;
  const [start, end] = node.range;
  // The library gives no width to a `0` that ends the file.
  const range = [start, Math.max(end, start + 1)] as const;
  return { type: "scalar", value, range, ...(node.kind === "float" && { isFloat: true }) };
}

function readValue(node: AST.TOMLContentNode, depth: number): Value {
  const { range } = node;
  checkDepth(depth, range);
  if (node.type === "TOMLValue") return readScalar(node);
  if (node.type === "TOMLInlineTable") return fill(createTable(range, depth), node.body);
  return { type: "list", items: node.elements.map((item) => readValue(item, depth + 1)), range };
}

function fill(table: Table, pairs: readonly AST.TOMLKeyValue[]): Table {
  for (const { key, value, range } of pairs) {
    const [parent, last] = follow(table, key, range);
    add(parent, last, readValue(value, parent.depth + 1), range);
  }
  return table;
}

function openTable(root: Table, { kind, key, range }: AST.TOMLTable): Table {
  const [parent, last] = follow(root, key, range);
  if (kind === "standard") return enter(parent, last, range);
  const known = parent.entries.get(nameOf(last))?.value as TableList | undefined;
  const list = known ?? add<TableList>(parent, last, { type: "list", items: [], range }, range);
  const table = createTable(range, parent.depth + 2);
  list.items.push(table);
  return table;
}

export function readValues({ body: [top] }: AST.TOMLProgram): Mapping {
  const root = createTable(top.range, 0);
  for (const node of top.body) {
    if (node.type === "TOMLTable") fill(openTable(root, node), node.body);
    else fill(root, [node]);
  }
  return root;
}
