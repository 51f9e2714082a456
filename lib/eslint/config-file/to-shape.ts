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
import { isFilePattern } from "../options.js";
import { normalizeFolder } from "../own-folders.js";
import { FILE_PATTERN, FOLDER } from "./schema.js";

export interface Schema {
  /** A path of properties from the root. */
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

function objectShape({ properties, additionalProperties, required }: Schema, root: Schema): Shape {
  if (!properties) return recordOf(additionalProperties ? toShape(additionalProperties, root) : anything);
  const fields = Object.entries(properties).map(([key, schema]) => [key, toShape(schema, root)] as const);
  return objectOf(Object.fromEntries(fields), { required });
}

function follow(reference: string, root: Schema): Schema {
  const [, ...keys] = reference.split("/properties/");
  return keys.reduce((schema, key) => schema.properties?.[key] ?? {}, root);
}

export function toShape(schema: Schema, root = schema): Shape {
  const { $ref, type, anyOf, items = {}, minLength, pattern } = schema;
  const inner = (one: Schema): Shape => toShape(one, root);
  if ($ref !== undefined) return inner(follow($ref, root));
  if (schema.enum) return choiceOf(schema.enum);
  if (anyOf) {
    const [first = anything, ...others] = anyOf.map(inner);
    // Ours offer a scalar or a list, apart from a `RegExp`, which JSON cannot hold.
    const list = others.find((shape) => shape.items);
    return {
      ...first,
      items: list?.items,
      accepts: (value: Value) => first.accepts(value) || (list?.accepts(value) ?? false),
      expected: list ? `${first.expected}, or a list of ${list.expected}` : first.expected,
    };
  }
  if (type === "object") return objectShape(schema, root);
  if (type === "array") return Array.isArray(items) ? tupleOf(items.map(inner)) : listOf(inner(items));
  if (schema === FOLDER) {
    return stringWhere("a plain folder below this file", (folder) => normalizeFolder(folder) !== undefined);
  }
  if (schema === FILE_PATTERN) return stringWhere("a pattern for files, such as `vendor/**`", isFilePattern);
  if (type === "string") {
    return (minLength ?? pattern) ? stringWhere("some text", (text) => text.trim() !== "") : string;
  }
  return type === "boolean" ? boolean : anything;
}
