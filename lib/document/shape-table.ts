// Shapes as plain data, which a script can write.
import {
  anything,
  boolean,
  either,
  integerFrom,
  listOf,
  number,
  oneOf,
  recordOf,
  string,
  type Shape,
} from "./shape.js";
import { splitWords } from "./text.js";

const SCALARS = {
  any: anything,
  boolean,
  string,
  number,
  integer: integerFrom(-Infinity),
  count: integerFrom(0),
  positive: integerFrom(1),
};

/** Each row has the keys of one type. A key that ends in `!` is required, and `*` stands for every other. */
interface Rows {
  readonly [keys: string]: ShapeTable;
}

export type ShapeTable =
  | keyof typeof SCALARS
  | ["oneOf", choices: string]
  | ["list" | "map", each: ShapeTable]
  | ["either", first: ShapeTable, last: ShapeTable]
  | Rows;

function shapeOfRows(rows: Rows, object: Shape): Shape {
  const fields = new Map<string, Shape>();
  const required: string[] = [];
  let others: Shape | undefined;
  for (const [keys, table] of Object.entries(rows)) {
    const shape = shapeOfTable(table, object);
    for (const key of splitWords(keys)) {
      if (key === "*") others = shape;
      else fields.set(key.replace(/!$/u, ""), shape);
      if (key.endsWith("!")) required.push(key.slice(0, -1));
    }
  }
  return { ...object, fields, required, others, isOpen: true };
}

/** Every object in it passes over keys that it does not know. `object` is what the syntax calls any one. */
function shapeOfTable(table: ShapeTable, object = recordOf(anything)): Shape {
  if (typeof table === "string") return SCALARS[table];
  if (!Array.isArray(table)) return shapeOfRows(table, object);
  switch (table[0]) {
    case "oneOf":
      return oneOf(splitWords(table[1]));
    case "list":
      return listOf(shapeOfTable(table[1], object));
    case "map":
      return { ...object, each: shapeOfTable(table[1], object) };
    case "either":
      return either(shapeOfTable(table[1], object), shapeOfTable(table[2], object));
  }
}

function replaceAt(shape: Shape, [key, ...rest]: readonly string[], replacement: Shape): Shape {
  if (key === undefined) return replacement;
  const inner = replaceAt(shape.fields?.get(key) ?? anything, rest, replacement);
  return { ...shape, fields: new Map(shape.fields).set(key, inner) };
}

/** Builds a table's shape on first use. `corrections` has, by dotted path, what the host really takes there. */
export function lazyShape(table: ShapeTable, corrections: Record<string, Shape>, object?: Shape): () => Shape {
  let built: Shape | undefined;
  return () =>
    (built ??= Object.entries(corrections).reduce(
      (shape, [path, correction]) => replaceAt(shape, path.split("."), correction),
      shapeOfTable(table, object),
    ));
}
