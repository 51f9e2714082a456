// Values that Claude Code passes over.
import type { Entry } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { checkEntry, string, type Shape } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { isBlank } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { describeInvalid, suggestRenaming } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { KEYS, MAX_PRELOADED_SKILLS } from "../keys.js";

const TYPES = ["ignoredValue", "ignoredInnerKey", "tooManySkills"] as const;

function shapeOf({ kind, plugin }: Definition, { key, value }: Entry): Shape | undefined {
  const { shape, isIgnoredInPlugins } = KEYS[kind].get(key) ?? {};
  if (!plugin || kind !== "agent") return shape;
  // Only a plugin's agent loads whatever these two are.
  if (key === "name" || key === "description") return isBlank(value) ? undefined : string;
  return isIgnoredInPlugins ? undefined : shape;
}

function* checkValue(text: string, entry: Entry, shape: Shape): Faults<typeof TYPES> {
  for (const fault of checkEntry(entry, shape)) {
    if (fault.type === "invalid") yield { type: "ignoredValue", ...describeInvalid(text, fault) };
    else if (fault.type === "ignored") {
      const { range, name, entry: inner, parent, accepted } = fault;
      const data = { name, key: inner.key, accepted: listNames(accepted, "and") };
      const suggest = suggestRenaming(text, parent, inner, nearMiss(inner.key, accepted));
      yield { type: "ignoredInnerKey", range, data, suggest };
    }
  }
  if (entry.key !== "skills") return;
  const names = new Set<string>();
  const excess = wordsOf(text, entry.value).find((word) => names.add(word.text).size > MAX_PRELOADED_SKILLS);
  if (excess) {
    yield { type: "tooManySkills", range: excess.range, data: { limit: MAX_PRELOADED_SKILLS, name: excess.text } };
  }
}

export const checkValues = defineCheck(TYPES, function* (file: Definition) {
  for (const entry of file.frontmatter.root.entries.values()) {
    const shape = shapeOf(file, entry);
    if (shape && !isCorrupted(file, entry)) yield* checkValue(file.text, entry, shape);
  }
});
