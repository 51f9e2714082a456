// The session's `model` and `effortLevel`.
import type { Value } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import { describe, entryAt, mappingOf, stringOf, valueAt } from "../../../document/values.js";
import { derive } from "../../../project/cache.js";
import { defineCheck, type Suggestion } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import { deprecationCheck, retirementCheck, type Pin } from "../checks/model-availability.js";
import { checkSettingsPolicy } from "../checks/model-policy.js";
import { agentsIn } from "../discovery/names.js";
import { readFrontmatter } from "../files.js";
import { agentName } from "../identity.js";
import { whySkipped } from "../loading.js";
import { effortSent, nearestModel, parseEffort, readModel, TIERS, type Model } from "../models.js";
import { isVetoed, overrideEffort, variable, type Settings } from "../settings.js";
import { sharedSettingsBeside, type ConfigFile } from "./files.js";
import { findBadValues } from "./loading.js";
import { agentFoldersOf } from "./references.js";

/** With one of these set, another service decides which names are models. */
const ELSEWHERE = [
  "ANTHROPIC_BASE_URL",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY",
];

interface SessionModel {
  readonly value: Value;
  readonly model: Model;
  readonly settings: Settings;
  /** What chooses the model in its place. */
  readonly beatenBy?: string;
}

function modelOfSessionAgent(file: ConfigFile): Model {
  const name = stringOf(valueAt(file.json.root, "agent"));
  const paths = name ? [...agentFoldersOf(file)].flatMap((folder) => agentsIn(folder).get(name) ?? []) : [];
  for (const path of paths) {
    const frontmatter = readFrontmatter(path).content;
    if (!frontmatter || agentName(path, frontmatter.root) !== name) continue;
    if (!whySkipped({ kind: "agent" }, frontmatter)) return readModel(valueAt(frontmatter.root, "model"));
  }
  return { type: "none" };
}

const sessionModelOf = derive((file: ConfigFile): SessionModel | undefined => {
  const settings = mappingOf(file.json.root);
  const value = valueAt(settings, "model");
  const model = readModel(value);
  if (!value || model.type === "none") return undefined;
  const differs = (name: string | undefined): boolean => Boolean(name) && name !== stringOf(value);
  const ofAgent = modelOfSessionAgent(file);
  let beatenBy: string | undefined;
  if (differs(variable(settings, "ANTHROPIC_MODEL"))) beatenBy = "`env.ANTHROPIC_MODEL`";
  else if ("name" in ofAgent && differs(ofAgent.name)) beatenBy = "The `model` of the session's `agent`";
  return { value, model, settings, beatenBy };
});

function suggestModels({ text }: ConfigFile, { range }: Value, likeliest: string | undefined): Suggestion[] {
  const models = new Set(likeliest === undefined ? TIERS : [likeliest, ...TIERS]);
  return Array.from(models, (model) => ({ type: "pin", data: { model }, fix: replaceWord(text, range, model) }));
}

function pinOf(file: ConfigFile): Pin | undefined {
  const session = sessionModelOf(file);
  if (!session || session.beatenBy) return undefined;
  const { model, value, settings } = session;
  return {
    model,
    range: value.range,
    kind: "session",
    settings,
    suggest: (likeliest) => suggestModels(file, value, likeliest),
  };
}

const checkModel = defineCheck(["unusableModel", "vetoedModel", "overriddenElsewhere"], function* (file: ConfigFile) {
  const session = sessionModelOf(file);
  if (!session) return;
  const { value, model, settings, beatenBy } = session;
  const { range } = value;
  const name = "name" in model ? model.name : "inherit";
  const files = [settings, sharedSettingsBeside(file)];
  // The lists of the two files add up.
  const limiting = files.filter((one) => valueAt(one, "availableModels"));
  const isElsewhere = files.some((one) => ELSEWHERE.some((key) => variable(one, key)));
  const isKeyword = name === "inherit" || name === "default";
  if (beatenBy !== undefined) {
    const data = { problem: `${beatenBy} comes first`, outcome: "this does nothing", advice: "Remove one of the two." };
    yield { type: "overriddenElsewhere", range, data };
  } else if (isKeyword || (model.type === "unknown" && !isElsewhere)) {
    const data = {
      problem: `The API is asked for the model ${describe(value)} and refuses`,
      outcome: "no request of the session succeeds",
      advice: "Use an alias such as `sonnet` or a `claude-…` id, or remove the key.",
    };
    yield {
      type: "unusableModel",
      range,
      data,
      subject: name,
      suggest: suggestModels(file, value, nearestModel(name)),
    };
  } else if (limiting.length > 0 && limiting.every((one) => isVetoed(model, one))) {
    yield { type: "vetoedModel", range, data: { model: name, kind: "session", fallback: "the default model" } };
  }
});

const checkEffortLevel = defineCheck(["ineffectiveEffort", "overriddenElsewhere"], function* (file: ConfigFile) {
  const entry = entryAt(file.json.root, "effortLevel");
  const asked = parseEffort(stringOf(entry?.value));
  if (!entry || !asked || findBadValues(entry).length > 0) return;
  const { range } = entry.value;
  const model = pinOf(file)?.model ?? { type: "none" };
  const override = overrideEffort(asked, model, mappingOf(file.json.root));
  const sent = override ? override.effort : effortSent(asked, model);
  if (sent === asked) return;
  const outcome = sent ? `the session runs at \`${sent}\`` : "no level is sent";
  if (override) {
    const data = { problem: `\`${override.setting}\` overrides this`, outcome, advice: "Remove one of the two." };
    yield { type: "overriddenElsewhere", range, data };
  } else {
    const problem = `The session's model has no ${sent ? `\`${asked}\` effort` : "effort control"}`;
    const data = { problem, outcome, advice: `${sent ? "Write that" : "Remove it"}, or use a model that has.` };
    yield { type: "ineffectiveEffort", range, data, suggest: suggestReplacing(file.text, range, sent) };
  }
});

export const MODEL_CHECKS = [
  checkModel,
  retirementCheck(pinOf),
  deprecationCheck(pinOf),
  checkSettingsPolicy,
  checkEffortLevel,
];
