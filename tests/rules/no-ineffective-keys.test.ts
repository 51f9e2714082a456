import { agent, AGENT, COMMAND, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const removal = (key, ...kept) => ({ messageId: "remove", data: { key }, output: definition(...kept) });

const VALUES = { model: "opus", maxTurns: 3, effort: "high", "user-invocable": false };

const dead = (key, where, advice, result = "it does nothing") => ({ key, where: ` ${where}`, result, advice });
const named = (name) =>
  dead("name", "in a command", "Rename the file, or remove the key.", `this one is \`/${name}\`, after its file`);
const toolsIn = (kind) => dead("tools", `in a ${kind}`, "Use `allowed-tools` to approve these tools, or remove it.");

function misspelt(key, meant, file = AGENT) {
  const value = VALUES[meant] ?? "x";
  const suggestions = [{ messageId: "rename", data: { replacement: meant }, output: definition(`${meant}: ${value}`) }];
  return {
    name: `${key} for ${meant}`,
    file,
    code: definition(`«${key}»: ${value}`),
    errors: [{ messageId: "misspeltKey", data: { key, meant }, suggestions }],
  };
}

function notRenamed(key, value, meant, ...others) {
  return {
    name: `${key}: ${value} is not renamed`,
    code: agent(`«${key}»: ${value}`, ...others),
    errors: [{ messageId: "misspeltKey", data: { key, meant }, suggestions: [] }],
  };
}

function removable(messageId, file, key, data = { key }) {
  return {
    name: `${key} in ${file}`,
    file,
    siblings: PLUGIN,
    code: definition(`«${key}»: |`, "  x", "# A comment.", "model: opus"),
    errors: [{ messageId, data, suggestions: [removal(key, "# A comment.", "model: opus")] }],
  };
}

function needsFork(key, lines, forked, removed) {
  const suggestions = [
    { messageId: "addKey", data: { entry: "context: fork" }, output: definition(...forked) },
    removal(key, ...removed),
  ];
  return {
    name: `${key} without a fork`,
    file: SKILL,
    code: definition(...lines),
    errors: [
      { messageId: "deadKey", data: dead(key, "without `context: fork`", "Add that, or remove this."), suggestions },
    ],
  };
}

testRule("no-ineffective-keys", {
  file: AGENT,
  valid: [
    { name: "real keys", code: agent("maxTurns: 3", "permissionMode: plan", "background: true") },
    ...["version", "category", "model_tier", "Mode", "agents", "description_zh", "descriptionEn", "constructor"].map(
      (key) => ({ name: `the team's own ${key}`, code: agent(`${key}: x`) }),
    ),
    { name: "a key without a value", code: agent("temperature:") },
    { name: "an allowed key", code: agent("readonly: true"), options: [{ allow: ["readonly"] }] },
    { name: "a limit on tools is an error elsewhere", code: agent("allowed-tools: Read", "disallowed-tools: Bash") },
    { name: "so is a misplaced guard", code: agent("hook: {PreToolUse: []}") },
    { name: "so is a misspelt name", code: definition("Name: a", "description: d") },
    { name: "keys that skills tolerate", file: SKILL, code: definition("license: MIT", "disallowedTools: Bash") },
    { name: "a fork", file: SKILL, code: definition("context: fork", "agent: Explore", "background: false") },
    { name: "a misspelt `fork` is one fault", file: SKILL, code: definition("context: Fork", "agent: Explore") },
    { name: "a command named as its file", file: ".claude/commands/git/push.md", code: definition("name: git:push") },
    {
      name: "a plugin's skill has hooks",
      file: "kit/skills/a/SKILL.md",
      siblings: PLUGIN,
      code: definition("hooks: {}"),
    },
  ],
  invalid: [
    misspelt("modle", "model"),
    misspelt("Model", "model"),
    misspelt("max_turns", "maxTurns"),
    misspelt("modelOverride", "model"),
    misspelt("reasoning_effort", "effort"),
    misspelt("user-invokable", "user-invocable", SKILL),
    misspelt("allowedTools", "allowed-tools", COMMAND),
    { ...misspelt("Name", "name", PLUGIN_AGENT), siblings: PLUGIN },
    {
      name: "no renaming onto a key that is taken",
      code: agent("model: opus", "«modelOverride»: haiku"),
      errors: [{ messageId: "misspeltTwin", data: { key: "modelOverride", meant: "model" }, suggestions: [] }],
    },
    removable("inventedKey", AGENT, "temperature"),
    removable("inventedKey", SKILL, "max_steps"),
    {
      name: "no removing an anchor that is in use",
      code: agent("«temperature»: &low 0", "other: *low"),
      errors: [{ messageId: "inventedKey", data: { key: "temperature" }, suggestions: [] }],
    },
    removable("otherKind", AGENT, "context", { key: "context", place: "in skills and commands" }),
    removable("otherKind", SKILL, "color", { key: "color", place: "in agents" }),
    removable("otherKind", SKILL, "max_turns", { key: "max_turns", place: "in agents" }),
    removable("otherKind", COMMAND, "paths", { key: "paths", place: "in skills" }),
    removable("deadKey", COMMAND, "name", named("deploy")),
    removable("deadKey", "kit/commands/git/push.md", "name", named("kit:git:push")),
    ...["permissionMode", "hooks", "mcpServers", "initialPrompt"].map((key) =>
      removable(
        "deadKey",
        PLUGIN_AGENT,
        key,
        dead(key, "in a plugin's agent", "Remove it, or move the agent to `.claude/agents`."),
      ),
    ),
    needsFork("agent", ["«agent»: Plan"], ["agent: Plan", "context: fork"], []),
    needsFork(
      "background",
      ["context: inline", "«background»: on"],
      ["context: fork", "background: on"],
      ["context: inline"],
    ),
    {
      name: "a setting at the wrong level",
      code: agent("«cacheTtl»: 1h"),
      errors: [
        {
          messageId: "deadKey",
          data: dead("cacheTtl", "at the top level", "Write it as `cacheTtl` under `experimental`."),
        },
      ],
    },
    {
      name: "a missing space that leaves valid YAML",
      file: SKILL,
      code: definition("«description:Use when»: asked"),
      errors: [{ messageId: "keyWithoutSpace", data: { meant: "description" } }],
    },
    {
      name: "a key under `experimental`",
      code: agent("experimental: {«cache_ttl»: 1h}"),
      errors: [
        {
          messageId: "misspeltKey",
          data: { key: "cache_ttl", meant: "cacheTtl" },
          suggestions: [
            { messageId: "rename", data: { replacement: "cacheTtl" }, output: agent("experimental: {cacheTtl: 1h}") },
          ],
        },
      ],
    },
    {
      name: "a key under `experimental` that is near no real one",
      code: agent("experimental: {«speed»: fast}"),
      errors: [{ messageId: "ignoredInnerKey", data: { name: "experimental", key: "speed", accepted: "`cacheTtl`" } }],
    },
    notRenamed("thinking_budget", "8000", "effort"),
    notRenamed("thinking", "true", "effort"),
    notRenamed("Hooks", "[lint]", "hooks"),
    notRenamed("Hooks", "{Stop: ./check.sh}", "hooks"),
    notRenamed("modle", "gpt-4o", "model"),
    notRenamed("modle", "claude-3-opus-20240229", "model"),
    notRenamed("model1", "opus # the repair pass would fold this in", "model", "notes: a: b"),
    {
      name: "`tools` in a skill",
      file: SKILL,
      code: definition("«tools»: Read"),
      errors: [
        {
          messageId: "deadKey",
          data: toolsIn("skill"),
          suggestions: [{ messageId: "approve", output: definition("allowed-tools: Read") }, removal("tools")],
        },
      ],
    },
    {
      name: "`tools` that would approve all of Bash",
      file: COMMAND,
      code: definition("«tools»: Bash (git *)"),
      errors: [{ messageId: "deadKey", data: toolsIn("command"), suggestions: [removal("tools")] }],
    },
  ],
});
