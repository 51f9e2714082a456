import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import type { PlainObject } from "../lib/document/plain-json.js";
import { entriesOf, stringOf, valueAt } from "../lib/document/values.js";
import { parseEffort, readModel } from "../lib/hosts/claude-code/models.js";
import { resolveModel, runsAsSubagent } from "../lib/hosts/claude-code/resolve.js";
import {
  denyRules,
  FORCE_VARIABLE,
  forcedModel,
  isSessionAgent,
  overrideEffort,
} from "../lib/hosts/claude-code/settings.js";
import { soundTools } from "../lib/hosts/claude-code/tool-options.js";
import { asksForMemory, isRealTool } from "../lib/hosts/claude-code/tools.js";
import type { Definition } from "../lib/linted-file.js";
import { settingsFor } from "../lib/project/siblings.js";

interface Override {
  readonly setting: string;
  readonly outcome: string;
}

type FindOverride = (file: Definition, settings: PlainObject) => Override | undefined;

const findEffortOverride: FindOverride = ({ kind, frontmatter: { root } }, settings) => {
  const asked = parseEffort(stringOf(valueAt(root, "effort")));
  if (!asked) return undefined;
  const { setting, effort } = overrideEffort(asked, resolveModel(kind, root, settings).model, settings) ?? {};
  if (setting) return { setting, outcome: effort ? `this runs at \`${effort}\`` : "no level is sent" };
  if (kind !== "agent" || !isSessionAgent(root, settings)) return undefined;
  return { setting: "agent", outcome: "it runs this agent as the main session, where its own level is not applied" };
};

const findModelOverride: FindOverride = ({ kind, frontmatter: { root } }, settings) => {
  const forced = forcedModel(settings);
  if (forced === undefined || !runsAsSubagent(kind, root)) return undefined;
  const model = readModel(valueAt(root, "model"));
  if (model.type === "none") return undefined;
  const declared = model.type === "inherit" ? "inherit" : model.name;
  if (forced.toLowerCase() === declared.toLowerCase()) return undefined;
  const actual = forced === "inherit" ? "its caller's model" : `\`${forced}\``;
  return { setting: `env.${FORCE_VARIABLE}`, outcome: `this ${kind} runs on ${actual}` };
};

const findHooksOverride: FindOverride = ({ frontmatter }, settings) =>
  settings.disableAllHooks === true && entriesOf(valueAt(frontmatter.root, "hooks")).length > 0
    ? { setting: "disableAllHooks", outcome: "none of them fires" }
    : undefined;

const findMemoryOverride: FindOverride = (file, settings) =>
  settings.autoMemoryEnabled === false && file.kind === "agent" && asksForMemory(file)
    ? { setting: "autoMemoryEnabled", outcome: "this agent keeps none" }
    : undefined;

const OVERRIDES = new Map([
  ["effort", findEffortOverride],
  ["model", findModelOverride],
  ["hooks", findHooksOverride],
  ["memory", findMemoryOverride],
]);

function checkDeniedTools(context: Context<"deniedTool">, file: Definition, settings: PlainObject): void {
  const denied = denyRules(settings);
  if (denied.length === 0) return;
  for (const tool of soundTools(file, file.kind === "agent" ? "tools" : "allowed-tools")) {
    const { range, name } = tool;
    if (isRealTool(tool) && denied.includes(name)) {
      context.report({ range, messageId: "deniedTool", data: { name, kind: file.kind } });
    }
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a setting that the project's `.claude/settings.json` overrides",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    schema: [],
    messages: {
      overridden: "`{{setting}}` in `.claude/settings.json` overrides `{{key}}`: {{outcome}}. Remove one of the two.",
      deniedTool:
        "`permissions.deny` in `.claude/settings.json` denies `{{name}}`, so this {{kind}} cannot use it. Remove one of the two.",
    },
  },
  create(context, file) {
    const settings = settingsFor(file);
    for (const [key, findOverride] of OVERRIDES) {
      const entry = file.frontmatter.root.entries.get(key);
      const override = entry && findOverride(file, settings);
      if (!override) continue;
      const { setting, outcome } = override;
      context.report({ range: entry.keyRange, messageId: "overridden", data: { key, setting, outcome } });
    }
    checkDeniedTools(context, file, settings);
  },
});
