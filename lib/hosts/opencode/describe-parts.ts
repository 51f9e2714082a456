// What a file sets up beside agents, for `status`.
import { posix } from "node:path";
import { stringOf, valueAt } from "../../document/values.js";
import { choice, eachItem, settingParts } from "../shared/describe-settings.js";
import type { FileContext } from "../shared/behaviour.js";
import { outlineCommand } from "../shared/outline.js";
import { findingsWithin, ownedBy, rulePart, serverParts, unreadFile, type Part } from "../shared/parts.js";
import { describeRefusal } from "../shared/refusals.js";
import { definitionsIn, findRefusals, isCommand, type Definition } from "./definitions.js";
import type { File } from "./files.js";
import { decide, MAX_RULES, mergeRules, type Rule } from "./permissions.js";
import { isMain, resolve } from "./resolve.js";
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

function describeRules(file: File, rules: readonly Rule[], context: FileContext): Part[] {
  return rules.map((rule) => {
    const { name, pattern, action } = rule;
    const shown = pattern === "*" ? name : `${name}(${outlineCommand(pattern)})`;
    return rulePart(action, shown, `${name}(${pattern})`, whyDead(file, rule, rules, context));
  });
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
    ...describeRules(file, mergeRules(config ? [config] : []), context),
    ...resolve(file).flatMap((agent) =>
      isMain(agent) ? ownedBy(agent.own.name, describeRules(file, agent.ownRules, context)) : [],
    ),
    ...serverParts(valueAt(config, "mcp")),
    ...settingParts(config, SETTINGS),
  ];
  return parts.map((part) => ({ ...part, problem: part.problem ?? refusal }));
}
