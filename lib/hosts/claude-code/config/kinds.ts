import type { FileKind } from "../../../model/host.js";
import { HOOKS_FILE, JSON_FILE } from "../files.js";
import { readHooksFile } from "../hooks/read.js";
import { readServersFile } from "../mcp/file.js";
import { readManifest } from "../plugins/manifest.js";
import { readSettingsFile } from "./settings-file.js";

export const JSON_KINDS: Record<string, FileKind> = {
  mcp: { format: JSON_FILE, counts: { noun: "MCP file", example: ".mcp.json" }, read: readServersFile },
  manifest: {
    format: JSON_FILE,
    counts: { noun: "manifest", example: ".claude-plugin/plugin.json" },
    read: readManifest,
  },
  settings: {
    format: JSON_FILE,
    counts: { noun: "settings file", example: ".claude/settings.json" },
    read: readSettingsFile,
  },
  hooks: { format: HOOKS_FILE, counts: { noun: "hooks file", example: "hooks/hooks.json" }, read: readHooksFile },
};
