// A change that has no rank, or a file whose change is not known.
import type { Difference } from "./keys.js";

export type Reason = "keys" | "order" | "prompt" | "syntax" | "file" | "unreadable" | "overLimit" | "outside";

export interface NotCompared {
  readonly file: string;
  readonly reasons: readonly Reason[];
  /** Dotted, and safe to print. */
  readonly keys: readonly string[];
}

const NAME = /^\$?[A-Za-z_][\w.-]{0,47}$/u;
const MANY_DIGITS = /\d.*\d.*\d/u;

/** A key may be a command, a URL or a token, so only one that reads as a name is shown. */
function showKey(key: string): string {
  return NAME.test(key) && !MANY_DIGITS.test(key) ? key : "…";
}

export function wholeFile(file: string, reason: Reason): NotCompared {
  return { file, reasons: [reason], keys: [] };
}

export function fromDifferences(file: string, differences: readonly Difference[]): NotCompared {
  const reasons = new Set(differences.map(({ side }): Reason => (side === "order" ? "order" : "keys")));
  const keys = new Set(differences.map(({ path }) => path.map(showKey).join(".")).filter(Boolean));
  return { file, reasons: [...reasons], keys: [...keys] };
}
