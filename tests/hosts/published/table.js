// Builds a `ShapeTable`, as lib/document/shape-table.ts describes it.
const MAX_KEYS_LENGTH = 96;

export const ANY_OBJECT = ["map", "any"];

export const oneOf = (choices) => ["oneOf", choices.join(" ")];

/** Takes `[key, table]` pairs. Keys of one type share a row. */
export function objectOf(fields) {
  const rows = [];
  for (const [key, table] of fields) {
    const type = JSON.stringify(table);
    const row = rows.find((other) => other.type === type && other.keys.length + key.length < MAX_KEYS_LENGTH);
    if (row) row.keys += ` ${key}`;
    else rows.push({ keys: key, type, table });
  }
  if (rows.length === 0) return ANY_OBJECT;
  if (rows.length === 1 && rows[0].keys === "*") return ["map", rows[0].table];
  return Object.fromEntries(rows.map(({ keys, table }) => [keys, table]));
}

const isKind = (table, kind) => Array.isArray(table) && table[0] === kind;
const isScalar = (table) => typeof table === "string" || isKind(table, "oneOf");

/** A shape checks the inside of one variant. Where several have an inside, only their kinds are kept. */
export function either(variants) {
  if (variants.includes("any")) return "any";
  const choices = variants.flatMap((table) => (isKind(table, "oneOf") ? table[1] : []));
  const plain = variants.filter((table) => typeof table === "string");
  const nested = variants.filter((table) => !isScalar(table));
  const kinds =
    nested.length > 1 ? nested.map((table) => (isKind(table, "list") ? ["list", "any"] : ANY_OBJECT)) : nested;
  const all = [...plain, ...(choices.length > 0 && !plain.includes("string") ? [oneOf(choices)] : []), ...kinds];
  const distinct = [...new Map(all.map((table) => [JSON.stringify(table), table])).values()];
  return distinct.reduce((first, last) => ["either", first, last]);
}

function wholeNumber({ minimum = -Infinity, exclusiveMinimum = minimum - 1 }) {
  if (exclusiveMinimum >= 0) return "positive";
  return exclusiveMinimum === -1 ? "count" : "integer";
}

/** `definitions` has what a `$ref` may name. */
export function fromJsonSchema(schema, definitions) {
  const convert = (inner) => (typeof inner === "object" ? fromJsonSchema(inner, definitions) : "any");
  const { $ref, anyOf, type, properties = {}, required = [], additionalProperties } = schema;
  if ($ref) return convert(definitions[$ref.split("/").at(-1)]);
  if (anyOf) return either(anyOf.map(convert));
  if (type === "string" && schema.enum) return oneOf(schema.enum);
  if (type === "integer") return wholeNumber(schema);
  if (type === "array") return ["list", convert(schema.items)];
  if (type !== "object") return ["string", "number", "boolean"].includes(type) ? type : "any";
  return objectOf([
    ...Object.entries(properties).map(([key, inner]) => [required.includes(key) ? `${key}!` : key, convert(inner)]),
    ...(additionalProperties ? [["*", convert(additionalProperties)]] : []),
  ]);
}
