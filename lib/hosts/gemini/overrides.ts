// What the settings do to one agent, under `agents.overrides`.
import type { Entry, Value } from "../../../parsers/tree.js";
import { documentIn } from "../../document/files.js";
import { nearMiss } from "../../document/near-miss.js";
import { boolean, checkEntry, isStray, nonEmptyString, objectOf, positiveNumber } from "../../document/shape.js";
import { entriesOf, entryAt, valueAt } from "../../document/values.js";
import type { Definition } from "../../model/definition.js";
import type { Loss } from "../../model/fault.js";
import { isFrontmatterFile, type FrontmatterFile, type JsonFile } from "../../model/host.js";
import { keysUnder } from "../../model/keys/key-set.js";
import { identifyFor, isFailing } from "../../model/models/catalogue.js";
import type { Node } from "../../model/nodes.js";
import type { Place } from "../../model/place.js";
import { defineVisitor, type Unplaced } from "../../model/visitor.js";
import { settingsOf } from "./files.js";
import { modelIn, modelsUnder, overridingModel, targetOfAlias } from "./models.js";
import { knownAgents } from "./names.js";
import { isRemote } from "./schema.js";

const OVERRIDE = objectOf({
  enabled: boolean,
  modelConfig: objectOf({ model: nonEmptyString }),
  runConfig: objectOf({ maxTurns: positiveNumber, maxTimeMinutes: positiveNumber }),
});

/** What to write in place of a key, where that is not a near miss. */
const ADVICE = new Map([
  ["model", "Move it into `modelConfig`."],
  ["disabled", "Use `enabled`."],
  ["generateContentConfig", "Set it under `modelConfigs.overrides`, with this agent as `overrideScope`."],
]);

export function overrideOf(place: Place, name: string): Value | undefined {
  return valueAt(settingsOf(place), "agents", "overrides", name);
}

export function modelOfAgent(file: FrontmatterFile, name: string): string {
  return overridingModel(settingsOf(file), name) ?? modelIn(valueAt(file.frontmatter.root, "model")) ?? "inherit";
}

function* readOverride(override: Entry): Generator<Node> {
  const tools = entryAt(override.value, "tools");
  const faults = [...checkEntry(override, OVERRIDE)].filter((fault) => !isStray(fault) || fault.entry !== tools);
  yield keysUnder(override, OVERRIDE, { faults, isClosed: true });
  for (const { entry } of faults.filter(isStray)) {
    const advice = ADVICE.get(entry.key);
    if (advice) yield { type: "DeadKey", entry, where: "here", advice };
  }
}

export function* readOverrides(file: JsonFile): Generator<Node> {
  const agents = valueAt(file.json.root, "agents");
  for (const entry of entriesOf(agents)) {
    const isOverride = entriesOf(entry.value).some(({ key }) => key === "model" || OVERRIDE.fields?.has(key));
    if (!isOverride || entry.key === "overrides" || entry.key === "browser") continue;
    yield { type: "DeadKey", entry, name: `agents.${entry.key}`, advice: "Move it under `agents.overrides`." };
  }

  const overrides = entriesOf(valueAt(agents, "overrides"));
  if (overrides.length === 0) return;
  const known = knownAgents(file);
  // To rename an override to a name that has one would replace one of the two.
  const free = [...known].filter((name) => !entryAt(agents, "overrides", name));
  for (const override of overrides) {
    const { key: name, keyRange: range } = override;
    const loss: Loss = { effect: "inert", does: "ignores this override" };
    if (!known.has(name)) yield { type: "Reference", name, range, meant: nearMiss(name, free), loss };
    yield* readOverride(override);
  }
}

const MESSAGES = {
  notLoaded: {
    toolsInOverride:
      "An override takes no `tools`, so {{reader}} does not load `{{name}}`. List them in the agent's own file.",
  },
  cannotStart: {
    brokenAlias:
      "The alias `{{alias}}` stands for `{{model}}`, which does not exist, so this agent cannot start. Correct the alias.",
  },
};

/** These are reported in the settings. */
function* findEchoes({ name, extent }: Definition, file: FrontmatterFile): Generator<Unplaced<typeof MESSAGES>> {
  if (entryAt(overrideOf(file, name), "tools")) yield { id: "toolsInOverride", lost: extent, data: { name } };
  if (isRemote(file.frontmatter)) return;
  const settings = settingsOf(file);
  const alias = modelOfAgent(file, name);
  const model = targetOfAlias(alias, settings);
  if (model !== undefined && isFailing(identifyFor(file.team, modelsUnder(settings), model))) {
    yield { id: "brokenAlias", data: { alias, model } };
  }
}

export const geminiOverrides = defineVisitor({
  only: ["gemini/agent", "gemini/settings"],
  messages: MESSAGES,
  visit: {
    *File(_, file) {
      for (const { key: name, value } of entriesOf(valueAt(documentIn(file).root, "agents", "overrides"))) {
        const tools = file.kind === "settings" ? entryAt(value, "tools") : undefined;
        if (tools) yield { id: "toolsInOverride", range: tools.keyRange, lost: value.range, data: { name } };
      }
    },
    *Definition(definition, file) {
      for (const echo of isFrontmatterFile(file) ? findEchoes(definition, file) : []) {
        if (echo) yield { ...echo, range: definition.range, isEcho: true };
      }
    },
  },
});
