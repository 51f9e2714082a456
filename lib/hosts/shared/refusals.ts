// Keys and values that a host refuses, in frontmatter or in a file of settings.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { nearMiss } from "../../document/near-miss.js";
import type { ShapeFault } from "../../document/shape.js";
import { describe, isDate } from "../../document/values.js";
import type { Fault } from "./check.js";
import { describeInvalid, suggestRenaming } from "./suggestions.js";

export const FRONTMATTER_REFUSALS = ["refusedKey", "refusedKeyValue", "missingKey"] as const;
export const SETTINGS_REFUSALS = ["refusedSettingKey", "refusedSettingValue", "missingSetting"] as const;

const HOLDS_SECRETS = /(?:^|\.)(?:env|environment|headers|auth|args|mcp[_-]servers|hooks)\b/u;

function describeRefused({ name, value, shape }: Extract<ShapeFault, { type: "invalid" }>): string {
  if (isDate(value)) return "a date";
  return HOLDS_SECRETS.test(name) && value.type === "scalar" && !shape.choices ? "this value" : describe(value);
}

/** The fault for which a host refuses a file, if it does. `outcome` completes "so …". */
export function toRefusal<const Types extends readonly [string, string, string]>(
  [unknownKey, invalidValue, missingKey]: Types,
  text: string,
  fault: ShapeFault,
  outcome: string,
): Fault<Types[number]> | undefined {
  const { name, range } = fault;
  const base = { range, isFatal: true };
  if (fault.type === "missing") return { type: missingKey, ...base, data: { name, key: fault.key, outcome } };
  if (fault.type === "invalid") {
    const { data, suggest } = describeInvalid(text, fault);
    return { type: invalidValue, ...base, data: { ...data, actual: describeRefused(fault), outcome }, suggest };
  }
  if (fault.type !== "unknown") return undefined;
  const { entry, parent, accepted } = fault;
  const meant = nearMiss(entry.key, accepted);
  const data = { key: entry.key, outcome, advice: meant ? `Use \`${meant}\`.` : "Remove it." };
  return { type: unknownKey, ...base, data, suggest: suggestRenaming(text, parent, entry, meant) };
}

/** The same for `status`, as a clause. */
export function describeRefusal(fault: ShapeFault): string | undefined {
  if (fault.type === "missing") return `it has no \`${fault.key}\``;
  if (fault.type === "invalid") return `its \`${fault.name}\` is ${describeRefused(fault)}`;
  return fault.type === "unknown" ? `it has the unknown key \`${fault.entry.key}\`` : undefined;
}

export function whyNoKeys(frontmatter: Frontmatter): string | undefined {
  if (frontmatter.status === "unreadable") return `its frontmatter cannot be read (${frontmatter.fault.reason})`;
  if (frontmatter.status === "unterminated") return "its frontmatter is never closed";
  return frontmatter.status === "absent" ? "it has no frontmatter" : undefined;
}
