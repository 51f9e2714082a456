import type { Value } from "../../../../parsers/tree.js";
import type { Shape } from "../../../document/shape.js";
import { describe, scalarOf } from "../../../document/values.js";

const SMALL_NUMBER = 1000;
const SHORT_WORDS = /^[\w -]{0,24}$/u;

/** Names a value that may be a secret. It shows only a small number, or a word that should be one of a few choices. */
export function describeDiscreetly(value: Value, shape?: Shape): string {
  const scalar = scalarOf(value);
  if (typeof scalar === "number" && scalar >= SMALL_NUMBER) return "this number";
  if (typeof scalar === "string" && !(shape?.choices && SHORT_WORDS.test(scalar))) return "this string";
  return describe(value);
}
