import { agent, AGENT, json, PLUGIN, PLUGIN_AGENT, SETTINGS } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function replace(replacement, output) {
  return [{ messageId: "replace", data: { replacement }, output }];
}

function unknown(tools, suggestions) {
  return { name: tools, code: agent(`tools: «${tools}»`), errors: [{ messageId: "noKnownTool", suggestions }] };
}

function withheld(tools, names, suggestions) {
  return {
    name: tools,
    code: agent(`tools: «${tools}»`),
    errors: [{ messageId: "onlyWithheldTools", data: { names }, suggestions }],
  };
}

testRule("require-usable-tools", {
  file: AGENT,
  valid: [
    ...[
      "Read",
      "Raed, Edit",
      "Raed Edit",
      "*",
      '"*"',
      "[]",
      "",
      "Task",
      "KillShell",
      "Bash(git:*)",
      "mcp__db__query",
      "PowerShell",
      "TodoWrite",
      "CronCreate",
    ].map((tools) => ({ name: `tools: ${tools}`, code: agent(`tools: ${tools}`) })),
    { name: "no list", code: agent() },
    { name: "memory adds tools", code: agent("tools: Raed", "memory: project") },
    { name: "plan mode has its tool", code: agent("tools: ExitPlanMode", "permissionMode: plan") },
    { name: "an initial prompt marks a main agent", code: agent("tools: AskUserQuestion", "initialPrompt: Begin") },
    {
      name: "the settings mark a main agent",
      code: agent("tools: Workflow"),
      siblings: { [SETTINGS]: json({ agent: "reviewer" }) },
    },
    { name: "a newer tool", code: agent("tools: Browse"), options: [{ additionalTools: ["Browse"] }] },
    { name: "a value that the repair corrupts has its own rule", code: agent("notes: a: b", "tools: Raed # only") },
  ],
  invalid: [
    unknown("codebase, edit/editFiles, githubRepo"),
    unknown("all"),
    unknown("BashOutput"),
    unknown("[__proto__, constructor]"),
    unknown("workflow"),
    unknown("Raed", replace("Read", agent("tools: Read"))),
    unknown("search, read, edit", replace("Read", agent("tools: search, Read, edit"))),
    unknown("MultiEdit", replace("Edit", agent("tools: Edit"))),
    unknown("bash(git:*)"),
    unknown("bash(*)", replace("Bash", agent("tools: Bash(*)"))),
    unknown("Shell", replace("Bash", agent("tools: Bash"))),
    { ...unknown("codebase"), name: "a plugin's agent", file: PLUGIN_AGENT, siblings: PLUGIN },
    {
      name: "memory that the settings switch off adds nothing",
      code: agent("tools: «codebase»", "memory: project"),
      siblings: { [SETTINGS]: json({ autoMemoryEnabled: false }) },
      errors: [{ messageId: "noKnownTool" }],
    },
    withheld("Workflow, Workflow", "`Workflow`"),
    withheld("EnterPlanMode, ExitPlanMode", "`EnterPlanMode` or `ExitPlanMode`"),
    withheld("AskUserQuestion, grep", "`AskUserQuestion`", replace("Grep", agent("tools: AskUserQuestion, Grep"))),
  ],
});
