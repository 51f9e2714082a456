import { agent, AGENT, definition, json, PLUGIN, PLUGIN_AGENT, SETTINGS, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const forcing = (model) => ({ CLAUDE_CODE_SUBAGENT_MODEL: model, CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1" });

function allowed(model, availableModels, env) {
  return {
    name: `${model} under ${JSON.stringify([availableModels, env])}`,
    code: agent(`model: ${model}`),
    siblings: { [SETTINGS]: json({ availableModels, env }) },
  };
}

function vetoed(model, availableModels, env, fallback = "its caller's model") {
  return {
    ...allowed(`«${model}»`, availableModels, env),
    errors: [{ messageId: "vetoedModel", data: { model, kind: "agent", fallback } }],
  };
}

testRule("no-vetoed-model", {
  file: AGENT,
  valid: [
    allowed("opus", ["haiku"], forcing("haiku")),
    allowed("opus", ["gateway/claude-opus-5"]),
    { name: "no settings", code: agent("model: haiku") },
    allowed("haiku", undefined),
    allowed("haiku", "opus"),
    allowed("Haiku", ["opus", "haiku"]),
    allowed("opus[1m]", ["opus"]),
    allowed("opus", ["claude-opus-4-8"]),
    allowed("claude-opus-4-8", ["opus"]),
    allowed("claude-opus-5-5", ["claude-opus-5"]),
    allowed("claude-haiku-4-5", ["claude-haiku-4-5-20251001"]),
    allowed("claude-haiku-4-5", ["us.anthropic.claude-haiku-4-5-20251001-v1:0"]),
    allowed("sonnet", ["opusplan"]),
    allowed("best", ["haiku"]),
    allowed("inherit", []),
    allowed("haiku", ["team-small"], { ANTHROPIC_DEFAULT_HAIKU_MODEL: "team-small" }),
    {
      name: "a plugin runs under its user's settings",
      file: PLUGIN_AGENT,
      code: agent("model: haiku"),
      siblings: { ...PLUGIN, [`kit/${SETTINGS}`]: json({ availableModels: [] }) },
    },
    {
      name: "broken settings have their own rule",
      code: agent("model: haiku"),
      siblings: { [SETTINGS]: '{ "availableModels": [],' },
    },
  ],
  invalid: [
    vetoed("haiku", ["opus"]),
    vetoed("haiku", []),
    vetoed("opsu", []),
    vetoed("haiku", ["opusplan", "best"]),
    vetoed("claude-haiku-5-5", ["opus", "sonnet"]),
    vetoed("claude-mythos-5", ["opus"]),
    vetoed("claude-opus-4-8", ["opus", "claude-opus-5"]),
    vetoed("claude-opus-50", ["claude-opus-5"]),
    vetoed("haiku", ["sonnet"], { CLAUDE_CODE_SUBAGENT_MODEL: "sonnet" }, "`sonnet`"),
    vetoed("haiku", ["sonnet"], { CLAUDE_CODE_SUBAGENT_MODEL: "opus" }),
    vetoed("haiku", ["sonnet"], { CLAUDE_CODE_SUBAGENT_MODEL: "inherit" }),
    {
      name: "a skill, under settings saved with a BOM",
      file: SKILL,
      code: definition("model: «haiku»"),
      siblings: {
        [SETTINGS]: `\uFEFF${json({ availableModels: ["opus"], env: { CLAUDE_CODE_SUBAGENT_MODEL: "opus" } })}`,
      },
      errors: [{ messageId: "vetoedModel", data: { model: "haiku", kind: "skill", fallback: "its caller's model" } }],
    },
    vetoed("claude-opus-5", ["sonnet", "gateway/claude-opus-5"]),
    {
      ...allowed("«opus»", ["opus"], forcing("haiku")),
      errors: [{ messageId: "forcedVetoed", data: { model: "haiku", kind: "agent" } }],
    },
  ],
});
