import type { Mapping } from "../../../../parsers/tree.js";
import type { Edit } from "../../../document/edits.js";
import { addMembers, layoutOf, nested, writeMember, writeObject, type Layout } from "../../../document/json-edits.js";
import { listNames } from "../../../document/text.js";
import { entriesOf, entryAt, mappingOf, valueAt } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import {
  CEILING_GROUPS,
  ceilingMeantBy,
  ceilingsIn,
  findInversions,
  normalizeUnit,
  PER_UNIT,
  type Ceiling,
} from "../ceilings.js";
import { harnessOf, type HarnessFile } from "../files.js";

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

function repeatCeilings(text: string, own: Mapping, layout: Layout, ceilings: readonly Ceiling[]): Edit[] {
  const plain = ceilings.filter(({ unit }) => unit === undefined);
  const units = ceilings.filter(({ unit }) => unit !== undefined);
  const members = writeCeilings(plain, layout);
  const edits: Edit[] = [];
  if (units.length > 0) {
    const perUnit = mappingOf(valueAt(own, PER_UNIT));
    const unitLayout = perUnit ? layoutOf(text, perUnit, layout) : nested(layout);
    const unitMembers = writeCeilings(units, unitLayout);
    if (perUnit) edits.push(addMembers(perUnit, unitMembers, unitLayout));
    else members.push(writeMember(PER_UNIT, writeObject(unitMembers, unitLayout), layout));
  }
  return members.length > 0 ? [...edits, addMembers(own, members, layout)] : edits;
}

export const checkDiscarded = defineCheck(["discardedCeiling"], function* (file: HarnessFile) {
  const { text, json } = file;
  const root = mappingOf(json.root);
  if (!root || file.change === undefined) return;
  for (const group of CEILING_GROUPS) {
    const entry = entryAt(root, group);
    const own = mappingOf(entry?.value);
    if (!entry || !own) continue;
    const discarded = findDiscarded(group, own, ceilingsIn(group, valueAt(harnessOf(file, root)?.global, group)));
    if (discarded.length === 0) continue;

    const names = discarded.map(({ name }) => name);
    const ceilings = listNames(names, "and");
    const wouldLoad = !json.fault && findInversions([...ceilingsIn(group, own), ...discarded]).length === 0;
    const fix = wouldLoad ? repeatCeilings(text, own, layoutOf(text, own, layoutOf(text, root)), discarded) : undefined;
    const suggest = [{ type: "repeat", data: { ceilings }, fix }];
    yield { type: "discardedCeiling", range: entry.keyRange, data: { group, ceilings }, suggest };
  }
});
