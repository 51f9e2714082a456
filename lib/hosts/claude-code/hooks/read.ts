// Reads hooks, with what each can rely on where it is written, as of Claude Code 2.1.358.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { entriesOf, entryAt, itemsOf, scalarOf, valueAt } from "../../../document/values.js";
import { SKIPS_AGENT, type Loss } from "../../../model/fault.js";
import { listHooks, LOSES_HOOKS, readHooks, shapeOfHooks, strayEvent, type HookSite } from "../../../model/hooks.js";
import type { JsonFile } from "../../../model/host.js";
import type { DeadKey } from "../../../model/keys/key-set.js";
import { modelNames } from "../../../model/models/nodes.js";
import type { Node } from "../../../model/nodes.js";
import type { Place } from "../../../model/place.js";
import { parentOf } from "../../../project/paths.js";
import { holdsLimit } from "../config/keys.js";
import { LOSES_SETTINGS } from "../config/loading.js";
import { pluginsAt } from "../discovery/plugins.js";
import type { DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { fullServerName } from "../permissions/mcp.js";
import { isFork } from "../running.js";
import { modelsUnder, settingsFor } from "../settings.js";
import { CLAUDE_HOOKS, GUARD_EVENT, GUARD_EVENTS, HOOK_EVENTS, PLUGIN_ROOT } from "./events.js";
import { hasFatalJsonHooks, isListOfObjects } from "./loading.js";

export const LOSES_PLUGIN: Loss = { effect: "notLoaded", does: "does not load the plugin" };

type Layers = readonly (Value | undefined)[];

type Surroundings = Omit<HookSite, "dialect">;

function inProject(root: string, settings: Layers): Surroundings {
  const names = settings.flatMap((one) => entriesOf(valueAt(one, "env"))).map(({ key }) => key);
  return { project: root, refusedVariables: [PLUGIN_ROOT], variables: names };
}

function inPlugin(pluginRoot: string | undefined): Surroundings {
  if (pluginRoot === undefined) return {};
  return { pluginRoot, fullServerName: (server) => fullServerName(pluginsAt(pluginRoot)[0], server) };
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

function definitionSite(file: DefinitionFile): HookSite {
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

/** Adds the models that the hooks name. */
function withHookModels(nodes: readonly Node[]): Node[] {
  const entries = nodes.flatMap((node) => (node.type === "Hook" ? (entryAt(node.handler, "model") ?? []) : []));
  return [...nodes, ...entries.flatMap((entry) => modelNames(entry, { user: "hook", models: modelsUnder(undefined) }))];
}

export function readJsonHooks(root: Value, site: HookSite, refusal: Loss, offBecause?: string): Node[] {
  const hooks = entryAt(root, "hooks");
  if (!hooks) return [];
  const shape = shapeOfHooks(hooks, isListOfObjects(hooks.value) ? refusal : undefined);
  return [shape, ...withHookModels(readHooks(hooks.value, site, { offBecause }))];
}

/** Whether a file of hooks has nothing that Claude Code looks for, not even something to refuse. */
export function isUnwrapped(root: Value): boolean {
  return valueAt(root, "hooks")?.type !== "mapping" && !entryAt(root, "modules") && !hasFatalJsonHooks(root);
}

export function* readHooksFile({ json, root }: JsonFile): Generator<Node> {
  yield { type: "Syntax", loss: LOSES_HOOKS, holdsLimit };
  if (json.root && !isUnwrapped(json.root)) {
    yield* readJsonHooks(json.root, pluginSite(root, LOSES_PLUGIN), LOSES_PLUGIN);
  }
}

function* findEventsOutside({ kind, frontmatter }: DefinitionFile): Generator<DeadKey> {
  for (const entry of entriesOf(frontmatter.root)) {
    const { key, value } = entry;
    // In an agent, a stray guard is fatal.
    if (HOOK_EVENTS.has(key) && (kind !== "agent" || key !== GUARD_EVENT)) yield strayEvent(entry);
    // `metadata` holds what its author likes, and where `hooks` is misspelt, that is the fault.
    const inner = kind === "agent" || key === "metadata" ? undefined : entryAt(value, GUARD_EVENT);
    if (inner && !nearMiss(key, ["hooks"])) yield strayEvent(inner);
  }
}

/** The events that have hooks in a skill or a command that forks, where none of them runs. */
export function eventsLostToFork(file: DefinitionFile): string[] {
  const events =
    file.kind !== "agent" && isFork(file.frontmatter.root) ? entriesOf(soundEntry(file, "hooks")?.value) : [];
  return events.flatMap(({ key, value }) => (HOOK_EVENTS.has(key) && itemsOf(value).length > 0 ? key : []));
}

export function hookNodesIn(file: DefinitionFile, owner: string): Node[] {
  const isAgent = file.kind === "agent";
  const hooks = soundEntry(file, "hooks");
  // A plugin's agent has no hooks at all.
  if (isAgent && file.plugin) return withHookModels(listHooks(hooks?.value, GUARD_EVENTS, owner));
  const strays = [...findEventsOutside(file)];
  if (!hooks) return strays;
  const offBecause = whyHooksAreOff([settingsFor(file)]);
  const parts =
    eventsLostToFork(file).length > 0
      ? listHooks(hooks.value, GUARD_EVENTS, owner)
      : readHooks(hooks.value, definitionSite(file), { owner, offBecause });
  return [...strays, shapeOfHooks(hooks, isAgent ? SKIPS_AGENT : undefined), ...withHookModels(parts)];
}
