// The models that a settings file names, and the session's `effortLevel`.
import type { Entry, Range, Value } from "../../../../parsers/tree.js";
import { splitWords } from "../../../document/text.js";
import { entriesOf, entryAt, mappingOf, stringOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import {
  EFFORTS,
  effortSent,
  identifyAnthropic,
  parseEffort,
  parseModel,
  readModel,
  TIERS,
} from "../../../model/models/anthropic.js";
import type { Catalogue } from "../../../model/models/catalogue.js";
import { modelNames, type Effort, type ModelName } from "../../../model/models/nodes.js";
import { overridden, type Node, type Override } from "../../../model/nodes.js";
import { derive } from "../../../project/cache.js";
import { findAgent } from "../discovery/references.js";
import { isVetoed, overrideEffort, sharedSettingsBeside, variable, type Settings } from "../settings.js";
import { isDropped } from "./loading.js";

/** With one of these set, another service decides which names are models. */
const ELSEWHERE = splitWords(
  "ANTHROPIC_BASE_URL CLAUDE_CODE_USE_BEDROCK CLAUDE_CODE_USE_VERTEX CLAUDE_CODE_USE_FOUNDRY",
);
const OTHER_MODEL_KEYS = ["fallbackModel", "advisorModel"];
const MODEL_VARIABLE = /^(?:ANTHROPIC_(?:\w+_)?MODEL|CLAUDE_CODE_SUBAGENT_MODEL)$/u;

function modelOfSessionAgent(file: JsonFile): string | undefined {
  const name = stringOf(valueAt(file.json.root, "agent"));
  const model = readModel(name ? valueAt(findAgent(name, name, file), "model") : undefined);
  return "name" in model ? model.name : undefined;
}

/** The file's `model`, and what chooses the model in its place. */
const sessionModelOf = derive((file: JsonFile): { entry: Entry; name: string; beatenBy?: string } | undefined => {
  const settings = mappingOf(file.json.root);
  const entry = entryAt(settings, "model");
  const name = stringOf(entry?.value)?.trim();
  if (!entry || !name) return undefined;
  const differs = (other: string | undefined): boolean => Boolean(other) && other !== name;
  if (differs(variable(settings, "ANTHROPIC_MODEL"))) return { entry, name, beatenBy: "`env.ANTHROPIC_MODEL`" };
  if (differs(modelOfSessionAgent(file))) return { entry, name, beatenBy: "The `model` of the session's `agent`" };
  return { entry, name };
});

function layersOf(file: JsonFile): Settings[] {
  return [mappingOf(file.json.root), sharedSettingsBeside(file)];
}

function isRuledOut(file: JsonFile, name: string): boolean {
  // The lists of the two files add up.
  const limiting = layersOf(file).filter((one) => valueAt(one, "availableModels"));
  return limiting.length > 0 && limiting.every((one) => isVetoed(parseModel(name), one));
}

function modelsOfSession(file: JsonFile): Catalogue {
  const isElsewhere = layersOf(file).some((one) => ELSEWHERE.some((key) => variable(one, key)));
  return {
    examples: TIERS,
    advice: "Use an alias such as `sonnet` or a `claude-…` id, or remove the key.",
    identify(name) {
      // These go to the API as names.
      if (name === "default" || parseModel(name).type === "inherit") return { standing: "impossible" };
      const model = identifyAnthropic(name);
      return model.standing === "unknown" && isElsewhere ? { standing: "unseen" } : model;
    },
    whyRuledOut: (name) => (isRuledOut(file, name) ? "`availableModels` rules it out" : undefined),
  };
}

/** The session's model, if `availableModels` rules it out. */
export function vetoOfSession(file: JsonFile): { name: string; range: Range } | undefined {
  const session = sessionModelOf(file);
  if (!session || session.beatenBy || !isRuledOut(file, session.name)) return undefined;
  const { name, entry } = session;
  const { standing } = modelsOfSession(file).identify(name);
  // A name that is no model is the fault.
  return standing === "unknown" || standing === "impossible" ? undefined : { name, range: entry.value.range };
}

function* readModelKey(file: JsonFile, models: Catalogue): Generator<ModelName | Override> {
  const { entry, beatenBy } = sessionModelOf(file) ?? {};
  if (!entry) return;
  const { range } = entry.value;
  const loss: Loss = { effect: "cannotStart", does: "fails every request of the session", lost: range };
  if (beatenBy) yield { ...overridden(entry, beatenBy), range };
  yield* modelNames(entry, { user: "session", models, loss: beatenBy ? undefined : loss });
}

function readEffortLevel(file: JsonFile, parent: Value): (Effort | Override)[] {
  const entry = entryAt(parent, "effortLevel");
  const asked = parseEffort(stringOf(entry?.value));
  if (!entry || !asked || isDropped(parent, entry)) return [];
  const session = sessionModelOf(file);
  const model = readModel(session?.beatenBy ? undefined : session?.entry.value);
  const override = overrideEffort(asked, model, mappingOf(parent));
  if (override) {
    const result = override.effort ? `the session runs at \`${override.effort}\`` : "no level is sent";
    return [{ ...overridden(entry, `\`${override.setting}\``, result), range: entry.value.range }];
  }
  if (!("facts" in model)) return [];
  const levels = model.facts.efforts ?? EFFORTS;
  return [{ type: "Effort", entry, parent, asked, model: model.name, levels, fallback: effortSent(asked, model) }];
}

export function* readSessionModels(file: JsonFile, settings: Value): Generator<Node> {
  const details = { user: "session", models: modelsOfSession(file) };
  yield* readModelKey(file, details.models);
  yield* readEffortLevel(file, settings);
  const others = [
    ...OTHER_MODEL_KEYS.map((key) => entryAt(settings, key)),
    ...entriesOf(valueAt(settings, "env")).filter(({ key }) => MODEL_VARIABLE.test(key)),
  ];
  for (const entry of others) yield* modelNames(entry, details);
  // An opaque name, such as an ARN, is taken to be the model that it overrides.
  for (const entry of entriesOf(valueAt(settings, "modelOverrides"))) {
    yield* modelNames(entry, details).filter(({ name }) => name.includes("claude-"));
  }
}
