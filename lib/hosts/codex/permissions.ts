// A session's sandbox and approvals, in `.codex/config.toml`.
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { checkEntry, oneOf, recordOf, type ShapeFault } from "../../document/shape.js";
import { entriesOf, entryAt, hasContent, stringOf, valueAt } from "../../document/values.js";
import { DOES_NOT_START } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import { topKeys, type Remedy } from "../../model/keys/key-set.js";
import { overridden, type Node } from "../../model/nodes.js";
import { foldersAbove } from "../../model/place.js";
import { eachItem, grant, mode, readSettings, type Meaning } from "../../model/settings.js";
import { configOf } from "./files.js";
import { asTable, BUILT_IN_PROFILES, powerOf, SANDBOXES, table } from "./schema.js";

const PROFILE = "default_permissions";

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

function profilesIn(config: Mapping): string[] {
  return entriesOf(valueAt(config, "permissions")).flatMap(({ key, value }) => (value.type === "mapping" ? key : []));
}

/** Profiles need one to be chosen, and the chosen one must exist. */
function findProfileFaults(file: TomlFile): ShapeFault[] {
  const { root } = file.toml;
  const layers = [root, ...foldersAbove(file.root).flatMap((folder) => configOf(folder) ?? [])];
  const profiles = entryAt(root, "permissions");
  const refused = profiles ? [...checkEntry(profiles, asTable(recordOf(table)))] : [];
  if (refused.length > 0) return refused;
  const chosen = entryAt(root, PROFILE);
  if (chosen) {
    const shape = oneOf([...new Set(layers.flatMap(profilesIn)), ...Object.keys(BUILT_IN_PROFILES)]);
    return stringOf(chosen.value) === undefined ? [] : [...checkEntry(chosen, shape)];
  }
  const range = profiles?.keyRange;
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
  const [asked = NaN, given = NaN] = [sandbox, profile].map((entry) => powerOf(entry?.value));
  if (sandbox && asked < given) {
    const words = { where: `beside ${by}`, result: "the sandbox is looser than it says", advice: "Keep one of them." };
    yield { type: "DeadKey", entry: sandbox, ...words, isLimit: true };
  } else if (sandbox && asked !== given) yield overridden(sandbox, by);
  const network = entryAt(root, "sandbox_workspace_write", "network_access");
  if (network && hasContent(network.value)) yield overridden(network, by);
}

export function* readPermissions(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  const faults = findProfileFaults(file);
  yield topKeys(file, root, table, { faults, loss: DOES_NOT_START, remedy: remedyOf });
  const profile = entryAt(root, PROFILE);
  if (!profile) return yield* readSettings(root, MEANINGS);
  yield* readReplaced(file, profile);
  yield* readSettings(root, { ...MEANINGS, sandbox_mode: offBecause(mode(SANDBOXES), `\`${PROFILE}\` overrides it`) });
}
