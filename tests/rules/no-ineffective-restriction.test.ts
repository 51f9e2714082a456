import { agent, AGENT, definition, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function replace(replacement, output) {
  return [{ messageId: "replace", data: { replacement }, output }];
}

function rename(replacement, output) {
  return [{ messageId: "rename", data: { replacement }, output }];
}

const WHOLE_TOOLS = "List whole tools in `tools` or `disallowedTools`.";

function ignoredAllowList(key) {
  return {
    name: key,
    code: agent(`«${key}»: Read`),
    errors: [
      {
        messageId: "ignoredAllowList",
        data: { key, advice: "Use `tools`." },
        suggestions: rename("tools", agent("tools: Read")),
      },
    ],
  };
}

testRule("no-ineffective-restriction", {
  file: AGENT,
  valid: [
    { name: "a parenthesis after a comma is no specifier", code: agent("tools: Bash, (git *)") },
    { name: "lists that work", code: agent("tools: Read, Bash", "disallowedTools: [Write, mcp__*]") },
    { name: "a main agent's list of types", code: agent("tools: Agent(worker, tester), Task(planner)") },
    { name: "a specifier that limits nothing and says so", code: agent("tools: Bash(*)") },
    { name: "the whole tool is granted besides", code: agent("tools: Bash, Bash(git:*)") },
    { name: "every tool is granted besides", code: agent('tools: ["*", Bash(git:*)]') },
    { name: "the whole tool is denied besides", code: agent("tools: Read, Bash(git:*)", "disallowedTools: Bash") },
    { name: "empty keys limit nothing", code: agent("allowed-tools:", "disallowedTools:") },
    { name: "an unknown name is a warning elsewhere", code: agent("disallowedTools: Wirte") },
    {
      name: "a skill's own keys",
      file: SKILL,
      code: definition("allowed-tools: Bash(git:*)", "disallowed-tools: Write"),
    },
  ],
  invalid: [
    {
      name: "a guess at the deny key",
      code: agent("«deniedTools»: Bash"),
      errors: [
        {
          messageId: "ignoredLimit",
          data: { key: "deniedTools", advice: "Use `disallowedTools`." },
          suggestions: [
            { messageId: "rename", data: { replacement: "disallowedTools" }, output: agent("disallowedTools: Bash") },
          ],
        },
      ],
    },
    ignoredAllowList("allowed-tools"),
    ignoredAllowList("allowedTools"),
    ignoredAllowList("Tools"),
    {
      name: "no rename over an existing `tools`",
      code: agent("tools: Read, Bash", "«allowed-tools»: Read"),
      errors: [
        { messageId: "ignoredLimit", data: { key: "allowed-tools", advice: "Set this in the existing `tools`." } },
      ],
    },
    {
      name: "a skill's deny key in an agent",
      code: agent("«disallowed-tools»: Write"),
      errors: [
        {
          messageId: "ignoredLimit",
          data: { key: "disallowed-tools", advice: "Use `disallowedTools`." },
          suggestions: rename("disallowedTools", agent("disallowedTools: Write")),
        },
      ],
    },
    {
      name: "a misspelt deny key in a skill",
      file: SKILL,
      code: definition("«disallowed_tools»: Write"),
      errors: [
        {
          messageId: "ignoredLimit",
          data: { key: "disallowed_tools", advice: "Use `disallowed-tools`." },
          suggestions: rename("disallowed-tools", definition("disallowed-tools: Write")),
        },
      ],
    },
    {
      name: "a mapping for a list",
      code: agent("disallowedTools: «{ Write: true }»"),
      errors: [{ messageId: "denialNotAList", data: { key: "disallowedTools", actual: "an object" } }],
    },
    {
      name: "a mapping for a name",
      code: agent("disallowedTools:", "  - Edit", "  - «Write: true»"),
      errors: [{ messageId: "denialNotAName", data: { key: "disallowedTools", actual: "an object" } }],
    },
    {
      name: "specifiers, with spaces, commas and parentheses inside",
      code: agent("tools: «Read(src/**)» «Bash(echo $(date), x)», Grep"),
      errors: [
        { messageId: "ignoredSpecifier", data: { name: "Read" } },
        { messageId: "ignoredSpecifier", data: { name: "Bash" } },
      ],
    },
    {
      name: "wrong case, after an emoji, with CRLF and a BOM",
      code: `\uFEFF${agent('disallowedTools: "🔧, «write»"').replaceAll("\n", "\r\n")}`,
      errors: [
        {
          messageId: "wrongCaseDenial",
          data: { name: "write", meant: "Write" },
          suggestions: replace("Write", `\uFEFF${agent('disallowedTools: "🔧, Write"').replaceAll("\n", "\r\n")}`),
        },
      ],
    },
    {
      name: "wrong case in a skill",
      file: SKILL,
      code: definition("disallowed-tools: «MCP__db__drop»"),
      errors: [
        {
          messageId: "wrongCaseDenial",
          data: { name: "MCP__db__drop", meant: "mcp__db__drop" },
          suggestions: replace("mcp__db__drop", definition("disallowed-tools: mcp__db__drop")),
        },
      ],
    },
    {
      name: "a deny key whose specifier would take away all of Bash",
      code: agent("«disallowed-tools»: Bash(rm *)"),
      errors: [
        {
          messageId: "ignoredLimit",
          data: { key: "disallowed-tools", advice: WHOLE_TOOLS },
          suggestions: [],
        },
      ],
    },
    ...[
      ["codebase", "Use `tools`."],
      ["{ Read: true }", WHOLE_TOOLS],
    ].map(([value, advice]) => ({
      name: `${value} would leave the agent no tool`,
      code: agent(`«allowed-tools»: ${value}`),
      errors: [{ messageId: "ignoredAllowList", data: { key: "allowed-tools", advice }, suggestions: [] }],
    })),
    ...[["disallowedTools: «bash(rm *)»"], ["tools: Bash", "disallowedTools: «bash»"]].map((lines) => ({
      name: `${lines.join(" / ")} would take away too much`,
      code: agent(...lines),
      errors: [{ messageId: "wrongCaseDenial", data: { name: "bash", meant: "Bash" }, suggestions: [] }],
    })),
    ...["Read, «Bash (git log *)»", "[Read, «Bash (git log *)»]", '«"Re\\x61d, Bash (git log *)"»'].map((tools) => ({
      name: `a space before a specifier in ${tools}`,
      code: agent(`tools: ${tools}`),
      errors: [{ messageId: "ignoredSpecifier", data: { name: "Bash" } }],
    })),
    {
      name: "a space before a skill's specifier",
      file: SKILL,
      code: definition("allowed-tools: Read «Bash (git log *)»"),
      errors: [
        {
          messageId: "detachedApproval",
          data: { name: "Bash" },
          suggestions: replace("Bash(git log *)", definition("allowed-tools: Read Bash(git log *)")),
        },
      ],
    },
  ],
});
