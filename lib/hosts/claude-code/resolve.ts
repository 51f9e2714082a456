// What a definition will do under its project's settings.
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { stringOf } from "../../document/values.js";
import {
  effortSent,
  isNumericEffort,
  parseEffort,
  parseModel,
  readModel,
  type AnthropicModel,
  type Level,
} from "../../model/models/anthropic.js";
import { derive } from "../../project/cache.js";
import type { DefinitionFile, DefinitionKind } from "./files.js";
import { inheritsEffort } from "./keys.js";
import { isFork } from "./running.js";
import {
  defaultSubagentModel,
  forcedModel,
  isSessionAgent,
  isVetoed,
  narrowAlias,
  overrideEffort,
  settingsFor,
  vetoedForcedModel,
  type Settings,
} from "./settings.js";

interface ModelSetting {
  readonly entry?: Entry;
  readonly declared: AnthropicModel;
  readonly effective: AnthropicModel;
  /** What the settings do. Absent when `effective` is what the file says. */
  readonly cause?: "default" | "forced" | "vetoed" | "forcedVetoed";
}

interface EffortSetting {
  readonly entry?: Entry;
  readonly declared?: Level;
  /** Absent when none is sent. */
  readonly effective?: Level;
  readonly cause?: "overridden" | "mainSession" | "numeric" | "invalid" | "dropped" | "lowered";
  readonly overriddenBy?: string;
}

interface Resolution {
  readonly model: ModelSetting;
  readonly effort: EffortSetting;
}

function resolveModel(kind: DefinitionKind, root: Mapping, settings: Settings): ModelSetting {
  const entry = root.entries.get("model");
  const declared = readModel(entry?.value);
  const isSubagent = kind === "agent" || isFork(root);
  const forced = isSubagent ? forcedModel(settings) : undefined;
  if (forced !== undefined) {
    const cause = vetoedForcedModel(settings) ? "forcedVetoed" : "forced";
    return { entry, declared, effective: narrowAlias(parseModel(forced), settings), cause };
  }
  const standIn = kind === "agent" ? defaultSubagentModel(settings) : undefined;
  const fallback = parseModel(standIn ?? "inherit");
  if (isVetoed(declared, settings)) return { entry, declared, effective: fallback, cause: "vetoed" };
  if (declared.type === "none" && standIn) return { entry, declared, effective: fallback, cause: "default" };
  return { entry, declared, effective: declared };
}

function resolveEffort(kind: DefinitionKind, root: Mapping, model: AnthropicModel, settings: Settings): EffortSetting {
  const entry = root.entries.get("effort");
  const declared = parseEffort(stringOf(entry?.value));
  const isMainSession = kind === "agent" && isSessionAgent(root, settings);
  const override = overrideEffort(isMainSession ? undefined : declared, model, settings);
  if (override) {
    const effective = override.effort && effortSent(override.effort, model);
    return { entry, declared, effective, cause: "overridden", overriddenBy: override.setting };
  }
  if (!entry || inheritsEffort(entry.value)) return {};
  if (!declared) return { entry, cause: isNumericEffort(entry.value) ? "numeric" : "invalid" };
  if (isMainSession) return { entry, declared, cause: "mainSession" };
  const effective = effortSent(declared, model);
  if (effective === declared) return { entry, declared, effective };
  return { entry, declared, effective, cause: effective ? "lowered" : "dropped" };
}

export const resolve = derive((file: Pick<DefinitionFile, "kind" | "root" | "plugin" | "frontmatter">): Resolution => {
  const { kind, frontmatter } = file;
  const settings = settingsFor(file);
  const model = resolveModel(kind, frontmatter.root, settings);
  return { model, effort: resolveEffort(kind, frontmatter.root, model.effective, settings) };
});

/** Completes "runs on …". */
export function describeModel(model: AnthropicModel): string {
  return "name" in model ? `\`${model.name}\`` : "its caller's model";
}
