import { withoutBom } from "../text.js";

export type PlainObject = Readonly<Partial<Record<string, unknown>>>;

export function asObject(value: unknown): PlainObject | undefined {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as PlainObject) : undefined;
}

export function asString(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Reads a file that we consult and never point into, such as Claude Code's settings. A string says what is wrong. */
export function parsePlainJson(text: string): PlainObject | string {
  try {
    return asObject(JSON.parse(withoutBom(text).trim() || "{}")) ?? "it is not a JSON object";
  } catch (error) {
    return `it is not valid JSON (${(error as Error).message})`;
  }
}
