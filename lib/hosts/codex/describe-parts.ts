// What `config.toml` sets up, for `status`. An agent's own sandbox and servers are ignored.
import { valueAt } from "../../document/values.js";
import { choice, eachItem, grant, settingParts } from "../shared/describe-settings.js";
import type { FileContext } from "../shared/behaviour.js";
import { hookPart, hooksIn, modeParts, serverParts, unreadFile, variableParts, type Part } from "../shared/parts.js";
import type { TomlFile } from "./files.js";
import { isBrokenConfig } from "./loading.js";

const GUARDS = ["PreToolUse", "PermissionRequest"];
const SANDBOXES = { "read-only": -1, "workspace-write": 0, "danger-full-access": 1 };
const APPROVALS = { untrusted: -1, "on-request": 0, "(table)": 0, "on-failure": 1, never: 2 };
const SETTINGS = {
  model: choice,
  model_reasoning_effort: choice,
  "sandbox_workspace_write.network_access": grant,
  "sandbox_workspace_write.writable_roots": eachItem(1),
};

export function partsOfConfig({ path, toml }: TomlFile, { whyRefused }: FileContext): Part[] {
  if (isBrokenConfig(toml)) return [unreadFile(whyRefused(path) ?? "Codex refuses it, and does not start.")];
  const { root } = toml;
  return [
    ...modeParts("sandbox_mode", valueAt(root, "sandbox_mode"), SANDBOXES),
    ...modeParts("approval_policy", valueAt(root, "approval_policy"), APPROVALS),
    ...hooksIn(valueAt(root, "hooks")).map((hook) => hookPart(hook, GUARDS)),
    ...serverParts(valueAt(root, "mcp_servers")),
    ...settingParts(root, SETTINGS),
    ...variableParts(valueAt(root, "shell_environment_policy", "set")),
  ];
}
