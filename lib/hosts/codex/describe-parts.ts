// What `config.toml` sets up, for `status`. An agent's own sandbox and servers are ignored.
import type { Value } from "../../../parsers/tree.js";
import { stringOf, valueAt } from "../../document/values.js";
import { choice, eachItem, grant, settingParts } from "../shared/describe-settings.js";
import type { FileContext } from "../shared/behaviour.js";
import { hookPart, hooksIn, modeParts, serverParts, unreadFile, variableParts, type Part } from "../shared/parts.js";
import type { TomlFile } from "./files.js";
import { isBrokenConfig } from "./loading.js";

const GUARDS = ["PreToolUse", "PermissionRequest"];
const SANDBOXES = { "read-only": -1, "workspace-write": 0, "danger-full-access": 1 };
const PROFILES = { ":read-only": -1, ":workspace": 0, ":danger-full-access": 1 };
const APPROVALS = { untrusted: -1, "on-request": 0, "(table)": 0, "on-failure": 1, never: 2 };
const SETTINGS = {
  model: choice,
  model_reasoning_effort: choice,
  "sandbox_workspace_write.network_access": grant,
  "sandbox_workspace_write.writable_roots": eachItem(1),
};

function sandboxParts(root: Value): Part[] {
  const profile = valueAt(root, "default_permissions");
  const modes = modeParts("sandbox_mode", valueAt(root, "sandbox_mode"), SANDBOXES);
  if (!profile) return modes;
  // A team's own profile works, but has no rank.
  const isOwn = !Object.hasOwn(PROFILES, stringOf(profile) ?? "");
  return [
    ...modeParts("default_permissions", profile, PROFILES).map((part) =>
      isOwn ? { ...part, problem: undefined, source: undefined } : part,
    ),
    ...modes.map((part) => ({ ...part, problem: "`default_permissions` overrides it" })),
  ];
}

export function partsOfConfig({ path, toml }: TomlFile, { whyRefused }: FileContext): Part[] {
  if (isBrokenConfig(toml)) return [unreadFile(whyRefused(path) ?? "Codex refuses it, and does not start.")];
  const { root } = toml;
  return [
    ...sandboxParts(root),
    ...modeParts("approval_policy", valueAt(root, "approval_policy"), APPROVALS),
    ...hooksIn(valueAt(root, "hooks")).map((hook) => hookPart(hook, GUARDS)),
    ...serverParts(valueAt(root, "mcp_servers")),
    ...settingParts(root, SETTINGS),
    ...variableParts(valueAt(root, "shell_environment_policy", "set")),
  ];
}
