// The models that a team's policy is held against.
import type { Value } from "../../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, valueAt } from "../../../document/values.js";
import type { Check } from "../../shared/check.js";
import { pinsIn, type Pin } from "../../shared/pins.js";
import { restrictionCheck } from "../../shared/restrictions.js";
import type { ConfigFile } from "../config/files.js";
import type { Definition } from "../files.js";
import { resolveAliases } from "../models.js";
import { resolve } from "../resolve.js";

const SETTINGS_KEYS = ["model", "fallbackModel", "advisorModel"];
const MODEL_VARIABLE = /^(?:ANTHROPIC_(?:\w+_)?MODEL|CLAUDE_CODE_SUBAGENT_MODEL)$/u;

function pinsOfHooks(root: Value | undefined): Pin[] {
  return entriesOf(valueAt(root, "hooks"))
    .flatMap(({ value }) => itemsOf(value))
    .flatMap((group) => itemsOf(valueAt(group, "hooks")))
    .flatMap((hook) => pinsIn(entryAt(hook, "model"), "hook"));
}

/** A forced model is reported in the settings. A vetoed one still counts, because a user's settings can admit it. */
function pinsOfDefinition(file: Definition): Pin[] {
  const { entry, declared, cause } = resolve(file).model;
  const own = "name" in declared && (!cause || cause === "vetoed") ? pinsIn(entry, file.kind) : [];
  return resolveAliases([...own, ...pinsOfHooks(file.frontmatter.root)]);
}

function pinsOfSettings({ json: { root } }: ConfigFile): Pin[] {
  const entries = [
    ...SETTINGS_KEYS.map((key) => entryAt(root, key)),
    ...entriesOf(valueAt(root, "env")).filter(({ key }) => MODEL_VARIABLE.test(key)),
  ];
  // An opaque name, such as an ARN, is taken to be the model that it overrides.
  const overrides = entriesOf(valueAt(root, "modelOverrides"))
    .flatMap((entry) => pinsIn(entry, "session"))
    .filter(({ model }) => model.includes("claude-"));
  return resolveAliases([...entries.flatMap((entry) => pinsIn(entry, "session")), ...overrides, ...pinsOfHooks(root)]);
}

export const POLICY_CHECKS: readonly Check<Definition>[] = [restrictionCheck(pinsOfDefinition)];
export const checkSettingsPolicy = restrictionCheck(pinsOfSettings);
