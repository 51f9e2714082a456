// What in a definition gives way to the project's settings.
import type { Entry } from "../../../../parsers/tree.js";
import { entriesOf, stringOf, valueAt } from "../../../document/values.js";
import type { Definition } from "../../../model/definition.js";
import { overridden, shutOut, type Override } from "../../../model/nodes.js";
import { ruleShuttingOut } from "../discovery/mentions.js";
import type { DefinitionFile } from "../files.js";
import { isSkipped } from "../identity.js";
import { actsOn } from "../keys.js";
import { describeModel, resolve } from "../resolve.js";
import { acceptedEntry } from "../running.js";
import { findSwitchedOff, FORCE_VARIABLE, forcedModel, isSessionAgent, settingsFor } from "../settings.js";
import { isMainAgent } from "../tools.js";
import { preloadsOf } from "./preloads.js";

const LOST_AS_MAIN_SESSION = new Map([
  ["skills", "no skill is preloaded"],
  ["isolation", "it works in the main checkout"],
  ["maxTurns", "its turns are not limited"],
]);

function bySetting(setting: string): string {
  return `\`${setting}\` in \`.claude/settings.json\``;
}

function asMainSession(entry: Entry, loss: string): Override {
  return overridden(entry, bySetting("agent"), `this agent runs as the main session, where ${loss}`);
}

function* overrideModel(file: DefinitionFile): Generator<Override> {
  const { entry, declared, effective, cause } = resolve(file).model;
  const isForced = cause === "forced" || (cause === "forcedVetoed" && declared.type === "inherit");
  const written = "name" in declared ? declared.name : "inherit";
  if (!entry || !isForced || declared.type === "none") return;
  if (forcedModel(settingsFor(file))?.toLowerCase() === written.toLowerCase()) return;
  yield overridden(entry, bySetting(`env.${FORCE_VARIABLE}`), `this ${file.kind} runs on ${describeModel(effective)}`);
}

function* overrideLevel(file: DefinitionFile): Generator<Override> {
  const { entry, declared, effective, cause, overriddenBy } = resolve(file).effort;
  if (!entry || !declared) return;
  if (cause === "mainSession") yield asMainSession(entry, "its own level is not applied");
  else if (overriddenBy !== undefined && declared !== effective) {
    yield overridden(entry, bySetting(overriddenBy), effective ? `this runs at \`${effective}\`` : "no level is sent");
  }
}

/** The `permissionMode` of an agent that runs as a subagent. */
export function subagentModeOf(agent: DefinitionFile): Entry | undefined {
  const entry = agent.plugin ? undefined : acceptedEntry(agent, "permissionMode");
  return entry && !isMainAgent(agent) ? entry : undefined;
}

function* overrideAgent(agent: DefinitionFile, definition: Definition): Generator<Override> {
  const settings = settingsFor(agent);
  const rule = ruleShuttingOut(agent, definition.name);
  if (rule !== undefined && !isSkipped(agent, agent.frontmatter)) {
    yield shutOut(definition, `\`${rule}\` under ${bySetting("permissions.deny")}`);
  }

  for (const [key, loss] of isSessionAgent(agent.frontmatter.root, settings) ? LOST_AS_MAIN_SESSION : []) {
    const entry = acceptedEntry(agent, key);
    if (entry && (key !== "skills" || preloadsOf(agent).length > 0)) yield asMainSession(entry, loss);
  }

  // Of the other modes that win, a project cannot set `auto` or `bypassPermissions`, and a session soon leaves `plan`.
  const mode =
    stringOf(valueAt(settings, "permissions", "defaultMode")) === "acceptEdits" ? subagentModeOf(agent) : undefined;
  if (mode && !["acceptEdits", "bypassPermissions"].includes(stringOf(mode.value) ?? "")) {
    const result = "this agent runs in its caller's `acceptEdits`, and edits files without asking";
    yield overridden(mode, bySetting("permissions.defaultMode"), result);
  }
}

export function* readOverrides(file: DefinitionFile, definition: Definition): Generator<Override> {
  if (!settingsFor(file)) return;
  yield* overrideModel(file);
  yield* overrideLevel(file);
  if (file.kind === "agent") yield* overrideAgent(file, definition);
  for (const entry of entriesOf(file.frontmatter.root)) {
    const off = actsOn(file.kind, entry.key) ? findSwitchedOff(file, entry) : undefined;
    if (off) yield overridden(entry, bySetting(off.setting), off.result);
  }
}
