import type { Value } from "../parsers/tree.js";
import { createRule, type Context } from "../lib/create-rule.js";
import { checkShape } from "../lib/document/shape.js";
import { entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../lib/document/values.js";
import { AGENTS } from "../lib/hosts/openspec/agents.js";
import { stageEntries } from "../lib/hosts/openspec/entries.js";
import {
  autonomyOf,
  isSkipped,
  isSupervisorActing,
  resolveStages,
  settingAt,
  type Harness,
} from "../lib/hosts/openspec/merge.js";
import { GLOBAL_ONLY, HARNESS, looksLikeCeiling } from "../lib/hosts/openspec/schema.js";
import type { HarnessFile } from "../lib/linted-file.js";
import { harnessOf, someRun } from "../lib/project/harness.js";
import { listNames } from "../lib/text.js";

const messages = {
  unknownKey: "The harness never reads `{{name}}.{{key}}`. It reads only {{accepted}} there.",
  globalOnly: "The harness reads `{{name}}` only from the global file, so here it does nothing. Move it there.",
  modeNotSet: "`{{name}}` is read only when {{condition}}, which {{scope}}, so it does nothing.",
  fallbackPassedOver: "The supervisor passes over `{{agent}}` without {{permissions}}, so this fallback is never used.",
};

type RuleContext = Context<keyof typeof messages>;

interface Conditional {
  readonly path: readonly string[];
  readonly condition: string;
  readonly isRead: (run: Harness) => boolean;
}

const WHEN_ACTING = { condition: "`supervisor.mode` is `act`", isRead: isSupervisorActing };
const IN_ANY_FILE: readonly Conditional[] = [
  { path: ["supervisor", "fallback"], ...WHEN_ACTING },
  {
    path: ["checkpoints"],
    condition: "`autonomyLevel` is above `assisted`",
    isRead: (run) => autonomyOf(run) !== "assisted",
  },
];
const IN_A_CHANGE: readonly Conditional[] = [
  { path: ["supervisor", "allowCostIncrease"], ...WHEN_ACTING },
  { path: ["supervisor", "allowProviderChange"], ...WHEN_ACTING },
  {
    path: ["gitStageAllowlist"],
    condition: "`reviewGate.mode` is `agent-sufficient`",
    isRead: (run) => stringOf(settingAt(run, "reviewGate", "mode")?.value) === "agent-sufficient",
  },
];

function checkConditionals(context: RuleContext, file: HarnessFile, harness: Harness): void {
  const {
    change,
    json: { root },
  } = file;
  const stages = stageEntries(root).map(({ key }): Conditional => ({
    path: ["stepAgents", key],
    condition: "`skipStages` leaves the stage in",
    isRead: (run) => !isSkipped(run, key),
  }));
  const scope = change === undefined ? "holds neither here nor for any open change" : "does not hold for this change";
  for (const { path, condition, isRead } of [...IN_ANY_FILE, ...(change === undefined ? [] : IN_A_CHANGE), ...stages]) {
    const entry = entryAt(root, ...path);
    if (entry && !someRun(file, harness, isRead))
      context.report({
        range: entry.keyRange,
        messageId: "modeNotSet",
        data: { name: path.join("."), condition, scope },
      });
  }
}

function checkFallbacks(context: RuleContext, root: Value, harness: Harness): void {
  const isAllowed = (permission: string): boolean =>
    scalarOf(settingAt(harness, "supervisor", permission)?.value) === true;
  for (const stage of resolveStages(harness)) {
    const current = AGENTS.get(stage.agent ?? "")?.provider;
    for (const fallback of itemsOf(valueAt(root, "supervisor", "fallback", stage.name))) {
      const agent = stringOf(fallback) ?? "";
      const provider = AGENTS.get(agent)?.provider;
      const needed = [
        current && provider !== current ? "allowProviderChange" : [],
        provider === "local" ? [] : "allowCostIncrease",
      ].flat();
      const lacking = needed.filter((permission) => !isAllowed(permission));
      if (provider && lacking.length > 0) {
        context.report({
          range: fallback.range,
          messageId: "fallbackPassedOver",
          data: { agent, permissions: listNames(lacking, "and") },
        });
      }
    }
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow harness settings that load and are never read",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages,
  },
  create(context, file) {
    const { root } = file.json;
    if (!root) return;
    for (const fault of checkShape(root, HARNESS, "")) {
      if (fault.type !== "ignored" || looksLikeCeiling(fault.name, fault.entry)) continue;
      const { range, name, entry, accepted } = fault;
      context.report({
        range,
        messageId: "unknownKey",
        data: { name, key: entry.key, accepted: listNames(accepted, "and") },
      });
    }
    for (const path of file.change === undefined ? [] : GLOBAL_ONLY) {
      const entry = entryAt(root, ...path);
      if (entry) context.report({ range: entry.keyRange, messageId: "globalOnly", data: { name: path.join(".") } });
    }

    const harness = harnessOf(file, root);
    if (!harness) return;
    checkConditionals(context, file, harness);
    if (isSupervisorActing(harness)) checkFallbacks(context, root, harness);
  },
});
