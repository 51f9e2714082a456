// What a hook can rely on, by the place where it is written, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
import { entriesOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { SKIPS_AGENT, type Loss } from "../../../model/fault.js";
import type { HookSite } from "../../../model/hooks.js";
import type { Place } from "../../../model/place.js";
import { PLUGIN_ROOT, type CommandSite } from "../../../model/shell/scripts.js";
import { nameOf, parentOf } from "../../../project/paths.js";
import { LOSES_SETTINGS } from "../config/loading.js";
import { manifestPath } from "../discovery/plugins.js";
import { readJson, type DefinitionFile } from "../files.js";
import { serversOfPlugin, toToolPart } from "../permissions/mcp.js";
import { settingsFor } from "../settings.js";
import { CLAUDE_HOOKS, GUARD_EVENT, GUARD_EVENTS } from "./events.js";

type Layers = readonly (Value | undefined)[];

function inProject(root: string, settings: Layers): CommandSite {
  const names = settings.flatMap((one) => entriesOf(valueAt(one, "env"))).map(({ key }) => key);
  return { project: root, refusedVariables: [PLUGIN_ROOT], variables: names };
}

function inPlugin(pluginRoot: string | undefined): CommandSite {
  return { pluginRoot, refusedVariables: [], variables: [] };
}

/** `loss` follows from a malformed guard. */
function jsonSite(site: CommandSite, loss: Loss): HookSite {
  return { ...site, dialect: CLAUDE_HOOKS, refusals: new Map(GUARD_EVENTS.map((event) => [event, loss])) };
}

export function settingsSite({ root }: Place, settings: Layers): HookSite {
  return jsonSite(inProject(root, settings), LOSES_SETTINGS);
}

export function pluginSite(pluginRoot: string | undefined, loss: Loss): HookSite {
  return jsonSite(inPlugin(pluginRoot), loss);
}

export function definitionSite(file: DefinitionFile): HookSite {
  const { kind, plugin, path, root, cwd } = file;
  const site: HookSite = {
    ...(plugin ? inPlugin(root) : { ...inProject(root, [settingsFor(file)]), outerProjects: [cwd] }),
    dialect: CLAUDE_HOOKS,
    refusals: new Map(kind === "agent" ? [[GUARD_EVENT, SKIPS_AGENT]] : []),
  };
  if (kind === "agent") return site;
  if (kind === "command") return { ...site, refusedVariables: [], honoursOnce: true };
  const refusedVariables = ["CLAUDE_SKILL_DIR", "CLAUDE_PLUGIN_DATA"];
  const skillFolder = parentOf(path);
  return { ...site, skillFolder, pluginRoot: plugin ? root : skillFolder, refusedVariables, honoursOnce: true };
}

/** `settings` go from weak to strong. */
export function whyHooksAreOff(settings: Layers): string | undefined {
  const isSet = scalarOf(settings.map((one) => valueAt(one, "disableAllHooks")).findLast(Boolean)) === true;
  return isSet ? "`disableAllHooks` is set" : undefined;
}

/** The name that the tools of a plugin's own server have for it. Absent for any other server. */
export function fullServerName({ project, pluginRoot }: HookSite, server: string): string | undefined {
  if (project !== undefined || pluginRoot === undefined || !serversOfPlugin(pluginRoot).includes(server)) {
    return undefined;
  }
  const plugin = stringOf(valueAt(readJson(manifestPath(pluginRoot)).content, "name")) ?? nameOf(pluginRoot);
  return `plugin_${toToolPart(plugin)}_${server}`;
}
