// What each kind of file sets up, for `status`.
import type { Entry, Value } from "../../../parsers/tree.js";
import { entriesOf, itemsOf, mappingOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { nameOf, parentOf, relativeTo } from "../../project/paths.js";
import type { FileContext } from "../shared/behaviour.js";
import type { JsonSource } from "../shared/host.js";
import { outlineName } from "../shared/outline.js";
import { ownedBy, serverPart, unreadFile, variableParts, type Part } from "../shared/parts.js";
import { whyNoKeys } from "../shared/refusals.js";
import { sharedSettingsBeside, type ConfigFile } from "./config/files.js";
import { VARIABLES_NOT_FOR_PROJECTS } from "./config/keys.js";
import { loadSettings } from "./config/loading.js";
import { describeHooks } from "./describe-hooks.js";
import { describeAgentMode, describePermissions, describeSkillRules } from "./describe-permissions.js";
import { describeAgentSettings, describeSettings, describeSkillSettings } from "./describe-settings.js";
import { commandName } from "./discovery/skill-names.js";
import type { Definition, ServersPlace } from "./files.js";
import { agentId } from "./identity.js";
import { whyModelFails } from "./loading.js";
import { checkServer } from "./mcp/server.js";
import { resolve } from "./resolve.js";
import { settingsFor } from "./settings.js";
import { notesOn } from "./status.js";

const SERVER_PROBLEMS = new Map([
  ["refusedServerValue", "one of its values has the wrong type"],
  ["missingServerKey", "it has no `command` or `url`"],
  ["urlWithoutType", "it has a `url` and no `type`"],
  ["otherUrlKey", "its address is not under `url`"],
  ["commandWithArguments", "its `command` holds arguments"],
  ["urlWithoutScheme", "its `url` has no scheme"],
  ["relativeScript", "its script is looked for in the user's project"],
  ["unexpandedTarget", "it has a variable that is not expanded"],
]);
const NO_SERVERS = ["noServers", "otherWrapper"];
const RESERVED = ["reservedServerName"];

function describeServer(text: string, root: string, isInPlugin: boolean, entry: Entry): Part {
  const faults = [...checkServer({ text, root, isInPlugin, outcome: "" }, entry)];
  return serverPart(entry.key, entry.value, faults.map(({ type }) => SERVER_PROBLEMS.get(type)).find(Boolean));
}

/** Where a key takes one mapping or a list of them, the other items are names or paths. */
function mappingsIn(value: Value | undefined): Value[] {
  return [value, ...itemsOf(value)].flatMap((item) => mappingOf(item) ?? []);
}

export function partsOfAgent(agent: Definition, context: FileContext): Part[] {
  const { root: keys } = agent.frontmatter;
  const servers = itemsOf(valueAt(keys, "mcpServers"));
  const parts = [
    ...describeAgentMode(agent),
    ...describeHooks(valueAt(keys, "hooks"), context, [settingsFor(agent)]),
    ...servers.flatMap(entriesOf).map((entry) => describeServer(agent.text, agent.root, false, entry)),
    // A name gives the agent a server that is defined elsewhere.
    ...servers
      .flatMap((item) => stringOf(item) ?? [])
      .map((name): Part => ({ kind: "mcpServers", name: outlineName(name), identity: name, power: 1 })),
  ];
  const problem = "it is ignored in a plugin's agent";
  return ownedBy(agentId(agent, keys), [
    ...(agent.plugin ? parts.map((part) => ({ ...part, problem })) : parts),
    ...describeAgentSettings(keys),
  ]);
}

export function partsOfSkill(file: Definition, context: FileContext): Part[] {
  const { kind, path, folder, plugin, frontmatter } = file;
  const ownName = kind === "skill" ? nameOf(parentOf(path)) : commandName(relativeTo(folder, path) || nameOf(path));
  const name = plugin ? `${plugin.name}:${ownName}` : ownName;
  const resolution = resolve(file);
  const { effective } = resolution.model;
  const model = "name" in effective ? effective.name : undefined;
  const problem = context.allowedModels?.includes(model ?? "") ? undefined : whyModelFails(effective);
  const notes = [frontmatter.status === "absent" ? undefined : whyNoKeys(frontmatter), ...notesOn(resolution)];
  const details = { model, effort: resolution.effort.effective, note: notes.filter(Boolean).join("; ") || undefined };
  const hooks = describeHooks(valueAt(frontmatter.root, "hooks"), context, [settingsFor(file)]);
  return [
    { kind: kind === "skill" ? "skills" : "commands", name, problem, details },
    ...ownedBy(name, [...describeSkillRules(file, context), ...hooks, ...describeSkillSettings(frontmatter.root)]),
  ];
}

export function partsOfSettings(file: ConfigFile, context: FileContext): Part[] {
  const written = file.json.fault ? undefined : mappingOf(file.json.root);
  const settings = written && loadSettings(written);
  if (!settings) return [unreadFile(context.whyRefused(file.path) ?? "Claude Code ignores the whole file.")];
  const variables = variableParts(valueAt(settings, "env")).map((part) =>
    VARIABLES_NOT_FOR_PROJECTS.includes(part.name) ? { ...part, problem: "a project may not set it" } : part,
  );
  return [
    ...describePermissions(valueAt(settings, "permissions"), context),
    ...describeHooks(valueAt(settings, "hooks"), context, [sharedSettingsBeside(file), settings]),
    ...describeSettings(settings),
    ...variables,
  ];
}

export function partsOfHooksFile({ path, json }: ConfigFile, context: FileContext): Part[] {
  const refusal = context.whyRefused(path);
  return refusal === undefined ? describeHooks(valueAt(json.root, "hooks"), context) : [unreadFile(refusal)];
}

export function partsOfServersFile(file: ServersPlace & JsonSource, context: FileContext): Part[] {
  const { text, path, root, plugin, json } = file;
  const refusal = context.findingsOf(NO_SERVERS)[0]?.message ?? context.whyRefused(path);
  if (refusal !== undefined) return [unreadFile(refusal)];
  const disabled = stringsOf(valueAt(settingsFor(file), "disabledMcpjsonServers"));
  const wrapped = valueAt(json.root, "mcpServers");
  const servers = entriesOf(wrapped ?? json.root).filter(({ value }) => value.type === "mapping");
  return servers.map((entry) => {
    if (disabled.includes(entry.key)) return serverPart(entry.key, entry.value, "`disabledMcpjsonServers` names it");
    const reserved = context.findingsOf(RESERVED).find(({ range }) => range[0] === entry.keyRange[0]);
    if (reserved) return serverPart(entry.key, entry.value, reserved.message);
    return describeServer(text, root, plugin !== undefined || !wrapped, entry);
  });
}

/** The hooks and servers that a plugin's manifest, or its entry in a marketplace, holds inline. */
export function partsOfManifest({ text, path, root, json }: ConfigFile, context: FileContext): Part[] {
  const refusal = context.whyRefused(path);
  if (refusal !== undefined) return [unreadFile(refusal)];
  const isPlugin = nameOf(path) === "plugin.json";
  return (isPlugin ? [json.root] : itemsOf(valueAt(json.root, "plugins"))).flatMap((plugin) => {
    const servers = mappingsIn(valueAt(plugin, "mcpServers")).flatMap(entriesOf);
    const folder = isPlugin ? root : `${root}/${stringOf(valueAt(plugin, "source")) ?? ""}`;
    return [
      ...mappingsIn(valueAt(plugin, "hooks")).flatMap((events) => describeHooks(events, context)),
      ...servers.map((entry) => describeServer(text, folder, true, entry)),
    ];
  });
}
