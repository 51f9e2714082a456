import type { AST } from "jsonc-eslint-parser";
import { jsoncParser } from "../libraries.js";
import { LIMITS, ReadError, tooDeep } from "../read-error.js";
import { createMapping, type Entry, type Scalar, type Value } from "../tree.js";

function readEntry({ key, value, range }: AST.JSONProperty, depth: number): Entry {
  const name = key.type === "JSONIdentifier" ? key.name : String(key.value);
  return { key: name, keyRange: key.range, value: readValues(value, depth), range };
}

export function readValues(node: AST.JSONExpression, depth = 0): Value {
  const { range } = node;
  if (depth > LIMITS.depth) throw new ReadError(tooDeep(range[0]));
  switch (node.type) {
    case "JSONObjectExpression":
      return createMapping(
        node.properties.map((property) => readEntry(property, depth + 1)),
        range,
      );
    case "JSONArrayExpression":
      return { type: "list", items: node.elements.flatMap((item) => (item ? readValues(item, depth + 1) : [])), range };
    default:
      return { type: "scalar", value: jsoncParser().getStaticJSONValue(node) as Scalar["value"], range };
  }
}
