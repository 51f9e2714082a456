// The commands whose output Claude Code puts into a prompt.
import { withoutBom } from "../../../document/text.js";
import { scalarOf, valueAt } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import { createReader } from "../../../project/disk.js";
import { documentOf } from "../../../project/documents.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { foldersVisibleFrom, skillsIn } from "../discovery/names.js";
import type { Definition } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { FRONTMATTER } from "../frontmatter/format.js";
import { isSkillFlagOn } from "../keys.js";
import { isSessionAgent, settingsFor } from "../settings.js";
import { findRefusal, type Invoked } from "./approval.js";
import { mayInject, type Injection } from "./marks.js";
import { marksOf, withoutRepeats } from "./prompt.js";

const TYPES = [
  "injectionAsText",
  "injectionInAgent",
  "injectionSwitchedOff",
  "unapprovedInjection",
  "unapprovedExample",
  "nestedInjection",
] as const;

/** After a letter or a backtick, a `!` ends a sentence or is being spoken of. */
const OPENS_SOMETHING = /[("'=*/[:_|>]/u;
const LOOKS_LIKE_COMMAND = /^[a-z./"$].*$/u;

function isSwitchedOff(file: Invoked): boolean {
  return scalarOf(valueAt(settingsFor(file), "disableSkillShellExecution")) === true;
}

function commandOf({ command }: Injection): string {
  return command.replaceAll("\r\n", "\n").trim();
}

function* checkInjection(file: Definition, injection: Injection): Faults<typeof TYPES> {
  const { range, blockedBy, isInBlock, command } = injection;
  if (blockedBy !== undefined) {
    if (file.kind !== "agent" && OPENS_SOMETHING.test(blockedBy) && LOOKS_LIKE_COMMAND.test(command)) {
      yield { type: "injectionAsText", range, data: { character: blockedBy } };
    }
  } else if (file.kind === "agent") {
    if (!isInBlock) yield { type: "injectionInAgent", range };
  } else if (isSwitchedOff(file)) yield { type: "injectionSwitchedOff", range };
  else {
    const refusal = findRefusal(file, commandOf(injection));
    if (refusal?.cause === "nested") yield { type: "nestedInjection", range };
    else if (refusal) {
      yield {
        type: isInBlock ? "unapprovedExample" : "unapprovedInjection",
        range,
        data: { program: refusal.program },
      };
    }
  }
}

export const checkInjections = defineCheck(TYPES, (file: Definition) =>
  mayInject(file.text) ? withoutRepeats(marksOf(file).injections.flatMap((one) => [...checkInjection(file, one)])) : [],
);

/** Keeps the text of a skill only if it may inject a command. */
const readInjecting = createReader((rawText, path) => {
  const text = withoutBom(rawText);
  const skill = mayInject(text) ? { text, frontmatter: documentOf(FRONTMATTER, path, text) } : undefined;
  return { state: "read", content: skill };
});

function abortsWhenPreloaded(agent: Definition, name: string): boolean {
  const folders = [...foldersVisibleFrom(agent, "skills")];
  const [path] = folders.flatMap((folder) => skillsIn(folder).get(name) ?? []);
  const source = path === undefined ? undefined : readInjecting(path).content;
  if (!source) return false;
  const { root } = source.frontmatter;
  const isPreloaded =
    !isSkillFlagOn(valueAt(root, "disable-model-invocation")) &&
    (agent.plugin !== undefined || !root.entries.has("paths")) &&
    scalarOf(valueAt(settingsFor(agent), "skillOverrides", name)) !== "off";
  const skill = { ...source, root: agent.root, plugin: agent.plugin };
  return isPreloaded && marksOf(source).injections.some((one) => !one.blockedBy && findRefusal(skill, commandOf(one)));
}

export const checkPreloadedInjections = defineCheck(["preloadAborts"], function* (agent: Definition) {
  const { kind, text, plugin, frontmatter } = agent;
  const preloads = kind === "agent" ? wordsOf(text, soundEntry(agent, "skills")?.value) : [];
  if (preloads.length === 0 || isSwitchedOff(agent) || isSessionAgent(frontmatter.root, settingsFor(agent))) return;
  // What another mode lets a preloaded skill run has not been measured.
  if (!plugin && frontmatter.root.entries.has("permissionMode")) return;
  for (const { text: written, range } of preloads) {
    const name = plugin && written.startsWith(`${plugin.name}:`) ? written.slice(plugin.name.length + 1) : written;
    if (abortsWhenPreloaded(agent, name)) yield { type: "preloadAborts", range, data: { name } };
  }
});
