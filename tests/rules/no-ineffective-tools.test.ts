import { agent, AGENT, definition, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function replace(replacement, output) {
  return [{ messageId: "replace", data: { replacement }, output }];
}

const DROPS = "Claude Code drops the name";
const KEEPS = "Claude Code takes nothing away";

/** One wrong name after `Read`. */
function dropped(name, meant) {
  return {
    name,
    code: agent(`tools: Read, «${name}»`),
    errors: [
      {
        messageId: "noSuchTool",
        data: { name, outcome: DROPS, advice: meant ? `Use \`${meant}\`.` : "Remove it." },
        suggestions: meant && replace(meant, agent(`tools: Read, ${meant}`)),
      },
    ],
  };
}

function finding(lines, messageId, data) {
  return { name: lines.join(" / "), code: agent(...lines), errors: [{ messageId, data }] };
}

const EDTI = { messageId: "noSuchTool", data: { name: "Edti", outcome: DROPS, advice: "Use `Edit`." } };

testRule("no-ineffective-tools", {
  file: AGENT,
  valid: [
    ...[
      "Read Edit,Grep",
      "[Read, Edit]",
      "[]",
      "*",
      "Task, KillBash",
      "ClaudeDesign, OfferChromeSetup, Projects, propose_skills, ReadNotifications, SetGoal, ShowOnboardingRolePicker",
      "ReadMcpResourceDir, ProposeGoal",
      "TodoWrite, TaskCreate, LSP, PowerShell",
      "mcp__db, mcp__db__*, mcp__db__query",
      "Agent(worker, tester), AskUserQuestion",
    ].map((tools) => ({ name: tools, code: agent(`tools: ${tools}`) })),
    { name: "plan mode has its tool", code: agent("tools: Read, ExitPlanMode", "permissionMode: plan") },
    { name: "a deny list takes globs", code: agent("disallowedTools: mcp__*, Bash(*)") },
    { name: "a newer tool", code: agent("tools: Read, Browse"), options: [{ additionalTools: ["Browse"] }] },
    { name: "a list of which nothing resolves has its own rule", code: agent("tools: Raed, Edti") },
    { name: "wrong case in a deny list has its own rule", code: agent("disallowedTools: write") },
    { name: "a lone specifier has its own rule", code: agent("tools: Bash(git:*)") },
    {
      name: "a skill's rules",
      file: SKILL,
      code: definition(
        "allowed-tools: Bash(echo $(date) now) Edit(docs/**) Write(*) AskUserQuestion",
        "disallowed-tools: Bash(rm *)",
      ),
    },
  ],
  invalid: [
    {
      name: "a slip in the deny list leaves the tool",
      code: agent("disallowedTools: «Wirte»"),
      errors: [
        {
          messageId: "noSuchTool",
          data: { name: "Wirte", outcome: KEEPS, advice: "Use `Write`." },
          suggestions: [
            { messageId: "replace", data: { replacement: "Write" }, output: agent("disallowedTools: Write") },
          ],
        },
      ],
    },
    ...["mcp__*", "mcp__gh", "mcp__gh__*"].map((denied) => ({
      name: `${denied} covers a listed tool`,
      code: agent("tools: Read, «mcp__gh__search»", `disallowedTools: ${denied}`),
      errors: [{ messageId: "inBothLists", data: { name: "mcp__gh__search" } }],
    })),
    dropped("Edti", "Edit"),
    dropped("web_search", "WebSearch"),
    dropped("codebase"),
    dropped("__proto__"),
    dropped("bash", "Bash"),
    dropped("LS", "Glob"),
    dropped("BashOutput"),
    { ...dropped("NotebookRead"), name: "the successor is listed already" },
    {
      name: "a block scalar whose header names the word",
      code: agent("tools: > # Edti", "  Read", "  «Edti»"),
      errors: [{ ...EDTI, suggestions: replace("Edit", agent("tools: > # Edti", "  Read", "  Edit")) }],
    },
    {
      name: "an alias is not edited, nor reported twice",
      code: agent("mine: &Edti Edti", "tools: [Read, «*Edti», *Edti]"),
      errors: [EDTI],
    },
    { name: "an escape is not edited", code: agent('tools: «"Read, Edt\\x69"»'), errors: [EDTI] },
    finding(["tools: Read, «mcp__*»"], "serverGlob"),
    finding(["tools: Read, «mcp__db*__query»"], "serverGlob"),
    finding(["tools: Read, «AskUserQuestion»"], "withheldTool", { name: "AskUserQuestion", unless: "" }),
    finding(["tools: Read, «ExitPlanMode»"], "withheldTool", {
      name: "ExitPlanMode",
      unless: " without `permissionMode: plan`",
    }),
    finding(["tools: Read, «Workflow»", "disallowedTools: Workflow"], "withheldTool", { name: "Workflow", unless: "" }),
    finding(["tools: Read, «Task»", "disallowedTools: Agent"], "inBothLists", { name: "Agent" }),
    finding(["tools: Read, «Bash»", "disallowedTools: Bash(*)"], "inBothLists", { name: "Bash" }),
    finding(["tools: Bash, «Bash(git:*)»"], "redundantSpecifier", { name: "Bash" }),
    finding(["tools: Read, Bash", "disallowedTools: «Bash(rm:*)»"], "deniesWholeTool", { name: "Bash" }),
    finding(["disallowedTools: «Agent(Explore)»"], "deniesWholeTool", { name: "Agent" }),
    finding(["«tools»:"], "noTools", { actual: "an empty value" }),
    finding(["tools: «{ Read: true }»"], "noTools", { actual: "an object" }),
    finding(["tools:", "  - Read", "  - «Bash(git: log)»"], "toolNotAName", { actual: "an object" }),
    finding(["tools:", "  - «Read: true»"], "toolNotAName", { actual: "an object" }),
    {
      name: "a skill's approvals",
      file: SKILL,
      code: definition("allowed-tools: «bash(git *)», «Write(docs/**)», «mcp__*»"),
      errors: [
        {
          messageId: "noSuchTool",
          data: { name: "bash", outcome: DROPS, advice: "Use `Bash`." },
          suggestions: replace("Bash", definition("allowed-tools: Bash(git *), Write(docs/**), mcp__*")),
        },
        {
          messageId: "pathIgnored",
          data: { name: "Write", meant: "Edit" },
          suggestions: replace("Edit", definition("allowed-tools: bash(git *), Edit(docs/**), mcp__*")),
        },
        { messageId: "serverGlob" },
      ],
    },
    dropped("Shell", "Bash"),
    finding(["disallowedTools: «NotebookRead»"], "noSuchTool", {
      name: "NotebookRead",
      outcome: KEEPS,
      advice: "Remove it.",
    }),
    finding(["disallowedTools: «Bash (rm *)»"], "deniesWholeTool", { name: "Bash" }),
    {
      name: "a space before a specifier in a skill's deny list",
      file: SKILL,
      code: definition("disallowed-tools: «Bash (rm *)»"),
      errors: [{ messageId: "detachedDenial", data: { name: "Bash" } }],
    },
  ],
});
