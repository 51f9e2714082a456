import { testRule } from "../../support/rule-tester.js";
import { accepts, agent, AGENT, block, CLI, INSTRUCTIONS, PROMPT, removing, reports, VSCODE } from "./cases.js";

testRule("no-ineffective-keys", {
  file: AGENT,
  valid: [
    accepts(agent("version: 1", "mode: primary", "description_zh: d", "argument-hint: x", "skills: []")),
    accepts(agent("metadata: {}", VSCODE)),
    accepts(agent("tools: [read]", "agents: []")),
    accepts(agent("effort: high"), { options: [{ allow: ["effort"] }] }),
  ],
  invalid: [
    ...Object.entries({
      effort: "reasoning-effort",
      modelPolicy: "model-policy",
      mcpServers: "mcp-servers",
      "user-invokable": "user-invocable",
      handoff: "handoffs",
    }).map(([key, meant]) => reports(agent(`«${key}»: x`), "misspeltKey", { key, meant }, { replace: meant })),
    reports(
      block("«globs»: x"),
      "misspeltKey",
      { key: "globs", meant: "applyTo" },
      { replace: "applyTo", file: INSTRUCTIONS },
    ),
    reports(
      block("«allowed-tools»: x"),
      "misspeltKey",
      { key: "allowed-tools", meant: "tools" },
      { replace: "tools", file: PROMPT },
    ),
    reports(agent("«readonly»: false"), "inventedKey", { key: "readonly" }, removing("readonly", agent())),
    reports(
      agent(CLI, "«handoffs»: []"),
      "ineffectiveKey",
      ["`handoffs` is only for VS Code", "the Copilot CLI ignores it", "Remove it, or `target`."],
      removing("handoffs", agent(CLI)),
    ),
    reports(
      block("«model»: x"),
      "ineffectiveKey",
      ["`model` belongs in another kind of file", "GitHub Copilot ignores it", "Remove it."],
      { file: INSTRUCTIONS },
    ),
    reports(agent("«<<»: { name: a }"), "ineffectiveKey", [
      "`<<` merges nothing here",
      "GitHub Copilot ignores it",
      "Write the keys out.",
    ]),
    reports(agent("tools: [read]", "«agents»: [a]"), "ineffectiveKey", [
      "`tools` does not list `agent`",
      "GitHub Copilot lets this agent call none of its `agents`",
      "Add that tool, or remove this key.",
    ]),
  ],
});

testRule("no-custom-keys", {
  file: AGENT,
  valid: [accepts(agent("metadata: {}"))],
  invalid: [reports(agent("«version»: 1"), "customKey", { key: "version" })],
});

const ignored = (key) => [
  `GitHub Copilot ignores \`${key}\``,
  "no tool is taken away",
  "List what this agent may use in `tools`.",
];
const shell = [
  "`foo/bash` ends in the name of a built-in tool",
  "the Copilot CLI also grants its own shell",
  "List `execute` if that is meant, or remove this.",
];

testRule("no-ineffective-restriction", {
  file: AGENT,
  valid: [
    accepts(agent("agents: [a]")),
    accepts(agent("agents: ['*']", CLI)),
    accepts(agent("tools: [read]", "readonly: true")),
    accepts(agent("disallowedTools: []")),
  ],
  invalid: [
    ...["disallowedTools", "excludedTools", "readonly", "permissionMode"].map((key) =>
      reports(agent(`«${key}»: plan`), "ineffectiveRestriction", ignored(key)),
    ),
    ...["Tools", "allowed-tools"].map((key) =>
      reports(agent(`«${key}»: [read]`), "ineffectiveRestriction", ignored(key), { replace: "tools" }),
    ),
    reports(agent("«<<»: { tools: [] }"), "ineffectiveRestriction", ignored("<<")),
    reports(agent("tools: «{ bash: false }»", VSCODE), "ineffectiveRestriction", [
      "`tools` is an object",
      "VS Code grants every tool",
      "Make it a name or a list.",
    ]),
    reports(agent("tools: [«foo/bash»]", CLI), "ineffectiveRestriction", shell),
    reports(agent("agents: «a»"), "ineffectiveRestriction", [
      '`agents` is "a"',
      "GitHub Copilot lets this agent call any other",
      "Write a list of names.",
    ]),
    reports(agent("«agents»: [a]", CLI), "ineffectiveRestriction", [
      "`agents` is only for VS Code",
      "the Copilot CLI lets this agent call any other",
      "To prevent that, list `tools` without `agent`.",
    ]),
  ],
});

const DROPS = "GitHub Copilot drops it";

testRule("no-ineffective-tools", {
  file: AGENT,
  valid: [
    accepts(
      agent(
        "tools: [read/problems, execute/runInTerminal, github/*, github/search, runTests, Microsoft Docs, news, '*']",
      ),
    ),
    accepts(agent("tools: Read, Grep, web/fetch", CLI)),
    accepts(agent("tools: [read, serach]"), { options: [{ additionalTools: ["serach"] }] }),
  ],
  invalid: [
    reports(
      agent("tools: [read, «serach»]"),
      "ineffectiveTool",
      ["There is no tool `serach`", DROPS, "Use `search`."],
      { replace: "search" },
    ),
    reports(
      agent("tools: read, «Grep»"),
      "ineffectiveTool",
      ["Only the Copilot CLI knows `Grep`", "VS Code drops it", "Use `search`."],
      { replace: "search" },
    ),
    reports(agent("tools: [read, «read/problems»]", CLI), "ineffectiveTool", [
      "Only VS Code knows `read/problems`",
      "the Copilot CLI drops it",
      "Remove it, or `target`.",
    ]),
    reports(agent("tools: [read, «Bash(git:*)»]"), "ineffectiveTool", [
      "There is no tool `Bash(git:*)`",
      DROPS,
      "A tool cannot be narrowed here: list its set, or remove it.",
    ]),
    reports(
      agent("tools: [read, «mcp__exa__find»]"),
      "ineffectiveTool",
      ["There is no tool `mcp__exa__find`", DROPS, "Use `exa/find`."],
      { replace: "exa/find" },
    ),
    reports(agent("tools: [«foo/bash»]"), "ineffectiveTool", shell),
  ],
});

const NONE = "GitHub Copilot runs this agent with no tool";

testRule("require-usable-tools", {
  file: AGENT,
  valid: [accepts(agent("tools: []")), accepts(agent("tools: Read"))],
  invalid: [
    reports(agent("tools: «all»"), "refusedTool", ["There is no tool `all`", NONE, "Remove `tools` to grant all."]),
    reports(
      agent("tools: «read search»"),
      "refusedTool",
      ["There is no tool `read search`", NONE, "List `read` and `search` separately."],
      { replace: "read, search" },
    ),
    reports(
      agent('tools: [«"read, search"»]'),
      "refusedTool",
      ["There is no tool `read, search`", NONE, "List `read` and `search` separately."],
      { replace: ["read, search", '"read", "search"'] },
    ),
    reports(
      agent("tools: «Read»", VSCODE),
      "refusedTool",
      ["Only the Copilot CLI knows `Read`", "VS Code runs this agent with no tool", "Use `read`."],
      { replace: "read" },
    ),
  ],
});

const INFER = "`disable-model-invocation` has replaced `infer`";
const TASKS = ["execute/runTask", "execute/createAndRunTask", "read/getTaskOutput"];

testRule("no-legacy-syntax", {
  file: AGENT,
  valid: [accepts(agent("mode: agent", "tools: [search/codebase, todo]")), accepts(agent("tools: [runCommands]", CLI))],
  invalid: [
    ...Object.entries({
      codebase: "search/codebase",
      "search/readFile": "read/readFile",
      todos: "todo",
      shell: "execute",
    }).map(([old, current]) =>
      reports(agent(`tools: [«'${old}'»]`), "legacyName", { old, current }, { fix: `'${current}'` }),
    ),
    reports(
      agent('tools: "read, «fetch»"'),
      "legacyName",
      { old: "fetch", current: "web/fetch" },
      { fix: "web/fetch" },
    ),
    reports(
      agent("tools:", "  - «runTasks»"),
      "legacyShape",
      [
        "VS Code has split `runTasks` into several tools",
        "the name is deprecated",
        "List those that you need of `execute/runTask`, `execute/createAndRunTask` and `read/getTaskOutput`.",
      ],
      { replace: [TASKS.join(", "), TASKS.join("\n  - ")] },
    ),
    reports(
      agent("«infer»: false"),
      "legacyShape",
      [INFER, "this key is deprecated", "Write `disable-model-invocation: true` for `infer: false`."],
      { output: agent("disable-model-invocation: true") },
    ),
    reports(agent("«infer»: true # why"), "legacyShape", [INFER, "this key is deprecated", "Remove it."], {
      output: agent("# why"),
    }),
    reports(agent("«infer»: true", "disable-model-invocation: true"), "legacyShape", [
      INFER,
      "the Copilot CLI obeys the new key and VS Code the old one",
      "Keep only the new key.",
    ]),
    reports(block("«mode»: ask"), "legacyName", { old: "mode", current: "agent" }, { fix: "agent", file: PROMPT }),
    reports(
      block("«mode»: ask", "agent: Plan"),
      "legacyShape",
      ["`agent` has replaced `mode`", "this key does nothing", "Remove it."],
      { output: block("agent: Plan"), file: PROMPT },
    ),
  ],
});
