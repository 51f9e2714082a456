// The keys and types of a manifest. No finding repeats a value, since a source or a server may hold a secret.
import type { Value } from "../../../../parsers/tree.js";
import { restOfLine } from "../../../document/edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { checkShape, type Shape } from "../../../document/shape.js";
import type { Faults } from "../../shared/check.js";
import { describeInvalid, suggestRenaming } from "../../shared/suggestions.js";
import { PARTS } from "./schema.js";

export const FIELD_FAULTS = ["refusedManifestValue", "missingManifestKey", "misspeltKey"] as const;

export interface Subject {
  readonly text: string;
  /** What the messages call the value: "The manifest". */
  readonly title: string;
  /** What follows when Claude Code refuses it. It completes "so …". */
  readonly outcome: string;
}

export function* checkFields(
  { text, title, outcome }: Subject,
  value: Value,
  shape: Shape,
  path = "",
): Faults<typeof FIELD_FAULTS> {
  const opening = [value.range[0], Math.min(value.range[0] + 1, restOfLine(text, value.range[0])[1])] as const;
  for (const fault of checkShape(value, shape, path, opening)) {
    const { range } = fault;
    const name = fault.name ? `\`${fault.name}\`` : title;
    if (fault.type === "invalid") {
      const { suggest } = describeInvalid(text, fault);
      yield { type: "refusedManifestValue", range, data: { name, expected: fault.shape.expected, outcome }, suggest };
    } else if (fault.type === "missing") {
      yield { type: "missingManifestKey", range, data: { name, key: fault.key, outcome } };
    } else if (fault.type === "ignored") {
      const { entry, parent, accepted } = fault;
      const meant = nearMiss(
        entry.key,
        accepted.filter((key) => PARTS.has(key) && !parent.entries.has(key)),
      );
      if (meant === undefined) continue;
      const suggest = suggestRenaming(text, parent, entry, meant);
      yield { type: "misspeltKey", range, subject: entry.key, data: { key: entry.key, meant }, suggest };
    }
  }
}
