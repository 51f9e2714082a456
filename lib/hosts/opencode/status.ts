import { posix } from "node:path";
import { stringOf } from "../../document/values.js";
import { remember } from "../../project/cache.js";
import type { Additions, Agent, GrantedTools } from "../shared/behaviour.js";
import { describeRefusal, whyNoKeys } from "../shared/refusals.js";
import { failsAlone, findRefusals } from "./definitions.js";
import { findFatal } from "./fatal.js";
import type { File } from "./files.js";
import { isScript } from "./frontmatter.js";
import { retirementOf, splitModel, STRICT_PROVIDERS } from "./models.js";
import { actionFor, isRemoved, MAX_RULES } from "./permissions.js";
import { allDefinitions, configPathsOf, findNamesake, readConfig } from "./project.js";
import { tryRepair } from "./repair.js";
import {
  hasBadEffort,
  inheritReasonOf,
  isCustomModel,
  isMain,
  optionOf,
  resolve,
  settingOf,
  variantOf,
  whyNoSuchModel,
  type Resolved,
} from "./resolve.js";
import { DEFAULT_TOOLS } from "./schema.js";
import { permissionMeantBy } from "./tool-names.js";

/** A file over which OpenCode does not start in a project. */
export const findFatalFile = remember((root): string | undefined => {
  const config = configPathsOf(root).find((path) => {
    const { state, content } = readConfig(path);
    return state === "unreadable" || (content && [...findFatal(path, content)].length > 0);
  });
  const definitions = allDefinitions({ root, ownFolders: {} });
  return (
    config ?? definitions.find((definition) => !failsAlone(definition) && findRefusals(definition).length > 0)?.path
  );
});

function whySkipped({ file, own, isDisabled }: Resolved): string | undefined {
  const [refusal] = findRefusals(own);
  if (refusal) return describeRefusal(refusal);
  const isSkipped = "frontmatter" in file && tryRepair(file) === "skipped";
  if (isSkipped) return whyNoKeys(file.frontmatter);
  return isDisabled ? "it is disabled" : undefined;
}

function whyNoStart(agent: Resolved, { allowedModels = [] }: Additions): string | undefined {
  const { file, model } = agent;
  const fatal = findFatalFile(file.root);
  if (fatal !== undefined) return `OpenCode refuses ${posix.relative(file.root, fatal)} and does not start`;
  const setting = settingOf(agent, "model");
  if (!setting || model === undefined || allowedModels.includes(model)) return undefined;
  if (whyNoSuchModel(file, setting)) return "OpenCode has no such model";
  if (retirementOf(model) !== undefined && !isCustomModel(file, model)) return "its model is retired";
  return hasBadEffort(agent) ? "its model has no such `effort`" : undefined;
}

function effortOf(agent: Resolved): string | undefined {
  const key = STRICT_PROVIDERS.get(splitModel(agent.model ?? "")[0]);
  return variantOf(agent) ?? (key && stringOf(optionOf(agent, key)?.entry.value));
}

function toolsOf({ file, rules, ownRules }: Resolved, { additionalTools = [] }: Additions): GrantedTools {
  const isOpen = actionFor(rules, "*") !== "deny";
  const named = ownRules
    .map(({ name }) => name)
    .filter((name) => additionalTools.includes(name) || permissionMeantBy(file, name) === undefined);
  const tools = [...new Set([...DEFAULT_TOOLS, ...named])].filter(
    (name) => name !== "*" && isRemoved(rules, name) === isOpen,
  );
  return isOpen ? { allExcept: tools } : { only: tools };
}

function describeAgent(agent: Resolved, additions: Additions): Agent {
  const { file, own, mode, model } = agent;
  const { name } = own;
  const skipped = whySkipped(agent);
  if (skipped !== undefined) return { name, skipped };
  if (isScript(file.text)) return { name, notes: ["its frontmatter is JavaScript, which is not run here"] };
  const inheritReason = model === undefined ? inheritReasonOf(agent) : undefined;
  const source = settingOf(agent, "model")?.from.path ?? own.path;
  return {
    name,
    cannotStart: whyNoStart(agent, additions),
    model: model ?? "inherit",
    effort: effortOf(agent),
    tools: agent.rules.length > MAX_RULES ? undefined : toolsOf(agent, additions),
    inheritReason,
    notes: [
      mode === "primary" ? "primary" : undefined,
      "frontmatter" in file ? whyNoKeys(file.frontmatter) : undefined,
      "frontmatter" in file && tryRepair(file) === "rescued" ? "its keys apply only until OpenCode reloads" : undefined,
      source === own.path ? undefined : `model from ${posix.relative(file.root, source)}`,
      mode !== "primary" && (model ?? inheritReason) === undefined ? "no model declared" : undefined,
      findNamesake(file, own) && "shares its name, so may not be the one that loads",
    ],
  };
}

/** An agent is listed once, under its main definition. So is a definition that OpenCode refuses. */
export function describeAgents(file: File, additions: Additions = {}): Agent[] {
  return resolve(file)
    .filter((agent) => isMain(agent) || findRefusals(agent.own).length > 0)
    .map((agent) => describeAgent(agent, additions));
}
