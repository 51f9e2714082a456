import type { AST } from "jsonc-eslint-parser";
import { jsoncParser } from "../libraries.js";
import { LIMITS, ReadError, tooDeep } from "../read-error.js";
import { createMapping, type Entry, type Scalar, type Value } from "../tree.js";

/** `hiddenKeys` gives, by offset, the true names of keys that were masked for the parse. */
export function readValues({ body }: AST.JSONProgram, hiddenKeys?: ReadonlyMap<number, string>): Value {
  function readEntry({ key, value, range }: AST.JSONProperty, depth: number): Entry {
    const name = hiddenKeys?.get(key.range[0]) ?? (key.type === "JSONIdentifier" ? key.name : String(key.value));
    return { key: name, keyRange: key.range, value: readValue(value, depth), range };
  }

  function readValue(node: AST.JSONExpression, depth: number): Value {
    const { range } = node;
    if (depth > LIMITS.depth) throw new ReadError(tooDeep(range[0]));
    if (node.type === "JSONObjectExpression") {
      const entries = node.properties.map((property) => readEntry(property, depth + 1));
      return createMapping(entries, range);
    }
    if (node.type === "JSONArrayExpression") {
      return { type: "list", items: node.elements.flatMap((item) => (item ? readValue(item, depth + 1) : [])), range };
    }
    return { type: "scalar", value: jsoncParser().getStaticJSONValue(node) as Scalar["value"], range };
  }

  return readValue(body[0].expression, 0);
}
