import { agent, AGENT, definition, json, SETTINGS, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const GEMINI = ".gemini/agents/reviewer.md";
const OPENCODE = ".opencode/agents/reviewer.md";
const COPILOT = ".github/agents/reviewer.agent.md";
const CODEX = ".codex/agents/reviewer.toml";

const COSTLY = { allowWithReason: ["claude-opus-*", "pro", "gpt-6.2-sol"] };
const ONLY_SONNET = { allow: ["sonnet"] };

function passes(code, policy, rest = {}) {
  return { name: JSON.stringify([code, policy, rest]), code, options: [policy], ...rest };
}

function fails(messageId, code, policy, rest) {
  const [, model] = /«"?(.*?)"?»/u.exec(code);
  const advice = `Use \`${policy.allow?.[0]}\`.`;
  return { ...passes(code, policy, rest), errors: [{ messageId, data: { model, advice } }] };
}

const needsReason = (code, rest) => fails("modelNeedsReason", code, COSTLY, rest);
const needsEntry = (code, rest) => fails("modelNeedsEntry", code, COSTLY, rest);
const entryFor = (file, model) => ({ ...COSTLY, justified: [{ file, model, why: "Plans are hard." }] });

testRule("no-restricted-models", {
  file: AGENT,
  valid: [
    passes(agent("model: opus"), {}),
    passes(agent("model: haiku"), COSTLY),
    passes(agent("model: opusplan"), ONLY_SONNET),
    passes(agent("model: inherit"), { allow: [] }),
    passes(agent("model: claude-sonnet-4-6"), ONLY_SONNET),
    passes(agent("model: Sonnet[1m]"), { allow: ["claude-sonnet-*"] }),
    passes(agent("model: claude-haiku-4-5-20251001"), { allow: ["Claude Haiku 4.5"] }),
    passes(agent("# model-reason: plans are hard,", "# and cheap to run", "model: opus"), { ...COSTLY, allow: [] }),
    passes(agent("# model-reason: планы", "model: opus").replaceAll("\n", "\r\n"), COSTLY),
    passes(agent("model: anthropic/claude-opus-5-5"), { allow: ["anthropic/*"] }, { file: OPENCODE }),
    passes(agent("model: opus/model"), COSTLY, { file: OPENCODE }),
    passes(agent("model: gemini-3.8-flash"), { allow: ["flash"] }, { file: GEMINI }),
    passes(agent("# model-reason: plans are hard", "model:", "  - claude-opus-5.5"), COSTLY, { file: COPILOT }),
    passes('# model-reason: plans are hard\nmodel = "gpt-6.2-sol"\n', COSTLY, { file: CODEX }),
    passes('{\n// model-reason: plans are hard\n"model": "anthropic/claude-opus-5"\n}', COSTLY, {
      file: "opencode.json",
    }),
    passes(json({ model: "opus" }), entryFor(SETTINGS, "opus"), {
      file: SETTINGS,
      siblings: { "eslint.config.js": "" },
    }),
  ],
  invalid: [
    ...[
      "opus",
      "OPUS[1m]",
      "best",
      "claude-opus-4-5-20251101",
      "claude-opus-5-5@20260922",
      "us.anthropic.claude-3-opus-20240229-v1:0",
      "arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-opus-5-5-v1:0",
      "gateway/claude-opus-5",
    ].map((model) => needsReason(agent(`model: «${model}»`))),
    needsReason(agent("model: «opus»"), { siblings: { [SETTINGS]: json({ availableModels: ["haiku"] }) } }),
    needsReason(agent("# model-reason:", "model: «opus»")),
    needsReason(agent("# model-reason: about another key", "effort: high", "model: «opus»")),
    needsReason(agent("color: red # model-reason: trailing", "model: «opus»")),
    needsReason(agent("note: |", "  # model-reason: only text", "model: «opus»")),
    needsReason(definition("model: «opus»"), { file: SKILL }),
    needsReason(agent("hooks:", "  Stop:", "    - hooks:", "        - type: prompt", "          model: «opus»")),
    needsReason(agent("model: «models/gemini-2.5-pro»"), { file: GEMINI }),
    needsReason(agent("model: «deep»"), {
      file: GEMINI,
      siblings: {
        ".gemini/settings.json": json({ modelConfigs: { customAliases: { deep: { modelConfig: { model: "pro" } } } } }),
      },
    }),
    needsReason(agent("model: «openrouter/anthropic/claude-opus-5.5»"), { file: OPENCODE }),
    needsReason(agent("model: «mine/big»"), {
      file: OPENCODE,
      siblings: { "opencode.json": json({ provider: { mine: { models: { big: { id: "claude-opus-5" } } } } }) },
    }),
    needsReason(agent("model: [gpt-6-luna, «Claude Opus 5.5 (copilot)»]"), { file: COPILOT }),
    needsReason(agent("handoffs:", "  - model: «claude-opus-5.5»"), { file: COPILOT }),
    needsReason('model = «"openai/gpt-6.2-sol-2026-11-01"»\n', { file: CODEX }),
    fails("modelNeedsReason", agent("model: «opus»"), { ...COSTLY, allow: ["claude-*"] }),

    needsEntry('{ "model": «"opusplan"» }', { file: SETTINGS }),
    needsEntry('{ "env": { "CLAUDE_CODE_SUBAGENT_MODEL": «"opus"» } }', { file: SETTINGS }),
    needsEntry('{ "env": { "ANTHROPIC_DEFAULT_HAIKU_MODEL": «"claude-opus-5"» } }', { file: SETTINGS }),
    needsEntry('{ "modelOverrides": { "claude-sonnet-5": «"claude-opus-5"» } }', { file: SETTINGS }),
    needsEntry('{ "small_model": «"anthropic/claude-opus-5"» }', { file: "opencode.json" }),
    needsEntry('{ "agent": { "plan": { "model": «"anthropic/claude-opus-5"» } } }', { file: "opencode.json" }),
    needsEntry('{ "model": { "name": «"pro"» } }', { file: ".gemini/settings.json" }),
    needsEntry('{ "agents": { "overrides": { "a": { "modelConfig": { "model": «"pro"» } } } } }', {
      file: ".gemini/settings.json",
    }),
    needsReason('[agents]\ndefault_subagent_model = «"gpt-6.2-sol"»\n', { file: ".codex/config.toml" }),
    needsEntry('{ "stepAgents": { "apply": { "agent": "claude-cli", "model": «"opus"» } } }', {
      file: "openspec/agent-harness.json",
    }),
    needsEntry('{ "models": { "stages": { "default": { "model": «"opus"» } } } }', { file: "pharn.config.json" }),
    ...[entryFor(SETTINGS, "pro"), entryFor("opencode.json", "opus")].map((policy) =>
      fails("modelNeedsEntry", '{ "model": «"opus"» }', policy, {
        file: SETTINGS,
        siblings: { "eslint.config.js": "" },
      }),
    ),

    fails("restrictedModel", agent("# model-reason: no reason will do", "model: «opus»"), ONLY_SONNET),
    fails("restrictedModel", agent("model: «best»"), { allow: ["opus"] }),
    fails("restrictedModel", agent("model: «sonnet»"), { allow: ["claude-sonnet-5"] }),
    fails("restrictedModel", agent("model: «flash-lite»"), { allow: ["flash"] }, { file: GEMINI }),
    fails(
      "restrictedModel",
      agent("model: «openrouter/anthropic/claude-opus-5»"),
      { allow: ["anthropic/*"] },
      { file: OPENCODE },
    ),
    fails("restrictedModel", '{ "model": «"{env:MODEL}"» }', ONLY_SONNET, { file: "opencode.json" }),
  ],
});
