import type { Edit } from "../lib/document/edits.js";
import { documentIn } from "../lib/document/files.js";
import {
  addMembers,
  layoutOf,
  layoutWithin,
  writeMember,
  writeObject,
  type Layout,
} from "../lib/document/json-layout.js";
import { listNames } from "../lib/document/text.js";
import { entriesOf, mappingOf, valueAt } from "../lib/document/values.js";
import {
  CEILING_GROUPS,
  ceilingMeantBy,
  ceilingsIn,
  findInversions,
  normalizeUnit,
  PER_UNIT,
  type Ceiling,
} from "../lib/hosts/openspec/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import type { Mapping } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

/** The global ceilings that a change makes no attempt to set, not even a misspelt or invalid one. */
function findDiscarded(group: string, own: Mapping, inherited: readonly Ceiling[]): Ceiling[] {
  const keys = new Set(entriesOf(own).map(({ key }) => ceilingMeantBy(group, key)));
  const perUnit = mappingOf(valueAt(own, PER_UNIT));
  const units = new Set(entriesOf(perUnit).map(({ key }) => normalizeUnit(key)));
  return inherited.filter(({ name, unit }) => {
    if (unit === undefined) return !keys.has(name);
    return perUnit ? !units.has(unit) : !keys.has(PER_UNIT);
  });
}

function writeCeilings(ceilings: readonly Ceiling[], layout: Layout): string[] {
  return ceilings.map(({ entry, limit }) => writeMember(entry.key, String(limit), layout));
}

function repeatCeilings(text: string, root: Mapping, own: Mapping, ceilings: readonly Ceiling[]): Edit[] {
  const layout = layoutOf(text, own, layoutOf(text, root));
  const plain = ceilings.filter(({ unit }) => unit === undefined);
  const units = ceilings.filter(({ unit }) => unit !== undefined);
  const members = writeCeilings(plain, layout);
  const edits: Edit[] = [];
  if (units.length > 0) {
    const perUnit = mappingOf(valueAt(own, PER_UNIT));
    const unitLayout = layoutWithin(text, perUnit, layout);
    const unitMembers = writeCeilings(units, unitLayout);
    if (perUnit) edits.push(addMembers(perUnit, unitMembers, unitLayout));
    else members.push(writeMember(PER_UNIT, writeObject(unitMembers, unitLayout), layout));
  }
  return members.length > 0 ? [...edits, addMembers(own, members, layout)] : edits;
}

const discardedCeilings = defineVisitor({
  only: ["openspec"],
  messages: {
    overridden: {
      discardedCeiling:
        "This `{{group}}` replaces all of the one in `agent-harness.json`, so this change runs without {{ceilings}}. Copy here each limit that should still apply.",
    },
  },
  visit: {
    *HarnessConfig({ root, change, merged }, file) {
      if (root.type !== "mapping" || change === undefined) return;
      for (const group of CEILING_GROUPS) {
        const entry = root.entries.get(group);
        const own = mappingOf(entry?.value);
        if (!entry || !own) continue;
        const discarded = findDiscarded(group, own, ceilingsIn(group, valueAt(merged?.global, group)));
        if (discarded.length === 0) continue;

        const names = discarded.map(({ name }) => name);
        const ceilings = listNames(names, "and");
        const wouldLoad =
          !documentIn(file).fault && findInversions([...ceilingsIn(group, own), ...discarded]).length === 0;
        const fix = wouldLoad ? repeatCeilings(file.text, root, own, discarded) : undefined;
        yield {
          id: "discardedCeiling",
          range: entry.keyRange,
          data: { group, ceilings },
          suggest: [{ id: "repeat", data: { ceilings }, fix }],
        };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a change's `budget` or `timeout` that silently drops a global limit",
  severity: "warn",
  hasSuggestions: true,
  reports: [discardedCeilings],
});
