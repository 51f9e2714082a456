import { agent, AGENT, definition, json, PLUGIN, PLUGIN_AGENT, SETTINGS, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const EFFORT = "CLAUDE_CODE_EFFORT_LEVEL";
const MODEL = "CLAUDE_CODE_SUBAGENT_MODEL";
const FORCE = "CLAUDE_CODE_SUBAGENT_MODEL_FORCE";
const HOOKS = "{ Stop: [{ hooks: [{ type: command, command: ./check }] }] }";

const capped = (model, maxEffortLevel) => ({ modelSettings: { [model]: { maxEffortLevel } } });

function under(settings, line) {
  return {
    name: `${line} under ${JSON.stringify(settings)}`,
    code: agent(line),
    siblings: { [SETTINGS]: json(settings) },
  };
}

function inSkill(settings, line) {
  return { ...under(settings, line), name: `a skill's ${line}`, file: SKILL, code: definition(line) };
}

function overriding(setting, key, result) {
  return { by: `\`${setting}\` in \`${SETTINGS}\``, what: `\`${key}\``, result };
}

function overridden(settings, key, value, setting, result) {
  return {
    ...under(settings, `«${key}»: ${value}`),
    errors: [{ messageId: "overridden", data: overriding(setting, key, result) }],
  };
}

testRule("no-overridden-setting", {
  file: AGENT,
  valid: [
    under({ maxEffortLevel: "low", ...capped("claude-opus-5", "max") }, "model: claude-opus-5\neffort: max"),
    under({ maxEffortLevel: "low", ...capped("claude-opus-5", "max") }, "model: opus\neffort: max"),
    under(capped("claude-opus-5", "low"), "model: claude-sonnet-5\neffort: max"),
    { name: "no settings", code: agent("model: haiku", "effort: max") },
    under({ env: { [MODEL]: "opus" } }, "model: haiku"),
    under({ env: { [MODEL]: "opus", [FORCE]: "0" } }, "model: haiku"),
    under({ env: { [MODEL]: "Haiku", [FORCE]: "1" } }, "model: haiku"),
    under({ env: { [FORCE]: "1" } }, "model: inherit"),
    under({ env: { [MODEL]: "haiku", [FORCE]: "1" }, availableModels: ["opus"] }, "model: opus"),
    under({ permissions: { deny: ["Agent(other)"] } }, "model: opus"),
    {
      name: "a denied agent that a skill forks into",
      code: agent("model: opus"),
      siblings: {
        [SETTINGS]: json({ permissions: { deny: ["Agent(reviewer)"] } }),
        [SKILL]: definition("context: fork", "agent: reviewer"),
      },
    },
    under({ effortLevel: "low" }, "effort: high"),
    under({ env: { [EFFORT]: "medium" } }, "effort: med"),
    under({ env: { [EFFORT]: "max" }, maxEffortLevel: "high" }, "effort: high"),
    under({ maxEffortLevel: "high" }, "effort: low"),
    under({ agent: "other" }, "effort: low"),
    under({ disableAllHooks: true }, "hooks: {}"),
    under({ autoMemoryEnabled: false }, "memory: true"),
    under({ permissions: { deny: ["Bash(rm *)"] } }, "tools: Bash"),
    under({ env: [], permissions: { deny: "Bash" } }, "tools: Bash"),
    inSkill({ env: { [FORCE]: "1" } }, "model: haiku"),
    {
      name: "a plugin runs under its user's settings",
      file: PLUGIN_AGENT,
      code: agent("effort: max"),
      siblings: { ...PLUGIN, [`kit/${SETTINGS}`]: json({ maxEffortLevel: "low" }) },
    },
  ],
  invalid: [
    overridden({ env: { [EFFORT]: "low" } }, "effort", "high", `env.${EFFORT}`, "this runs at `low`"),
    overridden({ env: { [EFFORT]: "auto" } }, "effort", "high", `env.${EFFORT}`, "no level is sent"),
    overridden({ maxEffortLevel: "medium" }, "effort", "max", "maxEffortLevel", "this runs at `medium`"),
    overridden(
      { env: { [EFFORT]: "max" }, maxEffortLevel: "high" },
      "effort",
      "low",
      `env.${EFFORT}`,
      "this runs at `high`",
    ),
    overridden(
      { agent: "reviewer" },
      "effort",
      "low",
      "agent",
      "this agent runs as the main session, where its own level is not applied",
    ),
    overridden(
      { env: { [MODEL]: "opus", [FORCE]: "1" } },
      "model",
      "haiku",
      `env.${FORCE}`,
      "this agent runs on `opus`",
    ),
    overridden(
      { env: { [MODEL]: "opus", [FORCE]: "1" } },
      "model",
      "inherit",
      `env.${FORCE}`,
      "this agent runs on `opus`",
    ),
    overridden({ env: { [FORCE]: 1 } }, "model", "haiku", `env.${FORCE}`, "this agent runs on its caller's model"),
    overridden({ disableAllHooks: true }, "hooks", HOOKS, "disableAllHooks", "none of them fires"),
    overridden({ autoMemoryEnabled: false }, "memory", "project", "autoMemoryEnabled", "this agent keeps none"),
    {
      ...under({ permissions: { deny: ["WebFetch"] } }, "tools: Read, «WebFetch»"),
      errors: [{ messageId: "deniedTool", data: { name: "WebFetch", kind: "agent" } }],
    },
    {
      ...inSkill({ permissions: { deny: ["Bash"] } }, "allowed-tools: «Bash(git *)»"),
      errors: [{ messageId: "deniedTool", data: { name: "Bash", kind: "skill" } }],
    },
    overridden(
      capped("claude-opus-5", "low"),
      "effort",
      "max\nmodel: claude-opus-5",
      "modelSettings.claude-opus-5.maxEffortLevel",
      "this runs at `low`",
    ),
    overridden(
      { maxEffortLevel: "low", ...capped("claude-opus-5", "max") },
      "effort",
      "max\nmodel: sonnet",
      "maxEffortLevel",
      "this runs at `low`",
    ),
    {
      ...under({ permissions: { deny: ["Agent(reviewer)"] } }, "model: opus"),
      code: definition("name: «reviewer»", "description: d"),
      errors: [
        {
          messageId: "overridden",
          data: {
            by: "`Agent(reviewer)` under `permissions.deny` in `.claude/settings.json`",
            what: "this agent",
            result: "it can never be started",
          },
        },
      ],
    },
    {
      ...under({ permissions: { deny: ["mcp__db"] } }, "tools: Read, «mcp__db__query»"),
      errors: [{ messageId: "deniedTool", data: { name: "mcp__db__query", kind: "agent" } }],
    },
    {
      ...inSkill({ env: { [MODEL]: "haiku", [FORCE]: "1" } }, "«model»: opus\ncontext: fork"),
      errors: [
        {
          messageId: "overridden",
          data: overriding(`env.${FORCE}`, "model", "this skill runs on `haiku`"),
        },
      ],
    },
  ],
});
