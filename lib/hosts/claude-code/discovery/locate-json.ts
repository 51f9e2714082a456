// The JSON files that Claude Code reads, and those that pass for them.
import { entriesOf, hasContent, stringsOf, valueAt } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import type { Misplaced } from "../../../model/nodes.js";
import type { Place } from "../../../model/place.js";
import { exists, isSameFile } from "../../../project/disk.js";
import { nameOf, normalizePath, parentOf, relativeTo } from "../../../project/paths.js";
import { readJson, type ServersPlace } from "../files.js";
import { manifestPath, pluginsAround, type Plugin } from "./plugins.js";

/** The keys that tell a would-be settings file from another tool's file of the same name. */
const TELLING_KEYS = {
  servers: ["mcpServers", "servers"],
  hooks: ["hooks", "PreToolUse", "PostToolUse", "SessionStart", "UserPromptSubmit", "Stop"],
  settings: ["permissions", "hooks", "allowedTools", "disallowedTools", "enabledPlugins", "statusLine", "sandbox"],
  pluginSettings: ["permissions", "hooks"],
};

/** A file that Claude Code does not read, or for a plugin's settings reads only in part. */
interface Unread {
  readonly holds: keyof typeof TELLING_KEYS;
  /** Where that is read, from the folder of the project or the plugin. */
  readonly home: string;
}

const PROJECT_SETTINGS = /\/\.claude\/settings(?:\.local)?\.json$/u;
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

function unreadInPlugin(path: string, plugin: Plugin): (Place & Unread) | undefined {
  const { root } = plugin;
  const name = relativeTo(root, path);
  const shared = SHARED_NAMES.get(name);
  const unread = shared && !exists(`${root}/${shared.home}`) ? shared : UNREAD_IN_PLUGIN.get(name);
  return unread && { kind: "unreadJson", path, root, folder: parentOf(path), ...unread };
}

function unreadInProject(path: string): (Place & Unread) | undefined {
  const folder = parentOf(path);
  const [ending, unread] = UNREAD_IN_PROJECT.find(([name]) => path.endsWith(name)) ?? [];
  if (ending && unread) return { kind: "unreadJson", path, root: path.slice(0, -ending.length), folder, ...unread };
  const lacksDot = nameOf(path) === "mcp.json" && exists(`${folder}/.claude`) && !exists(`${folder}/${SERVERS.home}`);
  return lacksDot ? { kind: "unreadJson", path, root: folder, folder, ...SERVERS } : undefined;
}

function isHooksFile(path: string, root: string): boolean {
  const listed = stringsOf(valueAt(readJson(manifestPath(root)).content, "hooks"));
  return ["hooks/hooks.json", ...listed].some((one) => normalizePath(one, root) === path);
}

export function locateJson(path: string): Place | ServersPlace | undefined {
  const folder = parentOf(path);
  if (PROJECT_SETTINGS.test(path)) return { kind: "settings", path, folder, root: parentOf(folder) };
  if (MANIFEST.test(path)) return { kind: "manifest", path, folder, root: parentOf(folder) };
  const plugins = pluginsAround(path);
  const hooked = plugins.find(({ root }) => path.endsWith(".json") && isHooksFile(path, root));
  if (hooked) return { kind: "hooks", path, folder, root: hooked.root };
  const plugin = plugins.find(({ serverFiles }) => serverFiles.has(path));
  if (plugin) {
    const isProjectsToo = path === `${plugin.root}/${SERVERS.home}` && exists(`${plugin.root}/.claude`);
    return { kind: "mcp", path, folder, root: plugin.root, plugin, role: isProjectsToo ? "inventor" : "owner" };
  }
  if (plugins.some(({ hookFiles }) => hookFiles.has(path))) return undefined;
  const unread = (plugins[0] && unreadInPlugin(path, plugins[0])) ?? unreadInProject(path);
  if (unread) return unread;
  return nameOf(path) === SERVERS.home ? { kind: "mcp", path, folder, root: folder, role: "inventor" } : undefined;
}

export function* readUnreadJson({ path, root, holds, home, json }: Unread & JsonFile): Generator<Misplaced> {
  const filled = entriesOf(json.root).filter(({ value }) => value.type !== "scalar" && hasContent(value));
  const telling = filled.filter(({ key }) => TELLING_KEYS[holds].includes(key));
  if (holds === "pluginSettings") {
    for (const { key, keyRange: range } of telling) {
      const advice = `Move it to \`${key === "hooks" ? "hooks/hooks.json" : home}\`.`;
      yield { type: "Misplaced", range, because: `ignores \`${key}\` in a plugin's \`settings.json\``, advice };
    }
    return;
  }
  // Nothing but settings is called `settings.jsonc`.
  const [first] = path.endsWith(".jsonc") ? entriesOf(json.root) : telling;
  const [entry, target] = first ? [first, home] : [filled.find(({ key }) => key === "mcpServers"), ".mcp.json"];
  if (!entry || isSameFile(path, `${root}/${target}`)) return;
  const because = `does not look for \`${relativeTo(root, path)}\``;
  yield { type: "Misplaced", range: entry.keyRange, because, advice: `Move this to \`${target}\`.` };
}
