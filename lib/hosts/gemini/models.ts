// What the names of Gemini CLI 0.72.0 stand for.
import type { Availability } from "../shared/pinning.js";
import { MODEL_ID, REDIRECTS } from "./schema.js";

const ALIASED = new Map([
  ["pro", "gemini-3.1-pro-preview"],
  ["flash", "gemini-3.8-flash"],
  ["flash-lite", "gemini-3.5-flash-lite"],
]);

export function modelsBehind(name: string): string[] | undefined {
  const id = ALIASED.get(name) ?? REDIRECTS.get(name);
  return id === undefined ? undefined : [id];
}

export function availabilityOf(model: string): Availability {
  if (REDIRECTS.has(model)) return "retired";
  return ALIASED.has(model) || MODEL_ID.test(model) ? "current" : "unknown";
}
