// Old spellings that still work. A fix leaves every agent as it was.
import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { isShared, renameKey, writeString } from "../../../document/editor.js";
import { replaceWord, type Edit } from "../../../document/edits.js";
import { wholeFileRange } from "../../../document/files.js";
import { groupBy } from "../../../document/groups.js";
import { addMembers, layoutOf, writeMember } from "../../../document/json-layout.js";
import { isWrittenOut, mergeEntries, rewriteEntries } from "../../../document/moves.js";
import { entryAt, mappingOf, scalarOf } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import type { OldName } from "../../../model/nodes.js";
import { suggestEdit, suggestRemoving } from "../../../model/suggestions.js";
import { relativeTo } from "../../../project/paths.js";
import type { OpenCodeFile } from "../files.js";
import { isNeverClosed } from "../frontmatter.js";
import { isRefused, type Layer } from "../layers.js";
import { permissionForSwitch } from "../permissions.js";
import { layersOfAgent } from "../project.js";

function oldKey({ key, keyRange }: Entry, remedy: Partial<OldName>): OldName {
  return { type: "OldName", old: key, range: keyRange, ...remedy };
}

/** The switches for one permission become one rule, where the first of them stood and with the value of the last. */
function toRule(file: OpenCodeFile, name: string, switches: readonly [Entry, ...Entry[]]): Edit[] {
  const [{ key, keyRange, value }] = switches;
  const action = scalarOf(switches.at(-1)?.value) ? "allow" : "deny";
  const edit = { range: value.range, text: writeString(file, action) };
  return key === name ? [edit] : [replaceWord(file.text, keyRange, name), edit];
}

function migrateTools(file: OpenCodeFile, keys: Mapping, tools: Entry): Pick<OldName, "fix" | "suggest"> {
  const permission = keys.entries.get("permission");
  const switches = mappingOf(tools.value);
  const isPlain = switches?.written.every(
    ({ value }) => typeof scalarOf(value) === "boolean" && !("prefixStart" in value),
  );
  const isEditable = ({ key, value, range }: Entry): boolean =>
    value.type === "mapping" && isWrittenOut(value) && !isShared(file, range) && !keys.repeatedKeys?.has(key);
  if (!switches || !isPlain || !isEditable(tools) || (permission && !isEditable(permission))) return {};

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
  if ("frontmatter" in file && isNeverClosed(file)) return {};
  const disagrees = [...groups.values()].some((group) => new Set(group.map(({ value }) => scalarOf(value))).size > 1);
  return disagrees || inBoth.length > 0 ? { suggest: suggestEdit("permission", edits) } : { fix: edits };
}

export function* oldKeysIn(file: OpenCodeFile, layer: Layer): Generator<OldName> {
  const { keys } = layer;
  const [maxSteps, tools] = [keys.entries.get("maxSteps"), keys.entries.get("tools")];
  if (maxSteps) {
    const remedy = keys.entries.has("steps")
      ? { advice: "`steps` replaces it here, so remove it.", suggest: suggestRemoving(file, keys, maxSteps.key) }
      : { current: "steps", fix: renameKey(file, keys, maxSteps, "steps") };
    yield oldKey(maxSteps, remedy);
  }
  if (tools?.value.type === "mapping") {
    yield oldKey(tools, { advice: "Use `permission`.", ...(!isRefused(layer) && migrateTools(file, keys, tools)) });
  }
}

function markPrimary({ text }: JsonFile, modes: Mapping, agent: Mapping): Edit {
  const mode = agent.entries.get("mode");
  if (mode) return { range: mode.value.range, text: '"primary"' };
  const layout = layoutOf(text, agent, layoutOf(text, modes));
  return addMembers(agent, [writeMember("mode", '"primary"', layout)], layout, "first");
}

/** `mode` beats every other layer and `agent` does not, so only an agent that has no other can move. */
function migrateModes(file: JsonFile, root: Mapping, modes: Entry): Edit[] | undefined {
  const [holder, target] = [mappingOf(modes.value), root.entries.get("agent")];
  if (!holder || root.repeatedKeys || !isWrittenOut(holder)) return undefined;
  const rewrite = new Map<Entry, Edit[]>();
  for (const entry of holder.written) {
    const { key, value } = entry;
    if (value.type !== "mapping" || value.written.length === 0 || layersOfAgent(file, key).length > 1) return undefined;
    rewrite.set(entry, [markPrimary(file, holder, value)]);
  }
  if (target) return mergeEntries(file, root, modes, rewrite, target);
  return [replaceWord(file.text, modes.keyRange, "agent"), ...[...rewrite.values()].flat()];
}

export function* oldModesIn(file: OpenCodeFile): Generator<OldName> {
  if (file.kind === "mode") {
    const advice = "Move this file to `.opencode/agents`, with `mode: primary`.";
    yield { type: "OldName", old: relativeTo(file.root, file.folder), range: wholeFileRange(file), advice };
  }
  if (!("json" in file)) return;
  const root = mappingOf(file.json.root);
  const modes = root?.entries.get("mode");
  if (root && modes?.value.type === "mapping") {
    const advice = 'Move each entry under `agent`, with `"mode": "primary"`.';
    yield oldKey(modes, { advice, fix: migrateModes(file, root, modes) });
  }
}
