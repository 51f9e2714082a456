import type { Role } from "../../shared/lost-text.js";
import { isProseKey } from "../keys.js";

/** A line of the examples that descriptions often hold. */
export const EXAMPLE = /^\s*(?:<\/?(?:example|commentary)|Examples?\b|[Uu]ser:|[Aa]ssistant:)/u;
export const EXAMPLE_TAG = /^<example>/u;

export function roleOf(key: string): Role {
  if (key === "name") return "name";
  return isProseKey(key) ? "prose" : "setting";
}
