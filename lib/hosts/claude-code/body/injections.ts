// The commands whose output Claude Code puts into a prompt.
import { withoutBom } from "../../../document/text.js";
import { scalarOf, valueAt } from "../../../document/values.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { createReader } from "../../../project/disk.js";
import { documentOf } from "../../../project/documents.js";
import { findObstacle, preloadsOf } from "../definition/preloads.js";
import { findSkill } from "../discovery/references.js";
import { DEFINITIONS, type DefinitionFile } from "../files.js";
import { FRONTMATTER } from "../frontmatter/format.js";
import { withoutOwnPrefix } from "../identity.js";
import { isSessionAgent, settingsFor } from "../settings.js";
import { findRefusal, type Invoked } from "./approval.js";
import { marksOf, mayInject, withoutRepeats, type Injection } from "./marks.js";

const MESSAGES = {
  inert: {
    injectionAsText:
      "Claude Code runs no injected command directly after `{{character}}`, so this one stays as text. Put a space before the `!`.",
    injectionInAgent:
      "Claude Code runs no injected command in an agent, so this one stays as text. Tell the agent to run it.",
    injectionSwitchedOff:
      "The project's settings have `disableSkillShellExecution`, so this command does not run. Tell Claude to run it.",
    unapprovedInjection:
      "No rule in this project permits `{{program}}`, so in the default permission mode the invocation aborts. Add a rule such as `Bash({{program}} *)` to `allowed-tools`.",
    unapprovedExample:
      "Claude Code runs an injected command in a code block too, and no rule in this project permits `{{program}}`, so in the default permission mode the invocation aborts. Permit it in `allowed-tools`, or if it is an example, put a space after the `!`.",
    nestedInjection:
      "Only a bare `Bash` rule permits a command with `{{syntax}}`, so in the default permission mode the invocation aborts. Move the command into a script, and permit that.",
    preloadAborts:
      "The skill `{{name}}` injects a command that no rule in this project permits, so in the default permission mode this agent does not start. Permit the command in the skill's `allowed-tools`.",
  },
};

/** After a letter or a backtick, a `!` ends a sentence or is being spoken of. */
const OPENS_SOMETHING = /[("'=*/[:_|>]/u;
const LOOKS_LIKE_COMMAND = /^[a-z./"$].*$/u;

function isSwitchedOff(file: Invoked): boolean {
  return scalarOf(valueAt(settingsFor(file), "disableSkillShellExecution")) === true;
}

function commandOf({ command }: Injection): string {
  return command.replaceAll("\r\n", "\n").trim();
}

function* checkInjection(file: DefinitionFile, injection: Injection): Faults<typeof MESSAGES> {
  const { range, blockedBy, isInBlock, command } = injection;
  if (blockedBy !== undefined) {
    if (file.kind !== "agent" && OPENS_SOMETHING.test(blockedBy) && LOOKS_LIKE_COMMAND.test(command)) {
      yield { id: "injectionAsText", range, data: { character: blockedBy } };
    }
  } else if (file.kind === "agent") {
    if (!isInBlock) yield { id: "injectionInAgent", range };
  } else if (isSwitchedOff(file)) yield { id: "injectionSwitchedOff", range };
  else {
    const refusal = findRefusal(file, commandOf(injection));
    if (refusal && "syntax" in refusal) yield { id: "nestedInjection", range, data: refusal };
    else if (refusal) yield { id: isInBlock ? "unapprovedExample" : "unapprovedInjection", range, data: refusal };
  }
}

/** Keeps the text of a skill only if it may inject a command. */
const readInjecting = createReader((rawText, path) => {
  const text = withoutBom(rawText);
  const skill = mayInject(text) ? { text, frontmatter: documentOf(FRONTMATTER, path, text) } : undefined;
  return { state: "read", content: skill };
});

function abortsWhenPreloaded(agent: DefinitionFile, name: string): boolean {
  const path = findSkill(name, agent);
  const source = path === undefined ? undefined : readInjecting(path).content;
  if (!source || findObstacle(agent, name)) return false;
  const skill = { ...source, root: agent.root, plugin: agent.plugin, team: agent.team };
  return marksOf(source).injections.some((one) => !one.blockedBy && findRefusal(skill, commandOf(one)));
}

function* checkPreloaded(agent: DefinitionFile): Faults<typeof MESSAGES> {
  const { plugin, frontmatter } = agent;
  const preloads = preloadsOf(agent);
  if (preloads.length === 0 || isSwitchedOff(agent) || isSessionAgent(frontmatter.root, settingsFor(agent))) return;
  // What another mode lets a preloaded skill run has not been measured.
  if (!plugin && frontmatter.root.entries.has("permissionMode")) return;
  for (const { text: written, range } of preloads) {
    const name = withoutOwnPrefix(written, plugin);
    if (abortsWhenPreloaded(agent, name)) yield { id: "preloadAborts", range, data: { name } };
  }
}

export const claudeInjections = defineOddity(DEFINITIONS, MESSAGES, function* (file: DefinitionFile) {
  const injections = mayInject(file.text) ? marksOf(file).injections : [];
  yield* withoutRepeats(injections.flatMap((one) => [...checkInjection(file, one)]));
  yield* checkPreloaded(file);
});
