import {
  AGENT,
  agent,
  COMMAND,
  definition,
  json,
  PLUGIN,
  PLUGIN_AGENT,
  SETTINGS,
  SKILL,
} from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, replace, works } from "./short-cases.js";

const PLUGIN_SKILL = "kit/skills/release/SKILL.md";
const skill = (...lines) => definition("description: Cuts a release", ...lines);
const beside = (siblings, file) => ({ siblings, ...(file && { file }) });
const under = (settings) => beside({ [SETTINGS]: json(settings) });
const inPlugin = (file, siblings) => beside({ ...PLUGIN, ...siblings }, file);
const withServer = (file) => inPlugin(file, { "kit/.mcp.json": json({ db: { command: "db" } }) });
const remove = (line) => ["remove", `${line}\n`, "", { key: line.split(":")[0] }];
const on = (event, command = "exit 2", matcher = '""') =>
  `  ${event}:\n    - matcher: ${matcher}\n      hooks:\n        - type: command\n          command: ${command}`;
const [FORK, USER_ONLY, CLAUDE_ONLY] = ["context: fork", "disable-model-invocation: true", "user-invocable: false"];

const startAt = (start, from) => [
  "startPath",
  from,
  JSON.stringify(`sh "\${CLAUDE_PLUGIN_ROOT}"${start}/g.sh`),
  { start: '"${CLAUDE_PLUGIN_ROOT}"' },
];

testRule("no-dead-hooks", {
  file: SKILL,
  valid: [
    works(skill("hooks:", on("Stop"))),
    works(skill(FORK, "hooks: {}")),
    works(skill("hooks:", on("SessionStart", "date", "compact"))),
    works(agent("hooks:", on("SessionStart", "date")), { file: AGENT }),
    works(skill("hooks:", on("Stop", "sh g.sh")), beside({ "g.sh": "", ".claude/skills/release/g.sh": "" })),
  ],
  invalid: [
    fails(skill(FORK, "«hooks»:", on("Stop")), "hooksInFork", { kind: "skill" }),
    fails(skill(FORK, "«hooks»:", on("SessionStart")), "hooksInFork", { kind: "command" }, undefined, {
      file: COMMAND,
    }),
    ...['""', "startup|resume"].map((matcher) =>
      fails(skill("hooks:", on("«SessionStart»", "date", matcher)), "startInSkill", { kind: "skill" }),
    ),
    fails(
      skill("hooks:", on("Stop", "'sh «./g.sh»'")),
      "scriptInSkill",
      { start: "${CLAUDE_PLUGIN_ROOT}" },
      startAt("", "'sh ./g.sh'"),
      beside({ ".claude/skills/release/g.sh": "" }),
    ),
  ],
});

testRule("no-dead-guards", {
  file: SKILL,
  valid: [works(skill("hooks:", on("PreToolUse"))), works(skill(FORK, "hooks:", on("Stop")))],
  invalid: [
    fails(skill(FORK, "«hooks»:", on("Stop"), on("PreToolUse")), "guardInFork", { kind: "skill" }),
    fails(
      skill("hooks:", on("PreToolUse", "'sh «g.sh»'")),
      "scriptInSkill",
      { start: "${CLAUDE_PLUGIN_ROOT}/skills/release" },
      startAt("/skills/release", "'sh g.sh'"),
      inPlugin(PLUGIN_SKILL, { "kit/skills/release/g.sh": "" }),
    ),
  ],
});

const isolated = agent("isolation: worktree");

testRule("no-ineffective-restriction", {
  file: AGENT,
  valid: [
    works(agent("memory: project")),
    works(agent("tools: Read, Edit", "memory: project")),
    works(agent("tools: Read", "disallowedTools: Write, Edit", "memory: project")),
    works(agent("tools: Read", "memory: user"), under({ autoMemoryEnabled: false })),
    works(agent("disallowedTools: mcp__db, mcp__plugin_kit_db, mcp__other"), withServer(PLUGIN_AGENT)),
    works(skill(FORK, "agent: reviewer"), beside({ [AGENT]: agent() }, SKILL)),
  ],
  invalid: [
    fails(agent("tools: Read", "«memory»: project"), "memoryWrites", { names: "`Write` and `Edit`" }),
    fails(
      agent("tools: Read", "disallowedTools: Write", "«memory»: user"),
      "memoryWrites",
      { names: "`Edit`" },
      undefined,
      inPlugin(PLUGIN_AGENT),
    ),
    fails(
      skill(FORK, "agent: «reviewer»"),
      "forkNotIsolated",
      { name: "reviewer" },
      undefined,
      beside({ [AGENT]: isolated }, SKILL),
    ),
    fails(
      skill(FORK, "agent: «kit:reviewer»"),
      "forkNotIsolated",
      { name: "kit:reviewer" },
      undefined,
      inPlugin(PLUGIN_SKILL, { [PLUGIN_AGENT]: isolated }),
    ),
    fails(
      agent("disallowedTools: «mcp__db»"),
      "shortServerDenial",
      { name: "mcp__db", meant: "mcp__plugin_kit_db" },
      replace("mcp__db", "mcp__plugin_kit_db"),
      withServer(PLUGIN_AGENT),
    ),
    fails(
      skill("disallowedTools: «write»"),
      "wrongCaseDenial",
      { name: "write", meant: "Write" },
      replace("write", "Write"),
      { file: SKILL },
    ),
  ],
});

testRule("no-ineffective-tools", {
  file: AGENT,
  valid: [
    works(agent("tools: Read, TaskCreate, mcp__db__*", "background: false", "disallowedTools: mcp__db__dr*")),
    works(skill("allowed-tools: Bash(C:/bin/db *), mcp__db__qu*"), { file: SKILL }),
    works(agent("tools: mcp__db__query, mcp__plugin_kit_db__*"), withServer(PLUGIN_AGENT)),
  ],
  invalid: [
    fails(agent("tools: Read, «mcp__db__qu*»"), "toolGlob"),
    ...[
      ["R:run:*", "R run:*"],
      ["git add: *", "git add *"],
    ].map(([written, meant]) =>
      fails(
        skill(`allowed-tools: "«Bash(${written})»"`),
        "deadAllowRule",
        {
          problem: "A colon is plain text anywhere but in a final `:*`",
          result: "approves nothing",
          advice: "Write a space in its place.",
        },
        ["mendRule", written, meant],
        { file: SKILL },
      ),
    ),
    fails(agent("tools: Read, «TaskCreate»", "background: true"), "foregroundTool", { name: "TaskCreate" }),
    ...[
      ["tools", PLUGIN_AGENT],
      ["allowed-tools", PLUGIN_SKILL],
    ].map(([key, file]) =>
      fails(
        agent(`${key}: Read, «mcp__db__query»`),
        "shortServerName",
        { name: "mcp__db__query", meant: "mcp__plugin_kit_db__query" },
        replace("mcp__db__query", "mcp__plugin_kit_db__query"),
        withServer(file),
      ),
    ),
  ],
});

testRule("require-usable-tools", {
  file: AGENT,
  valid: [works(agent("tools: TaskList")), works(agent("tools: TaskList, Read", "background: true"))],
  invalid: [fails(agent("tools: «TaskList»", 'background: "true"'), "onlyForegroundTools", { names: "`TaskList`" })],
});

const OTHER_SKILL = ".claude/skills/ship/SKILL.md";

testRule("no-overridden-setting", {
  file: SKILL,
  valid: [
    works(skill("name: ship"), beside({ [OTHER_SKILL]: skill("name: other") })),
    works(skill("name: release"), beside({ [OTHER_SKILL]: skill("name: release") })),
  ],
  invalid: [
    fails(
      skill("name: «ship»"),
      "nameTaken",
      { name: "ship", rival: `\`${OTHER_SKILL}\``, outcome: "Claude Code runs only one of the two by that name" },
      undefined,
      beside({ [OTHER_SKILL]: skill() }),
    ),
  ],
});

testRule("no-ineffective-keys", {
  file: SKILL,
  valid: [
    works(skill(CLAUDE_ONLY, "model: inherit")),
    works(skill(CLAUDE_ONLY, FORK, "model: haiku")),
    works(skill(CLAUDE_ONLY, USER_ONLY, "model: haiku"), { file: COMMAND }),
    works(skill(CLAUDE_ONLY, USER_ONLY), beside({ [COMMAND]: `Read \`${SKILL}\`.` })),
  ],
  invalid: [
    fails(
      skill(CLAUDE_ONLY, "«model»: haiku"),
      "deadKey",
      {
        key: "model",
        where: " in a skill that only Claude can invoke",
        result: "it does nothing",
        advice: "Add `context: fork`, or remove `model`.",
      },
      remove("model: haiku"),
    ),
    fails(`${skill("«user-invocable»: no", USER_ONLY)}This is ${SKILL}.`, "nobodyInvokes"),
  ],
});

testRule("no-ineffective-preload", {
  file: AGENT,
  valid: [works(agent("skills: [release]"), inPlugin(PLUGIN_AGENT, { [PLUGIN_SKILL]: skill("paths: src/**") }))],
  invalid: [
    ...[SKILL, ".claude/skills/release/", "/release"].map((name) =>
      fails(
        agent(`skills: [«${name}»]`),
        "preloadByPath",
        { name },
        replace(name, "release"),
        beside({ [SKILL]: skill() }),
      ),
    ),
    fails(agent("skills: [«docs/style.md»]"), "preloadByPath", { name: "docs/style.md" }),
    fails(
      agent("skills: [«release»]"),
      "preloadScoped",
      { name: "release" },
      undefined,
      beside({ [SKILL]: skill("paths: src/**") }),
    ),
  ],
});

testRule("no-ineffective-scope", {
  file: SKILL,
  valid: [works(skill('paths: "src/**/*.{ts,tsx}, /lib/"')), works(skill("paths: []", USER_ONLY))],
  invalid: [
    fails(
      skill('paths: "«./src/**»"'),
      "deadPattern",
      { reason: "no path that it is compared with starts with `./`", advice: "Write `src/**`." },
      replace("./src/**", "src/**"),
    ),
    fails(skill("«paths»: db/**", USER_ONLY), "pathsHideSkill", {}, remove("paths: db/**")),
    fails(skill("«paths»: ./db/**"), "pathsInPlugin", {}, remove("paths: ./db/**"), inPlugin(PLUGIN_SKILL)),
  ],
});

const acceptsEdits = under({ permissions: { defaultMode: "acceptEdits" } });
const asMain = under({ agent: "reviewer" });

testRule("no-overridden-setting", {
  file: AGENT,
  valid: [
    works(agent("permissionMode: acceptEdits"), acceptsEdits),
    works(agent("permissionMode: plan"), under({ permissions: { defaultMode: "default" } })),
    works(agent("maxTurns: 3"), under({ agent: "lead" })),
    works(agent("maxTurns: 0", "skills: []"), asMain),
  ],
  invalid: [
    fails(
      agent("«permissionMode»: plan"),
      "overridden",
      {
        what: "`permissionMode`",
        by: "`permissions.defaultMode` in `.claude/settings.json`",
        result: "this agent runs in its caller's `acceptEdits`, and edits files without asking",
      },
      undefined,
      acceptsEdits,
    ),
    ...[
      ["skills", "[style]", "no skill is preloaded"],
      ["isolation", "worktree", "it works in the main checkout"],
      ["maxTurns", "3", "its turns are not limited"],
    ].map(([key, value, loss]) =>
      fails(
        agent(`«${key}»: ${value}`),
        "overridden",
        {
          what: `\`${key}\``,
          by: "`agent` in `.claude/settings.json`",
          result: `this agent runs as the main session, where ${loss}`,
        },
        undefined,
        asMain,
      ),
    ),
  ],
});

const DEPLOY_SKILL = ".claude/skills/deploy/SKILL.md";

testRule("no-duplicate-agent-names", {
  file: COMMAND,
  valid: [
    works(skill(), beside({ [DEPLOY_SKILL]: skill("paths: src/**") })),
    works(skill("name: deploy"), beside({ [COMMAND]: skill() }, DEPLOY_SKILL)),
    works(skill("name: release"), inPlugin(PLUGIN_SKILL, { "kit/commands/release.md": skill(USER_ONLY) })),
  ],
  invalid: [
    fails(
      "---\ndescription: d\n«---»\n",
      "nameTaken",
      { name: "deploy", rival: `The skill \`${DEPLOY_SKILL}\``, outcome: "Claude Code uses only that one" },
      undefined,
      beside({ [DEPLOY_SKILL]: skill() }),
    ),
    fails(
      skill("name: «release»"),
      "nameTaken",
      { name: "release", rival: "The command `commands/release.md`", outcome: "Claude Code uses only that one" },
      undefined,
      inPlugin(PLUGIN_SKILL, { "kit/commands/release.md": skill() }),
    ),
  ],
});

testRule("valid-frontmatter-values", {
  file: AGENT,
  valid: [works(agent("permissionMode: bypassPermissions"), asMain)],
  invalid: [fails(agent("permissionMode: «bypassPermissions»"), "bypassInSubagent")],
});

const notIndented = { problem: "does not have its settings indented under the server's name" };

testRule("valid-mcp-servers", {
  file: AGENT,
  valid: [
    works(agent("mcpServers:", "  - github", "  - db:", "      command: ${CLAUDE_PROJECT_DIR}/db")),
    works(agent("mcpServers:", "  - name: db"), inPlugin(PLUGIN_AGENT)),
  ],
  invalid: [
    fails(agent("mcpServers:", "  - «name»: db", "    command: db"), "malformedServerItem", notIndented),
    fails(agent("mcpServers:", "  - «db»:", "    command: db"), "malformedServerItem", notIndented),
    fails(agent("mcpServers:", "  - «a»: { command: a }", "    b: { command: b }"), "malformedServerItem", {
      problem: "holds several servers",
    }),
    fails(agent("mcpServers:", "  - db: { command: node, args: «db.js» }"), "refusedValue", {
      name: "`db.args`",
      actual: "this string",
      advice: "",
      expected: "a list",
      outcome: "Claude Code drops this server",
    }),
  ],
});

const letters = (length) => "a".repeat(length);

testRule("no-lost-text", {
  file: SKILL,
  valid: [
    { name: "a description that just fits", code: definition(`description: ${letters(1536)}`) },
    { name: "one that is not listed", code: definition(`description: ${letters(1600)}`, USER_ONLY) },
    {
      name: "a raised limit",
      code: definition(`description: ${letters(1600)}`),
      ...under({ skillListingMaxDescChars: 2000 }),
    },
  ],
  invalid: [
    fails(definition(`«description»: ${letters(1537)}`), "cutFromListing", { limit: 1536, excess: 1 }, undefined, {
      name: "a long description",
    }),
    fails(
      definition(`description: ${letters(1000)}`, `«when_to_use»: ${letters(540)}`),
      "cutFromListing",
      { limit: 1536, excess: 7 },
      undefined,
      { name: "too long together" },
    ),
  ],
});
