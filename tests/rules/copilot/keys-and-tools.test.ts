import { testRule } from "../../support/rule-tester.js";
import { accepts, agent, AGENT, block, CLI, inCli, INSTRUCTIONS, PROMPT, removing, reports, VSCODE } from "./cases.js";

const merges = { key: "<<", where: "", result: "nothing is merged", advice: "Write the keys out." };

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
      effort: ["reasoning-effort", "high"],
      modelPolicy: ["model-policy", "required"],
      mcpServers: ["mcp-servers", "{}"],
      "user-invokable": ["user-invocable", "true"],
      handoff: ["handoffs", "[]"],
    }).map(([key, [meant, value]]) =>
      reports(agent(`«${key}»: ${value}`), "misspeltKey", { key, meant }, { replace: meant, as: "rename" }),
    ),
    reports(
      block("«globs»: x"),
      "misspeltKey",
      { key: "globs", meant: "applyTo" },
      { replace: "applyTo", as: "rename", file: INSTRUCTIONS },
    ),
    reports(
      block("«allowed-tools»: x"),
      "misspeltKey",
      { reader: "VS Code", key: "allowed-tools", meant: "tools" },
      { replace: "tools", as: "rename", file: PROMPT },
    ),
    reports(agent("«readonly»: false"), "inventedKey", { key: "readonly" }, removing("readonly", agent())),
    reports(
      agent(CLI, "«handoffs»: []"),
      "deadKey",
      {
        reader: "Copilot CLI",
        key: "handoffs",
        where: "",
        result: "it does nothing",
        advice: "It is only for VS Code. Remove it, or `target`.",
      },
      removing("handoffs", agent(CLI)),
    ),
    reports(
      block("«model»: x"),
      "otherKind",
      { key: "model", place: "in an agent" },
      { file: INSTRUCTIONS, ...removing("model", block()) },
    ),
    reports(agent("«<<»: { name: a }"), "deadKey", merges),
    reports(agent("tools: [read]", "«agents»: [a]"), "noAgentTool", {}),
  ],
});

testRule("no-custom-keys", {
  file: AGENT,
  valid: [accepts(agent("metadata: {}"))],
  invalid: [reports(agent("«version»: 1"), "customKey", { key: "version" })],
});

const LIST_TOOLS = "List what this agent may use in `tools`.";

testRule("no-ineffective-restriction", {
  file: AGENT,
  valid: [
    accepts(agent("agents: [a]")),
    accepts(agent("agents: ['*']", CLI)),
    accepts(agent("tools: [read]", "readonly: true")),
    accepts(agent("disallowedTools: []")),
  ],
  invalid: [
    ...["disallowedTools", "excludedTools", "blockedTools", "readonly", "permissionMode"].map((key) =>
      reports(agent(`«${key}»: plan`), "ignoredLimit", { key, advice: LIST_TOOLS }),
    ),
    ...["Tools", "allowed-tools"].map((key) =>
      reports(
        agent(`«${key}»: [read]`),
        "ignoredAllowList",
        { key, advice: "Use `tools`." },
        { replace: "tools", as: "rename" },
      ),
    ),
    reports(agent("«<<»: { tools: [] }"), "deadKey", merges),
    reports(agent("tools: «{ bash: false }»", VSCODE), "refusedValue", {
      name: "`tools`",
      expected: "a name or a list",
      actual: "an object",
      outcome: "VS Code grants every tool",
      advice: "",
    }),
    reports(agent("tools: [«foo/bash»]", CLI), "hiddenGrant", { name: "foo/bash", tool: "shell", set: "execute" }),
    reports(agent("agents: «a»"), "agentsNotAList", { actual: '"a"' }),
    reports(agent("«agents»: [a]", CLI), "agentsNotRead", { reader: "Copilot CLI" }),
  ],
});

testRule("no-partial-support", {
  file: AGENT,
  valid: [accepts(agent("tools: [foo/bash]"), { file: PROMPT })],
  invalid: [
    inCli(
      agent("tools: [«foo/bash»]"),
      "`foo/bash` ends in the name of a built-in tool, so Copilot CLI also grants its own shell. List `execute` if that is meant, or remove this.",
    ),
  ],
});

const DROPS = "GitHub Copilot drops it";
const noTool = (code, name, outcome, advice, rest) => reports(code, "noSuchTool", { name, outcome, advice }, rest);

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
    accepts(agent("tools: [edit, write, create]")),
  ],
  invalid: [
    noTool(agent("tools: [read, «serach»]"), "serach", DROPS, "Use `search`.", { replace: "search" }),
    noTool(agent("tools: read, «Grep»"), "Grep", "VS Code drops it", "Use `search`.", { replace: "search" }),
    noTool(
      agent("tools: [read, «read/problems»]", CLI),
      "read/problems",
      "Copilot CLI drops it",
      "Only VS Code has it. Remove it, or `target`.",
    ),
    noTool(
      agent("tools: [read, «Bash(git:*)»]"),
      "Bash(git:*)",
      DROPS,
      "A tool cannot be narrowed here: list its set, or remove it.",
    ),
    noTool(agent("tools: [read, «mcp__exa__find»]"), "mcp__exa__find", DROPS, "Use `exa/find`.", {
      replace: "exa/find",
    }),
  ],
});

const NONE = "GitHub Copilot runs this agent with no tool";

testRule("require-usable-tools", {
  file: AGENT,
  valid: [accepts(agent("tools: []")), accepts(agent("tools: Read"))],
  invalid: [
    noTool(agent("tools: «all»"), "all", NONE, "Remove `tools` to grant all."),
    noTool(agent("tools: «read search»"), "read …", NONE, "Use `read` and `search`.", { replace: "read, search" }),
    noTool(agent('tools: [«"read, search"»]'), "…", NONE, "Use `read` and `search`.", {
      replace: ["read, search", '"read", "search"'],
    }),
    noTool(agent("tools: «Read»", VSCODE), "Read", "VS Code runs this agent with no tool", "Use `read`.", {
      replace: "read",
    }),
  ],
});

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
      "deprecated",
      {
        reader: "VS Code",
        old: "runTasks",
        advice: "List those that you need of `execute/runTask`, `execute/createAndRunTask` and `read/getTaskOutput`.",
      },
      { replace: [TASKS.join(", "), TASKS.join("\n  - ")] },
    ),
    reports(
      agent("«infer»: false"),
      "deprecated",
      { old: "infer", advice: "Write `disable-model-invocation: true` for `infer: false`." },
      { output: agent("disable-model-invocation: true") },
    ),
    reports(
      agent("«infer»: true # why"),
      "deprecated",
      { old: "infer", advice: "Remove it." },
      { output: agent("# why") },
    ),
    reports(agent("«infer»: true", "disable-model-invocation: true"), "deprecated", {
      old: "infer",
      advice: "Copilot CLI obeys `disable-model-invocation` and VS Code the old key. Keep only the new one.",
    }),
    reports(
      block("«mode»: ask"),
      "legacyName",
      { reader: "VS Code", old: "mode", current: "agent" },
      { fix: "agent", file: PROMPT },
    ),
    reports(
      block("«mode»: ask", "agent: Plan"),
      "deprecated",
      { reader: "VS Code", old: "mode", advice: "Beside `agent` it does nothing. Remove it." },
      { output: block("agent: Plan"), file: PROMPT },
    ),
  ],
});
