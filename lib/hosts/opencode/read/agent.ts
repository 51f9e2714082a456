// Reads one layer of an agent.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRefusal } from "../../../document/shape.js";
import { entriesOf, stringOf, toPlain } from "../../../document/values.js";
import { labelOf, type Behaviour, type Definition, type GrantedTools } from "../../../model/definition.js";
import type { FrontmatterFile } from "../../../model/host.js";
import { overridden, type Node, type Override } from "../../../model/nodes.js";
import { suggestRemoving } from "../../../model/suggestions.js";
import { givenTo, isInEffect, isMain, optionOf, variantOf, type Agent } from "../agents.js";
import { isScript, tryRepair } from "../frontmatter.js";
import { isRefused, shapeFaultsOf } from "../layers.js";
import { splitModel, STRICT_PROVIDERS } from "../models.js";
import { actionFor, isRemoved, MAX_RULES, toPermissionRule, writtenRules } from "../permissions.js";
import { DEFAULT_TOOLS } from "../schema.js";
import { permissionMeantBy } from "../tool-names.js";
import { readAgentKeys } from "./agent-keys.js";
import { definitionOf, keySetOf } from "./layer.js";
import { readEfforts, readModelChoice } from "./models.js";
import { oldKeysIn } from "./old-names.js";

function effortOf(agent: Agent): string | undefined {
  const key = STRICT_PROVIDERS.get(splitModel(agent.model ?? "")[0]);
  return variantOf(agent) ?? (key && stringOf(optionOf(agent, key)?.entry.value));
}

function toolsOf({ file, rules, ownRules }: Agent): GrantedTools {
  const isOpen = actionFor(rules, "*") !== "deny";
  const named = ownRules.map(({ name }) => name).filter((name) => permissionMeantBy(file, name) === undefined);
  const tools = [...new Set([...DEFAULT_TOOLS, ...named])].filter(
    (name) => name !== "*" && isRemoved(rules, name) === isOpen,
  );
  return isOpen ? { allExcept: tools } : { only: tools };
}

function notesOnBlock(file: FrontmatterFile): string[] {
  const { frontmatter } = file;
  if (frontmatter.status !== "unreadable") return frontmatter.block ? [] : ["it has no frontmatter"];
  const note = `its frontmatter cannot be read (${frontmatter.fault.reason})`;
  return tryRepair(file) === "rescued" ? [note, "its keys apply only until OpenCode reloads"] : [note];
}

function behaviourOf(agent: Agent): Behaviour {
  const { file, own, mode, model, rules } = agent;
  if (isScript(file.text)) return { notes: ["its frontmatter is JavaScript, which is not run here"] };
  const source = givenTo(agent, "model")?.from.path ?? own.path;
  return {
    model: model ?? "inherit",
    effort: effortOf(agent),
    tools: rules.length > MAX_RULES ? undefined : toolsOf(agent),
    notes: [
      mode === "primary" && "primary",
      ...("frontmatter" in file ? notesOnBlock(file) : []),
      source !== own.path && `model from ${posix.relative(file.root, source)}`,
    ],
  };
}

/** The keys that a stronger layer also sets. */
function* readOverrides(agent: Agent): Generator<Override> {
  const { file, own, layers } = agent;
  const markdown = layers.slice(layers.indexOf(own)).findLast(({ entry }) => !entry);
  for (const entry of entriesOf(own.keys)) {
    const { key, value } = entry;
    // Maps are merged, and a rule that loses there is judged with the other rules.
    if (value.type === "mapping" || key === "permission") continue;
    const given = givenTo(agent, key);
    const isSame = given && isDeepStrictEqual(toPlain(given.entry.value), toPlain(value));
    const winner = (key === "prompt" ? markdown : undefined) ?? (isSame ? undefined : given?.from);
    if (!winner || winner === own) continue;
    yield { ...overridden(entry, labelOf(file, winner.path)), suggest: suggestRemoving(file, own.written, key) };
  }
}

export function* readAgent(agent: Agent): Generator<Node> {
  const { file, own, ownRules, isDisabled } = agent;
  const definition: Definition = {
    ...definitionOf(file, own),
    // An agent is listed once, under its main layer. So is a layer that OpenCode refuses.
    isSecondary: !isMain(agent) && !isRefused(own),
    offBecause: isDisabled && !isRefused(own) ? "it is disabled" : undefined,
    behaviour: () => behaviourOf(agent),
  };
  yield definition;
  yield* oldKeysIn(file, own);
  const written = new Set(writtenRules(own.keys));
  for (const rule of ownRules) if (written.has(rule)) yield toPermissionRule(rule, own.name);
  if (!isInEffect(agent)) {
    yield { ...keySetOf(file, own), faults: shapeFaultsOf(own).filter(isRefusal) };
    return;
  }
  yield* readAgentKeys(agent);
  yield* readModelChoice(agent, definition);
  yield* readEfforts(agent);
  yield* readOverrides(agent);
}
