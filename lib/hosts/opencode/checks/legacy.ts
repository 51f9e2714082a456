// Old spellings that still work. A fix leaves every agent as it was.
import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { replaceWord, type Edit } from "../../../document/edits.js";
import { wholeFileRange } from "../../../document/frontmatter-edits.js";
import { groupBy } from "../../../document/groups.js";
import { addMembers, layoutOf, writeMember } from "../../../document/json-edits.js";
import { isShared, isWrittenOut, mergeEntries, rewriteEntries } from "../../../document/nested-edits.js";
import { entryAt, mappingOf, scalarOf } from "../../../document/values.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { suggestEdit } from "../../shared/suggestions.js";
import { definitionsIn, findRefusals, type Definition } from "../definitions.js";
import type { ConfigFile, File } from "../files.js";
import { isNeverClosed } from "../frontmatter.js";
import { permissionForSwitch } from "../permissions.js";
import { layersOf } from "../project.js";
import { isValidAfter } from "../repair.js";
import { explain, suggestDropping } from "./define.js";

const TYPES = ["legacyName", "legacyShape"] as const;
const MAY_END = "a later OpenCode may stop reading it";

function isEditable(file: File, { value, range }: Entry): boolean {
  return value.type === "mapping" && isWrittenOut(value) && !isShared(file, range);
}

function isSettled(keys: Mapping, { key }: Entry): boolean {
  return keys.written.filter((entry) => entry.key === key).length === 1;
}

/** The switches for one permission become one rule, where the first of them stood and with the value of the last. */
function toRule(file: File, name: string, switches: readonly [Entry, ...Entry[]]): Edit[] {
  const [{ key, keyRange, value }] = switches;
  const action = scalarOf(switches.at(-1)?.value) ? "allow" : "deny";
  const edit = { range: value.range, text: "json" in file ? `"${action}"` : action };
  return key === name ? [edit] : [replaceWord(file.text, keyRange, name), edit];
}

function migrateTools(file: File, keys: Mapping, tools: Entry): Pick<Fault, "fix" | "suggest"> {
  const permission = keys.entries.get("permission");
  const switches = mappingOf(tools.value);
  const isPlain = switches?.written.every(
    ({ value }) => typeof scalarOf(value) === "boolean" && !("prefixStart" in value),
  );
  const entries = permission ? [tools, permission] : [tools];
  if (!switches || !isPlain || !entries.every((entry) => isEditable(file, entry) && isSettled(keys, entry))) return {};

  const groups = groupBy(switches.written, ({ key }) => permissionForSwitch(key));
  const rewrite = new Map<Entry, Edit[] | undefined>(switches.written.map((entry) => [entry, undefined]));
  const inBoth = [...groups.keys()].filter((name) => entryAt(permission?.value, name));
  for (const [name, group] of groups) if (!inBoth.includes(name)) rewrite.set(group[0], toRule(file, name, group));
  const names = [...groups.keys(), ...(mappingOf(permission?.value)?.entries.keys() ?? [])];
  // A name in both maps holds its place in `tools`, and beside a wildcard its place matters.
  if (inBoth.length > 0 && names.some((name) => /[*?]/u.test(name))) return {};

  const inPlace = rewriteEntries(file, switches, rewrite);
  const edits = permission
    ? mergeEntries(file, keys, tools, rewrite, permission)
    : inPlace && [replaceWord(file.text, tools.keyRange, "permission"), ...inPlace];
  if ("frontmatter" in file && (isNeverClosed(file) || (edits && !isValidAfter(file.text, edits)))) return {};
  const disagrees = [...groups.values()].some((group) => new Set(group.map(({ value }) => scalarOf(value))).size > 1);
  return disagrees || inBoth.length > 0 ? { suggest: suggestEdit("permission", edits) } : { fix: edits };
}

function* checkKeys(file: File, definition: Definition): Faults<typeof TYPES> {
  const { keys } = definition;
  const [maxSteps, tools] = [keys.entries.get("maxSteps"), keys.entries.get("tools")];
  if (maxSteps && keys.entries.has("steps")) {
    const data = explain("`steps` replaces the deprecated `maxSteps`", "it does nothing", "Remove it.");
    yield {
      type: "legacyShape",
      range: maxSteps.keyRange,
      data,
      suggest: suggestDropping(file, definition, "maxSteps"),
    };
  } else if (maxSteps) {
    const range = maxSteps.keyRange;
    const fix = isSettled(keys, maxSteps) ? replaceWord(file.text, range, "steps") : undefined;
    yield { type: "legacyName", range, data: { old: "maxSteps", current: "steps" }, fix };
  }
  if (tools?.value.type === "mapping") {
    const data = explain("`tools` is deprecated", MAY_END, "Use `permission`.");
    const isValid = findRefusals(definition).length === 0;
    yield { type: "legacyShape", range: tools.keyRange, data, ...(isValid && migrateTools(file, keys, tools)) };
  }
}

function markPrimary({ text }: ConfigFile, modes: Mapping, agent: Mapping): Edit {
  const mode = agent.entries.get("mode");
  if (mode) return { range: mode.value.range, text: '"primary"' };
  const layout = layoutOf(text, agent, layoutOf(text, modes));
  return addMembers(agent, [writeMember("mode", '"primary"', layout)], layout, "first");
}

/** `mode` beats every other definition and `agent` does not, so only an agent that has no other can move. */
function migrateModes(file: ConfigFile, root: Mapping, modes: Entry): Edit[] | undefined {
  const [holder, target] = [mappingOf(modes.value), root.entries.get("agent")];
  if (!holder || root.repeatedKeys || !isWrittenOut(holder)) return undefined;
  const rewrite = new Map<Entry, Edit[]>();
  for (const entry of holder.written) {
    const { key, value } = entry;
    if (value.type !== "mapping" || value.written.length === 0 || layersOf(file, key).length > 1) return undefined;
    rewrite.set(entry, [markPrimary(file, holder, value)]);
  }
  if (target) return mergeEntries(file, root, modes, rewrite, target);
  return [replaceWord(file.text, modes.keyRange, "agent"), ...[...rewrite.values()].flat()];
}

export const checkLegacy = defineCheck(TYPES, function* (file: File): Faults<typeof TYPES> {
  for (const definition of definitionsIn(file)) {
    if (definition.section !== "command") yield* checkKeys(file, definition);
  }
  if (!("json" in file)) {
    const data = explain(
      "Modes are deprecated",
      "a later OpenCode may stop reading this one",
      "Move it to `.opencode/agents`, with `mode: primary`.",
    );
    if (file.kind === "mode") yield { type: "legacyShape", range: wholeFileRange(file), data };
    return;
  }
  const root = mappingOf(file.json.root);
  const modes = root?.entries.get("mode");
  if (root && modes?.value.type === "mapping") {
    const data = explain("`mode` is deprecated", MAY_END, 'Move each entry under `agent`, with `"mode": "primary"`.');
    yield { type: "legacyShape", range: modes.keyRange, data, fix: migrateModes(file, root, modes) };
  }
});
