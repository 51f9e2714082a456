// Whether each entry fits the agent that runs it.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { removeMembers } from "../../../document/json-edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { checkEntry, misspellingOf } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { describe, stringOf } from "../../../document/values.js";
import { defineCheck, defineRefusal, type Faults } from "../../shared/check.js";
import { describeInvalid, suggestRemoving, suggestReplacing } from "../../shared/suggestions.js";
import { AGENTS, BUDGET_FIELDS, CHAT, type Capabilities } from "../agents.js";
import {
  fallbacksOf,
  isChatStage,
  parametersOf,
  stageAgent,
  stageEntries,
  taskEntries,
  writtenAgent,
} from "../entries.js";
import { generalParameterShape, parameterShape } from "../entry-shape.js";
import type { HarnessFile } from "../files.js";

const TYPES = [
  "missingAgent",
  "unknownAgent",
  "chatNotAllowed",
  "unsupportedParameter",
  "wrongUnit",
  "invalidForAgent",
  "invalidForAny",
] as const;

type Agents = ReadonlyMap<string, Capabilities>;

interface Options {
  readonly additionalAgents?: Readonly<Record<string, Capabilities>>;
}

function* checkAgent({ text }: HarnessFile, agents: Agents, value: Value, isStage: boolean): Faults<typeof TYPES> {
  const { range } = value;
  const id = stringOf(value) ?? "";
  if (id === CHAT) yield { type: "chatNotAllowed", range };
  else if (!agents.has(id)) {
    const ids = [...agents.keys()].filter((known) => isStage || known !== CHAT);
    const meant = nearMiss(id, ids) ?? ids.find((known) => known.startsWith(`${id}-`));
    const data = { actual: describe(value), accepted: listNames(ids) };
    yield { type: "unknownAgent", range, data, suggest: suggestReplacing(text, range, meant) };
  }
}

function* checkParameters(
  { text, json }: HarnessFile,
  entry: Entry,
  agent: string,
  takes: Capabilities,
): Faults<typeof TYPES> {
  for (const parameter of parametersOf(entry)) {
    const { key, keyRange } = parameter;
    const shape = parameterShape(key, takes);
    if (!shape) {
      const suggest = suggestRemoving(key, removeMembers(json, entry.value, [key]));
      yield { type: "unsupportedParameter", range: keyRange, data: { agent, key }, suggest };
      continue;
    }
    for (const fault of checkEntry(parameter, shape)) {
      if (fault.type === "invalid") {
        const { range, data, suggest } = describeInvalid(text, fault);
        yield { type: "invalidForAgent", range, data: { ...data, agent }, suggest };
      } else if (fault.type === "unknown" && BUDGET_FIELDS.some((field) => field === fault.entry.key)) {
        const data = { agent, key: fault.entry.key, accepted: listNames(fault.accepted) };
        yield { type: "wrongUnit", range: fault.range, data };
      }
    }
  }
}

/** With the agent in doubt, only what no agent would take is a fault. */
function* checkParametersAlone({ text }: HarnessFile, entry: Entry): Faults<typeof TYPES> {
  for (const parameter of parametersOf(entry)) {
    for (const fault of checkEntry(parameter, generalParameterShape(parameter.key))) {
      if (fault.type === "invalid") yield { type: "invalidForAny", ...describeInvalid(text, fault) };
    }
  }
}

function* checkAgainstAgent(file: HarnessFile, agents: Agents, entry: Entry, isStage: boolean): Faults<typeof TYPES> {
  const agent = writtenAgent(entry);
  if (agent) yield* checkAgent(file, agents, agent, isStage);
  else if (entry.value.type === "mapping" && !misspellingOf(entry.value, "agent")) {
    yield { type: "missingAgent", range: entry.keyRange, data: { name: entry.key } };
  }
  const id = stringOf(agent) ?? "";
  const takes = id === CHAT ? undefined : agents.get(id);
  yield* takes ? checkParameters(file, entry, id, takes) : checkParametersAlone(file, entry);
}

export const checkEntries = defineRefusal(TYPES, function* (file: HarnessFile, { additionalAgents = {} }: Options) {
  const { root } = file.json;
  const agents = new Map([...AGENTS, ...Object.entries(additionalAgents)]);
  for (const stage of stageEntries(root)) if (!isChatStage(stage)) yield* checkAgainstAgent(file, agents, stage, true);
  // In the global file, the whole of `taskAgents` is the fault.
  for (const task of file.change === undefined ? [] : taskEntries(root)) {
    yield* checkAgainstAgent(file, agents, task, false);
  }
  for (const { value } of fallbacksOf(root)) yield* checkAgent(file, agents, value, false);
});

export const checkEditing = defineCheck(["editsNoFiles"], function* ({ json }: HarnessFile) {
  const entries = stageEntries(json.root).map((entry) => ({ stage: entry.key, value: stageAgent(entry) }));
  for (const { stage, value } of [...entries, ...fallbacksOf(json.root)]) {
    const agent = stringOf(value) ?? "";
    if (value && stage !== "review" && AGENTS.get(agent)?.editsNoFiles) {
      yield { type: "editsNoFiles", range: value.range, data: { agent, stage } };
    }
  }
});
