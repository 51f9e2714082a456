// Manifests, MCP files, and the JSON files that pass for configuration and are not read.
import type { Place } from "../../../model/place.js";
import { exists } from "../../../project/disk.js";
import { nameOf, parentOf, relativeTo } from "../../../project/paths.js";
import type { ServersPlace, UnreadJsonPlace } from "../files.js";
import type { Plugin } from "./manifests.js";
import { pluginsAround } from "./plugins.js";

type Unread = Pick<UnreadJsonPlace, "holds" | "home">;

const MANIFEST = /\/\.claude-plugin\/(?:plugin|marketplace)\.json$/u;
const SERVERS: Unread = { holds: "servers", home: ".mcp.json" };
const SETTINGS: Unread = { holds: "settings", home: ".claude/settings.json" };
const HOOKS: Unread = { holds: "hooks", home: ".claude/settings.json" };
const PLUGIN_HOOKS: Unread = { holds: "hooks", home: "hooks/hooks.json" };

const UNREAD_IN_PROJECT: readonly (readonly [string, Unread])[] = [
  ["/.claude/mcp.json", SERVERS],
  ["/.claude/.mcp.json", SERVERS],
  ["/.claude/hooks.json", HOOKS],
  ["/.claude/hooks/hooks.json", HOOKS],
  ["/.claude/config.json", SETTINGS],
  ["/.claude/settings.jsonc", SETTINGS],
  ["/.claude/settings.local.jsonc", { ...SETTINGS, home: ".claude/settings.local.json" }],
  ["/.claude.json", SETTINGS],
];

const UNREAD_IN_PLUGIN = new Map<string, Unread>([
  [".claude-plugin/hooks.json", PLUGIN_HOOKS],
  [".claude-plugin/hooks/hooks.json", PLUGIN_HOOKS],
  [".claude-plugin/mcp.json", SERVERS],
  [".claude-plugin/.mcp.json", SERVERS],
  ["settings.json", { ...SETTINGS, holds: "pluginSettings" }],
]);

/** Other tools read these. Each is taken for a slip only where Claude Code's own file is lacking. */
const SHARED_NAMES = new Map([
  ["mcp.json", SERVERS],
  ["hooks.json", PLUGIN_HOOKS],
]);

function unreadInPlugin(path: string, plugin: Plugin): UnreadJsonPlace | undefined {
  const { root } = plugin;
  const name = relativeTo(root, path);
  const shared = SHARED_NAMES.get(name);
  const unread = shared && !exists(`${root}/${shared.home}`) ? shared : UNREAD_IN_PLUGIN.get(name);
  return unread && { kind: "unreadJson", path, root, folder: parentOf(path), plugin, ...unread };
}

function unreadInProject(path: string): UnreadJsonPlace | undefined {
  const folder = parentOf(path);
  const [ending, unread] = UNREAD_IN_PROJECT.find(([name]) => path.endsWith(name)) ?? [];
  if (ending && unread) return { kind: "unreadJson", path, root: path.slice(0, -ending.length), folder, ...unread };
  const lacksDot = nameOf(path) === "mcp.json" && exists(`${folder}/.claude`) && !exists(`${folder}/${SERVERS.home}`);
  return lacksDot ? { kind: "unreadJson", path, root: folder, folder, ...SERVERS } : undefined;
}

export function locateJson(path: string): Place | ServersPlace | undefined {
  const folder = parentOf(path);
  if (MANIFEST.test(path)) return { kind: "manifest", path, folder, root: parentOf(folder) };
  const plugins = pluginsAround(path);
  const plugin = plugins.find(({ serverFiles }) => serverFiles.has(path));
  if (plugin) {
    const isProjectsToo = path === `${plugin.root}/${SERVERS.home}` && exists(`${plugin.root}/.claude`);
    return { kind: "mcp", path, folder, root: plugin.root, plugin, role: isProjectsToo ? "inventor" : "owner" };
  }
  if (plugins.some(({ hookFiles }) => hookFiles.has(path))) return undefined;
  const unread = (plugins[0] && unreadInPlugin(path, plugins[0])) ?? unreadInProject(path);
  return (
    unread ??
    (nameOf(path) === SERVERS.home ? { kind: "mcp", path, folder, root: folder, role: "inventor" } : undefined)
  );
}
