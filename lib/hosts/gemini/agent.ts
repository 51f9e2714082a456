// Reads an agent. Any key or value that Gemini CLI does not know makes it skip the file.
import { isReadable } from "../../../parsers/frontmatter/index.js";
import type { Value } from "../../../parsers/tree.js";
import { renameKey } from "../../document/editor.js";
import { missingKeyRange } from "../../document/files.js";
import type { ShapeFault } from "../../document/shape.js";
import { entriesOf, entryAt, numberOf, scalarOf, stringOf, valueAt, valueRange } from "../../document/values.js";
import type { Behaviour, Definition } from "../../model/definition.js";
import { SKIPS_AGENT } from "../../model/fault.js";
import type { FrontmatterFile } from "../../model/host.js";
import { removableKey, topKeys, type KeySet, type Remedy } from "../../model/keys/key-set.js";
import { findReasons } from "../../model/models/reasons.js";
import { overridden, shutOut, type Node } from "../../model/nodes.js";
import type { Place } from "../../model/place.js";
import { serverAt } from "../../model/servers.js";
import { suggestRemoving } from "../../model/suggestions.js";
import { nameOf } from "../../project/paths.js";
import { SETTINGS, settingsOf } from "./files.js";
import { afterRedirect, chosenIn, ENDLESS_RETRIES, modelIn, modelsUnder, overridingModel, UNCHOSEN } from "./models.js";
import { agentsIn, findNamesake } from "./names.js";
import { modelOfAgent, overrideOf } from "./overrides.js";
import { isRemote, RENAMED_KEYS, shapeOfAgent } from "./schema.js";
import { grantedTools, readTools, writeToolList } from "./tools.js";

/** Each limit in a file, and its name under `runConfig` in the settings. */
const RUN_LIMITS = { max_turns: "maxTurns", timeout_mins: "maxTimeMinutes" };

function findRemedy(file: FrontmatterFile, fault: ShapeFault): Remedy | undefined {
  if (fault.type === "invalid" && fault.name === "tools") return { fix: writeToolList(file.text, fault.value) };
  if (fault.type !== "unknown") return undefined;
  const { entry, parent, fields } = fault;
  const current = RENAMED_KEYS.get(entry.key);
  if (current === undefined || !fields.has(current)) return undefined;
  const fix = renameKey(file, parent, entry, current);
  return { fix, suggest: fix ? [] : suggestRemoving(file, parent, entry.key) };
}

function keysOfAgent(file: FrontmatterFile, agent: Value): KeySet {
  return topKeys(file, agent, shapeOfAgent(agent, file.frontmatter), {
    noun: "agent",
    loss: SKIPS_AGENT,
    identity: ["name", "description"],
    limitAdvice: "List what it may use in `tools` instead.",
    // Only a server's stray keys are passed over.
    losesLimit: (_, meant) => meant?.endsWith("_tools") === true,
    remedy: (fault) => findRemedy(file, fault),
  });
}

function areAgentsOff(place: Place): boolean {
  return scalarOf(valueAt(settingsOf(place), "experimental", "enableAgents")) === false;
}

function behaviourOf(file: FrontmatterFile, name: string): Behaviour {
  if (isRemote(file.frontmatter)) return { notes: ["remote"] };
  const settings = settingsOf(file);
  return {
    model: afterRedirect(modelOfAgent(file, name)),
    tools: grantedTools(valueAt(file.frontmatter.root, "tools"), settings),
    notes: [overridingModel(settings, name) && "model from settings"],
  };
}

function define(file: FrontmatterFile, agent: Value): Definition {
  const entry = entryAt(agent, "name");
  const written = stringOf(entry?.value);
  const name = written ?? nameOf(file.path).replace(/\.md$/u, "");
  const extent = agent === file.frontmatter.root ? undefined : agent.range;
  const isOff = areAgentsOff(file) || scalarOf(valueAt(overrideOf(file, name), "enabled")) === false;
  return {
    type: "Definition",
    kind: "agent",
    name,
    range: entry ? valueRange(entry) : missingKeyRange(file),
    extent,
    rival: written === undefined ? undefined : findNamesake(file, name, extent),
    offBecause: isOff ? "the settings switch it off" : undefined,
    behaviour: () => behaviourOf(file, name),
  };
}

function* readModel(file: FrontmatterFile, definition: Definition): Generator<Node> {
  const { root } = file.frontmatter;
  const settings = settingsOf(file);
  const models = modelsUnder(settings);
  const entry = entryAt(root, "model");
  const written = modelIn(entry?.value);
  const [word, named] = UNCHOSEN.test(written ?? "") ? [written, undefined] : [undefined, written];
  const choice = {
    type: "ModelChoice",
    definition,
    keys: root,
    missingRange: missingKeyRange(file),
    models,
    entry,
    word,
    reasons: findReasons(file, root),
  } as const;
  const given = root.entries.has("name") ? overridingModel(settings, definition.name) : undefined;
  if (given === undefined) {
    yield { ...choice, named };
    yield* chosenIn(entry, { user: "agent", models, loss: ENDLESS_RETRIES });
  } else if (UNCHOSEN.test(given)) {
    const because = `\`${SETTINGS}\` gives it \`${given}\`, which leaves the choice open`;
    const advice = "Name a model there, or remove the override.";
    const hidden = { because, advice, range: entry && valueRange(entry) };
    yield { ...choice, hidden, whyNoPin: () => "the settings override its model" };
  } else {
    yield { ...choice, named, given };
    if (entry && written !== undefined && written !== given) {
      yield overridden(entry, `The model \`${given}\` in \`${SETTINGS}\``);
    }
  }
}

function* readLocalAgent(file: FrontmatterFile, definition: Definition): Generator<Node> {
  const { root } = file.frontmatter;
  const { name } = definition;
  yield* readModel(file, definition);
  yield* readTools(file);
  yield* entriesOf(valueAt(root, "mcp_servers")).map((entry) => serverAt(entry, { owner: name }));

  const temperature = entryAt(root, "temperature");
  if (temperature && numberOf(temperature.value) !== undefined) {
    const advice = `Set it under \`modelConfigs\` in \`${SETTINGS}\`, or remove it.`;
    yield removableKey(file, root, { entry: temperature, where: "in an agent", advice });
  }
  for (const [key, setting] of Object.entries(RUN_LIMITS)) {
    const entry = entryAt(root, key);
    const limit = numberOf(valueAt(overrideOf(file, name), "runConfig", setting));
    if (entry && limit !== undefined && limit !== numberOf(entry.value)) {
      yield overridden(entry, `\`runConfig.${setting}\` in \`${SETTINGS}\``);
    }
  }
}

export function* readGeminiAgent(file: FrontmatterFile): Generator<Node> {
  const { frontmatter } = file;
  yield { type: "Syntax", loss: SKIPS_AGENT, isRequired: true };
  for (const agent of agentsIn(frontmatter)) {
    const definition = define(file, agent);
    yield definition;
    if (isReadable(frontmatter)) yield keysOfAgent(file, agent);
    if (areAgentsOff(file) && entryAt(agent, "name")) {
      yield shutOut(definition, `\`experimental.enableAgents: false\` in \`${SETTINGS}\``);
    }
    if (!isRemote(frontmatter)) yield* readLocalAgent(file, definition);
  }
}
