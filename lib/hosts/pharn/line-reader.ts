// PHARN's checker reads a command's frontmatter line by line, and not as YAML.
import { FIELDS, type Field } from "./stages.js";

/** The values that the checker finds. A comment stays in the value, and a quoted or indented key is not seen. */
export function readByLine(text: string): Partial<Record<Field, string>> {
  const end = text.indexOf("\n---");
  const lines = text.startsWith("---") && end !== -1 ? text.slice("---".length, end).trim().split("\n") : [];
  const values: Partial<Record<Field, string>> = {};
  for (const field of FIELDS) {
    const line = lines.findLast((candidate) => candidate.startsWith(`${field}:`));
    values[field] = line
      ?.slice(`${field}:`.length)
      .trim()
      .replace(/^["']|["']$/gu, "");
  }
  return values;
}
