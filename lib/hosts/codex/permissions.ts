// A session's sandbox and approvals, in `.codex/config.toml`.
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { anything, checkEntry, oneOf, openObject, recordOf, type ShapeFault } from "../../document/shape.js";
import { entriesOf, entryAt, hasContent, stringOf, valueAt } from "../../document/values.js";
import { DOES_NOT_START } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import { topKeys, type Remedy } from "../../model/keys/key-set.js";
import { overridden, type Node } from "../../model/nodes.js";
import { eachItem, grant, mode, readSettings, type Meaning } from "../../model/settings.js";
import { isRepository } from "../../project/disk.js";
import { folderAndParents } from "../../project/paths.js";
import { configOf } from "./files.js";

const PROFILE = "default_permissions";

const SANDBOXES = { "read-only": -1, "workspace-write": 0, "danger-full-access": 1 };
const BUILT_IN_PROFILES = { ":read-only": -1, ":workspace": 0, ":danger-full-access": 1 };
const POWERS = new Map(Object.entries({ ...SANDBOXES, ...BUILT_IN_PROFILES }));

const PROFILES = { ...recordOf({ ...recordOf(anything), expected: "a table" }), expected: "a table" };

function offBecause(meaning: Meaning, reason: string | undefined): Meaning {
  return (name, value) => meaning(name, value).map((setting) => ({ ...setting, offBecause: reason }));
}

const MEANINGS: Record<string, Meaning> = {
  // A team's own profile works, but has no rank.
  [PROFILE]: offBecause(mode(BUILT_IN_PROFILES), undefined),
  sandbox_mode: mode(SANDBOXES),
  approval_policy: mode({ "on-request": 0, "(table)": 0, "on-failure": 1, never: 2 }),
  "sandbox_workspace_write.network_access": grant,
  "sandbox_workspace_write.writable_roots": eachItem(1),
};

/** This config, and those above it in its repository. */
function layersOf(file: TomlFile): Mapping[] {
  const folders = [...folderAndParents(file.root)];
  const above = folders.slice(1, folders.findIndex(isRepository) + 1);
  return [file.toml.root, ...above.flatMap((folder) => configOf(folder) ?? [])];
}

function profilesIn(config: Mapping): string[] {
  return entriesOf(valueAt(config, "permissions")).flatMap(({ key, value }) => (value.type === "mapping" ? key : []));
}

/** Profiles need one to be chosen, and the chosen one must exist. */
function findProfileFaults(file: TomlFile): ShapeFault[] {
  const { root } = file.toml;
  const layers = layersOf(file);
  const table = entryAt(root, "permissions");
  const refused = table ? [...checkEntry(table, PROFILES)] : [];
  if (refused.length > 0) return refused;
  const chosen = entryAt(root, PROFILE);
  if (chosen) {
    const shape = oneOf([...new Set(layers.flatMap(profilesIn)), ...Object.keys(BUILT_IN_PROFILES)]);
    return stringOf(chosen.value) === undefined ? [] : [...checkEntry(chosen, shape)];
  }
  const range = table?.keyRange;
  const isSettled = layers.some(({ entries }) => entries.has(PROFILE) || entries.has("sandbox_mode"));
  if (!range || isSettled || profilesIn(root).length === 0) return [];
  return [{ type: "missing", name: "", range, key: PROFILE, parent: root }];
}

function remedyOf({ type, name }: ShapeFault): Remedy {
  if (type === "missing") {
    return { advice: "Name one of the profiles under `[permissions]` in it, above the first table." };
  }
  if (name === PROFILE) return { advice: "Define a profile of your own under `[permissions]`." };
  return { advice: "`[permissions]` holds only sandbox profiles. Write rules for commands in `.codex/rules/*.rules`." };
}

/** A profile takes the place of the older settings for the sandbox. */
function* readReplaced({ toml: { root } }: TomlFile, profile: Entry): Generator<Node> {
  const by = `\`${PROFILE}\``;
  const sandbox = entryAt(root, "sandbox_mode");
  const [asked = NaN, given = NaN] = [sandbox, profile].map((entry) => POWERS.get(stringOf(entry?.value) ?? ""));
  if (sandbox && asked < given) {
    const result = "the sandbox is looser than it says";
    yield {
      type: "DeadKey",
      entry: sandbox,
      where: `beside ${by}`,
      result,
      advice: "Keep one of them.",
      isLimit: true,
    };
  } else if (sandbox && asked !== given) yield overridden(sandbox, by);
  const options = entryAt(root, "sandbox_workspace_write");
  for (const entry of entriesOf(options?.value)) {
    if (entry.key === "network_access" && hasContent(entry.value)) yield overridden(entry, by);
  }
}

export function* readPermissions(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  const faults = findProfileFaults(file);
  if (faults.length > 0) yield topKeys(file, root, openObject({}), { faults, loss: DOES_NOT_START, remedy: remedyOf });
  const profile = entryAt(root, PROFILE);
  if (!profile) return yield* readSettings(root, MEANINGS);
  yield* readReplaced(file, profile);
  yield* readSettings(root, { ...MEANINGS, sandbox_mode: offBecause(mode(SANDBOXES), `\`${PROFILE}\` overrides it`) });
}
