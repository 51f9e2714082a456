// Turns a JSON Schema into a shape, whose faults have positions. It knows the keywords that our schemas use.
import type { Value } from "../../../parsers/tree.js";
import {
  anything,
  boolean,
  listOf,
  objectOf,
  oneOf,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../document/shape.js";
import { itemsOf, scalarOf } from "../../document/values.js";
import { normalizeFolder } from "../../eslint/own-folders.js";
import { nameOf } from "../../project/paths.js";
import { FOLDER } from "./schema.js";

export interface Schema {
  /** Names another property of the same object. */
  readonly $ref?: string;
  readonly type?: string;
  readonly enum?: readonly (string | number)[];
  readonly anyOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly required?: readonly string[];
  readonly items?: Schema | Schema[];
  readonly minLength?: number;
  readonly pattern?: string;
}

function choiceOf(choices: readonly (string | number)[]): Shape {
  const words = choices.filter((choice) => typeof choice === "string");
  return { ...oneOf(words), accepts: (value) => choices.some((choice) => choice === scalarOf(value)) };
}

function tupleOf(items: readonly Shape[]): Shape {
  const expected = items.length > 1 ? "a severity and one object of options" : "a severity alone";
  return { expected, items, accepts: (value) => itemsOf(value).length > 0 && itemsOf(value).length <= items.length };
}

function objectShape({ properties, additionalProperties, required }: Schema): Shape {
  if (!properties) return recordOf(additionalProperties ? toShape(additionalProperties) : anything);
  const resolve = (schema: Schema): Schema => (schema.$ref ? (properties[nameOf(schema.$ref)] ?? {}) : schema);
  const fields = Object.entries(properties).map(([key, schema]) => [key, toShape(resolve(schema))] as const);
  return objectOf(Object.fromEntries(fields), { required });
}

export function toShape(schema: Schema): Shape {
  const { type, anyOf, items = {}, minLength, pattern } = schema;
  if (schema.enum) return choiceOf(schema.enum);
  if (anyOf) {
    const [first = anything, ...others] = anyOf.map(toShape);
    // Ours offer a scalar or a list, apart from a `RegExp`, which JSON cannot hold.
    const list = others.find((shape) => shape.items);
    return {
      ...first,
      items: list?.items,
      accepts: (value: Value) => first.accepts(value) || (list?.accepts(value) ?? false),
      expected: list ? `${first.expected}, or a list of ${list.expected}` : first.expected,
    };
  }
  if (type === "object") return objectShape(schema);
  if (type === "array") return Array.isArray(items) ? tupleOf(items.map(toShape)) : listOf(toShape(items));
  if (schema === FOLDER) {
    return stringWhere("a plain folder below this file", (folder) => normalizeFolder(folder) !== undefined);
  }
  if (type === "string") {
    return (minLength ?? pattern) ? stringWhere("some text", (text) => text.trim() !== "") : string;
  }
  return type === "boolean" ? boolean : anything;
}
