// What a file sets up beside agents, for `status`.
import { posix } from "node:path";
import type { Value } from "../../../parsers/tree.js";
import { stringOf, valueAt } from "../../document/values.js";
import { choice, eachItem, settingParts } from "../shared/describe-settings.js";
import type { FileContext } from "../shared/behaviour.js";
import { outlineCommand } from "../shared/outline.js";
import { findingsWithin, offsetsIn, rulePart, serverParts, unreadFile, type Part } from "../shared/parts.js";
import { describeRefusal } from "../shared/refusals.js";
import { definitionsIn, findRefusals, isCommand, type Definition } from "./definitions.js";
import type { File } from "./files.js";
import { decide, MAX_RULES, mergeRules, rulesIn, type Rule, type WrittenRule } from "./permissions.js";
import { isMain, resolve, type Resolved } from "./resolve.js";
import { BUILT_IN_AGENTS } from "./schema.js";
import { findFatalFile } from "./status.js";
import { permissionMeantBy } from "./tool-names.js";

const FAILING_COMMANDS = ["unusableSkillModel", "retiredModel", "refusedFrontmatter", "refusedSetting"];
const SETTINGS = { model: choice, plugin: eachItem(1) };

function whyDead(file: File, rule: Rule, rules: readonly Rule[], context: FileContext): string | undefined {
  const isAdditional = context.additionalTools?.includes(rule.name);
  if (!isAdditional && permissionMeantBy(file, rule.name) !== undefined) return "OpenCode has no such permission";
  const last = rules.length > MAX_RULES ? rule : decide(rules, rule.name, rule.pattern);
  return last && last.action !== rule.action ? "a later rule covers all of it" : undefined;
}

/** `keys` are those in this file. An agent's other definitions may add rules. */
function describeRules(file: File, rules: readonly WrittenRule[], keys: Value, context: FileContext): Part[] {
  const own = new Set(rulesIn(keys));
  return rules.map((rule) => {
    const { name, pattern, action } = rule;
    const shown = pattern === "*" ? name : `${name}(${outlineCommand(pattern)})`;
    // An `ask` may follow a `deny`, and then loosens it.
    const source = own.has(rule) && action !== "ask" ? offsetsIn(rule.entry.value) : undefined;
    return { ...rulePart(action, shown, `${name}(${pattern})`, whyDead(file, rule, rules, context)), source };
  });
}

function describeAgentRules({ file, own, ownRules }: Resolved, context: FileContext): Part[] {
  const hasBuiltInOwner = BUILT_IN_AGENTS.has(own.name);
  return describeRules(file, ownRules, own.keys, context).map((part) => ({
    ...part,
    owner: own.name,
    hasBuiltInOwner,
  }));
}

function describeCommand(command: Definition, { findingsOf }: FileContext): Part {
  const { name, keys, written } = command;
  const [refusal] = findRefusals(command);
  const [failure] = findingsWithin(findingsOf(FAILING_COMMANDS), written.range);
  const problem = refusal ? describeRefusal(refusal) : failure?.message;
  return { kind: "commands", name, problem, details: { model: stringOf(valueAt(keys, "model")) } };
}

export function partsOf(file: File, context: FileContext): Part[] {
  const fatal = findFatalFile(file.root);
  const refusal = fatal && `OpenCode refuses ${posix.relative(file.root, fatal)} and does not start`;
  const config = "json" in file ? file.json.root : undefined;
  if ("json" in file && refusal) return [unreadFile(context.whyRefused(file.path) ?? `${refusal}.`)];
  const parts = [
    ...definitionsIn(file).flatMap((definition) => (isCommand(definition) ? describeCommand(definition, context) : [])),
    ...(config ? describeRules(file, mergeRules([config]), config, context) : []),
    ...resolve(file).flatMap((agent) => (isMain(agent) ? describeAgentRules(agent, context) : [])),
    ...serverParts(valueAt(config, "mcp")),
    ...settingParts(config, SETTINGS),
  ];
  return parts.map((part) => ({ ...part, problem: part.problem ?? refusal }));
}
