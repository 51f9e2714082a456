// A command needs no key. One that names a model or an agent which does not exist fails when it is run.
import type { Entry } from "../../../../parsers/tree.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import { entriesOf, itemsOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { exists } from "../../../project/disk.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import { definitionsIn, isCommand, isUnknown, type Definition } from "../definitions.js";
import { HOME, type File } from "../files.js";
import { EFFORT_KEYS } from "../models.js";
import { allDefinitions, configValues } from "../project.js";
import { mergeAgent } from "../resolve.js";
import { BUILT_IN_AGENTS, FOREIGN_LIMITS } from "../schema.js";
import { explain, suggestDropping } from "./define.js";
import { explainUnknownKey, UNKNOWN_KEYS, unknownEntries } from "./keys.js";
import { checkName } from "./model.js";

const TYPES = [
  ...UNKNOWN_KEYS,
  "unusableSkillModel",
  "overriddenElsewhere",
  "unresolvedName",
  "refusedFrontmatter",
  "refusedSetting",
] as const;

const AGENT_KEYS = [
  ...FOREIGN_LIMITS,
  ...EFFORT_KEYS.map(fold),
  "variant",
  "tools",
  "permission",
  "temperature",
  "mode",
];

/** A plugin can add agents, and only running it would say which. */
function hasPlugins(file: File): boolean {
  const isListed = configValues(file, "plugin").some((list) => itemsOf(list).length > 0);
  return isListed || ["plugin", "plugins"].some((folder) => exists(`${file.root}/${HOME}/${folder}`));
}

function* checkAgent(file: File, command: Definition, { value }: Entry): Faults<typeof TYPES> {
  const name = stringOf(value);
  if (!name || isUnknown(command, value)) return;
  const { range } = value;
  const failure = command.entry ? "refusedSetting" : "refusedFrontmatter";
  const agent = mergeAgent(file, name);
  if (agent.isDisabled) {
    yield {
      type: failure,
      range,
      data: explain(`\`${name}\` is disabled`, "this command fails", "Name another agent."),
    };
  } else if (agent.layers.length === 0 && !BUILT_IN_AGENTS.has(name)) {
    const names = allDefinitions(file).flatMap((definition) => (isCommand(definition) ? [] : definition.name));
    const meant = nearMiss(
      name,
      [...names, ...BUILT_IN_AGENTS.keys()].filter((other) => other !== name),
    );
    const isUncertain = meant === undefined && hasPlugins(file);
    const outcome = isUncertain ? "this command fails unless a plugin adds one" : "this command fails";
    const data = explain(
      `This project has no agent named \`${name}\``,
      outcome,
      meant ? `Use \`${meant}\`.` : "Define it, or name another.",
    );
    const suggest = suggestReplacing(file.text, range, meant);
    yield { type: isUncertain ? "unresolvedName" : failure, range, data, subject: name, suggest };
  }

  const model = command.keys.entries.get("model");
  const pinned = stringOf(model?.value);
  const isSubtask = scalarOf(valueAt(command.keys, "subtask")) ?? agent.mode === "subagent";
  if (model && pinned && isSubtask === true && agent.model !== undefined && agent.model !== pinned) {
    const data = explain(
      `\`${name}\` runs as a subagent on its own model`,
      "this one does nothing",
      "Remove one of the two.",
    );
    yield {
      type: "overriddenElsewhere",
      range: model.keyRange,
      data,
      suggest: suggestDropping(file, command, "model"),
    };
  }
}

export const checkCommands = defineCheck(TYPES, function* (file: File): Faults<typeof TYPES> {
  for (const command of definitionsIn(file).filter(isCommand)) {
    const unknown = new Set(unknownEntries(command));
    for (const entry of entriesOf(command.keys)) {
      const { key, keyRange: range } = entry;
      if (key === "model") yield* checkName("unusableSkillModel", file, command, entry);
      else if (key === "agent") yield* checkAgent(file, command, entry);
      else if (AGENT_KEYS.includes(fold(key))) {
        const data = explain(
          `A command ignores \`${key}\``,
          "it does nothing",
          "Set it on an agent, and name that in `agent`.",
        );
        yield { type: "ineffectiveKey", range, data, subject: key, suggest: suggestDropping(file, command, key) };
      } else if (unknown.has(entry)) yield explainUnknownKey(file, command, entry);
    }
  }
});
