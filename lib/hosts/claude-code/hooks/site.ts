// What a hook can rely on, by the place where it is written, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
import { entriesOf, stringOf, valueAt } from "../../../document/values.js";
import { nameOf, parentOf } from "../../../project/paths.js";
import type { Place, Source } from "../../shared/host.js";
import { manifestPath } from "../discovery/plugins.js";
import { readJson, type Definition } from "../files.js";
import { serversOfPlugin, toToolPart } from "../permissions/mcp.js";
import { settingsFor } from "../settings.js";
import { GUARD_EVENT } from "./events.js";

export const PROJECT_DIR = "CLAUDE_PROJECT_DIR";
export const PLUGIN_ROOT = "CLAUDE_PLUGIN_ROOT";

export interface HookSite {
  readonly text: string;
  /** Absent in a plugin, which runs in any project. */
  readonly project?: string;
  /** The folders above the project from which a session also finds this hook. */
  readonly outerProjects?: readonly string[];
  /** The folder that `CLAUDE_PLUGIN_ROOT` stands for, where it is known. */
  readonly pluginRoot?: string;
  /** The folder of the skill that has the hook. */
  readonly skillFolder?: string;
  /** Claude Code does not run a command that has one of these. */
  readonly refusedVariables: readonly string[];
  /** Those that the settings' `env` adds. */
  readonly variables: readonly string[];
  /** A malformed hook under one of these keeps the file from loading, which is reported apart. */
  readonly fatalEvents: readonly string[];
  readonly honoursOnce?: boolean;
}

export function projectSite(
  { text, root }: Place & Source,
  settings: readonly (Value | undefined)[],
  fatalEvents: readonly string[],
): HookSite {
  const variables = settings.flatMap((one) => entriesOf(valueAt(one, "env"))).map(({ key }) => key);
  return { text, project: root, refusedVariables: [PLUGIN_ROOT], variables, fatalEvents };
}

export function pluginSite(text: string, pluginRoot: string | undefined, fatalEvents: readonly string[]): HookSite {
  return { text, pluginRoot, refusedVariables: [], variables: [], fatalEvents };
}

export function definitionSite(file: Definition): HookSite {
  const { text, kind, plugin, path, root, cwd } = file;
  const fatalEvents = kind === "agent" ? [GUARD_EVENT] : [];
  const site = plugin
    ? pluginSite(text, root, fatalEvents)
    : { ...projectSite(file, [settingsFor(file)], fatalEvents), outerProjects: [cwd] };
  if (kind === "agent") return site;
  if (kind === "command") return { ...site, refusedVariables: [], honoursOnce: true };
  const refusedVariables = ["CLAUDE_SKILL_DIR", "CLAUDE_PLUGIN_DATA"];
  const skillFolder = parentOf(path);
  return { ...site, skillFolder, pluginRoot: plugin ? root : skillFolder, refusedVariables, honoursOnce: true };
}

/** The name that the tools of a plugin's own server have for it. Absent for any other server. */
export function fullServerName({ project, pluginRoot }: HookSite, server: string): string | undefined {
  if (project !== undefined || pluginRoot === undefined || !serversOfPlugin(pluginRoot).includes(server)) {
    return undefined;
  }
  const plugin = stringOf(valueAt(readJson(manifestPath(pluginRoot)).content, "name")) ?? nameOf(pluginRoot);
  return `plugin_${toToolPart(plugin)}_${server}`;
}
