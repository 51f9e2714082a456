// What a hook can rely on, by the place where it is written, as of Claude Code 2.1.358.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { entriesOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { SKIPS_AGENT, type Loss } from "../../../model/fault.js";
import type { HookSite } from "../../../model/hooks.js";
import type { Place } from "../../../model/place.js";
import { nameOf, parentOf } from "../../../project/paths.js";
import { LOSES_SETTINGS } from "../config/loading.js";
import { manifestPath } from "../discovery/plugins.js";
import { readJson, type DefinitionFile } from "../files.js";
import { serversOfPlugin, toToolPart } from "../permissions/mcp.js";
import { settingsFor } from "../settings.js";
import { CLAUDE_HOOKS, GUARD_EVENT, GUARD_EVENTS, PLUGIN_ROOT } from "./events.js";

type Layers = readonly (Value | undefined)[];

type Surroundings = Omit<HookSite, "dialect">;

function inProject(root: string, settings: Layers): Surroundings {
  const names = settings.flatMap((one) => entriesOf(valueAt(one, "env"))).map(({ key }) => key);
  return { project: root, refusedVariables: [PLUGIN_ROOT], variables: names };
}

function fullServerName(pluginRoot: string, server: string): string | undefined {
  if (!serversOfPlugin(pluginRoot).includes(server)) return undefined;
  const plugin = stringOf(valueAt(readJson(manifestPath(pluginRoot)).content, "name")) ?? nameOf(pluginRoot);
  return `plugin_${toToolPart(plugin)}_${server}`;
}

function inPlugin(pluginRoot: string | undefined): Surroundings {
  return pluginRoot === undefined ? {} : { pluginRoot, fullServerName: (server) => fullServerName(pluginRoot, server) };
}

/** `loss` follows from a malformed guard. */
function jsonSite(site: Surroundings, loss: Loss): HookSite {
  const refusal = ({ key }: Entry): Loss | undefined => (GUARD_EVENTS.includes(key) ? loss : undefined);
  return { ...site, dialect: CLAUDE_HOOKS, refusal, refusesBuriedGuards: true };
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
    refusal: ({ key }) => (kind === "agent" && key === GUARD_EVENT ? SKIPS_AGENT : undefined),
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
