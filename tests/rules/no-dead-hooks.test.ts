import { agent, AGENT, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";
import { dead } from "./claude-code/support.js";

function replace(replacement, output) {
  return [{ messageId: "replace", data: { replacement }, output }];
}

function rename(replacement, output) {
  return [{ messageId: "rename", data: { replacement }, output }];
}

const stray = (event) => dead(event, "outside `hooks`", "this never fires", "Move it there.");
const belongs = (key, place) => dead(key, "here", "it does nothing", `It belongs ${place}.`);

const SHAPE = "The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`.";
const NEVER_RUNS = "Claude Code never runs this hook";
const COMMAND = "type: command, command: check";
const GROUPS = `[{ hooks: [{ ${COMMAND} }] }]`;

function matching(matcher, event = "PostToolUse") {
  return agent("hooks:", `  ${event}:`, `    - matcher: ${matcher}`, `      hooks: [{ ${COMMAND} }]`);
}

function handling(handler, event = "PostToolUse") {
  return `hooks: { ${event}: [{ hooks: [{ ${handler} }] }] }`;
}

function badMatcher(marked, messageId, meant, mended) {
  const [, name] = /«(.*)»/u.exec(marked);
  return {
    name: marked,
    code: matching(marked),
    errors: [
      {
        messageId,
        data: { name, meant, place: "the handler's `if`" },
        suggestions: mended && replace(meant, matching(mended)),
      },
    ],
  };
}

function finding(line, messageId, data, suggestions) {
  return { name: line, code: agent(line), errors: [{ messageId, data, suggestions }] };
}

function inSkill(line, messageId, data) {
  return { name: `a skill's ${line}`, file: SKILL, code: definition(line), errors: [{ messageId, data }] };
}

testRule("no-dead-hooks", {
  file: AGENT,
  valid: [
    ...["PreSkillShellCommand", "Interrupt"].map((event) => ({
      name: event,
      code: agent(`hooks: { ${event}: [{ hooks: [{ type: command, command: x }] }] }`),
    })),
    ...[
      '""',
      '"*"',
      "Bash",
      "Edit|Write|MultiEdit",
      "Edit, Write",
      "bash|Bash",
      "Browse",
      "mcp__db__query",
      "mcp__db__.*",
      "Task(Create|Update)",
      "Task(.*Create)",
      "Bash(.*)",
      "Read(Mcp.*)",
      "Bash(Output|)",
      "^(Edit|Write)$",
    ].map((matcher) => ({ name: `the matcher ${matcher}`, code: matching(matcher) })),
    { name: "a matcher that is no tool's", code: matching("bash", "SubagentStop") },
    { name: "a file's name is no pattern", code: matching('"*.env"', "FileChanged") },
    { name: "a match-all where none is read", code: matching('"*"', "Stop") },
    { name: "one rule", code: agent(handling(`${COMMAND}, if: "Bash(cat * | sh)"`)) },
    { name: "a team's own keys", code: agent(handling(`${COMMAND}, id: lint, description: Lints, __proto__: 1`)) },
    {
      name: "a listed variable",
      code: agent(
        handling('type: http, url: "https://example.com", headers: { A: "$TOKEN" }, allowedEnvVars: [TOKEN]'),
      ),
    },
    {
      name: "a newer event",
      code: agent(`hooks: { PreThink: ${GROUPS} }`),
      options: [{ additionalEvents: ["PreThink"] }],
    },
    {
      name: "what stops an agent from loading has its own rule",
      code: agent("hooks: { PreToolUse: x }", "PreToolUse: x"),
    },
    { name: "a plugin's agent ignores hooks", file: PLUGIN_AGENT, siblings: PLUGIN, code: agent("hooks: { pre: x }") },
    { name: "once in a skill", file: SKILL, code: definition(handling(`${COMMAND}, once: true`)) },
    { name: "a skill's metadata", file: SKILL, code: definition("metadata: { PreToolUse: documented }") },
    {
      name: "a skill's misspelt key has its own rule",
      file: SKILL,
      code: definition(`hook: { PreToolUse: ${GROUPS} }`),
    },
  ],
  invalid: [
    finding(
      `hooks: { «PostToolUs»: ${GROUPS} }`,
      "unknownEvent",
      { event: "PostToolUs", meant: "`PostToolUse`" },
      rename("PostToolUse", agent(`hooks: { PostToolUse: ${GROUPS} }`)),
    ),
    finding("hooks: { «constructor»: x }", "unknownEvent", {
      event: "constructor",
      meant: "an event such as `PreToolUse`",
    }),
    finding(`«Stop»: ${GROUPS}`, "deadKey", stray("Stop")),
    inSkill(`«PreToolUse»: ${GROUPS}`, "deadKey", stray("PreToolUse")),
    inSkill(`lifecycle: { «PreToolUse»: ${GROUPS} }`, "deadKey", stray("PreToolUse")),
    finding("hooks: { Stop: [«{ command: ./check }»] }", "missingKey", {
      name: "`Stop[0]`",
      key: "hooks",
      outcome: NEVER_RUNS,
      advice: SHAPE,
    }),
    inSkill("hooks: «[]»", "refusedValue", {
      name: "`hooks`",
      expected: "an object that maps event names to lists",
      actual: "an empty list",
      outcome: "Claude Code runs none of these hooks",
      advice: ` ${SHAPE}`,
    }),
    inSkill("hooks: { Stop: «x» }", "refusedValue", {
      name: "`Stop`",
      expected: "a list",
      actual: "this string",
      outcome: NEVER_RUNS,
      advice: ` ${SHAPE}`,
    }),
    finding(
      handling(`${COMMAND}, «timeot»: 5`),
      "misspeltKey",
      { key: "timeot", meant: "timeout" },
      rename("timeout", agent(handling(`${COMMAND}, timeout: 5`))),
    ),
    finding(
      "hooks: { PreToolUse: [{ «matchers»: Bash, hooks: [] }] }",
      "misspeltKey",
      { key: "matchers", meant: "matcher" },
      rename("matcher", agent("hooks: { PreToolUse: [{ matcher: Bash, hooks: [] }] }")),
    ),
    finding(handling(`${COMMAND}, «matcher»: Bash`), "deadKey", belongs("matcher", "beside the inner `hooks` list")),
    finding("hooks: { PreToolUse: [{ «if»: Bash, hooks: [] }] }", "deadKey", belongs("if", "on a handler")),
    finding(
      handling("type: prompt, prompt: x, «async»: true"),
      "deadKey",
      belongs("async", "on a handler of type `command`"),
    ),
    finding(handling(`${COMMAND}, args: [a], «shell»: bash`), "shellWithArguments"),
    finding(handling("type: «prompt», prompt: x", "SessionStart"), "handlerType", {
      event: "SessionStart",
      type: "prompt",
      accepted: "`command` or `mcp_tool`",
    }),
    finding(handling(`${COMMAND}, «if»: Bash`, "Stop"), "ifWithoutTool", { event: "Stop" }),
    finding(handling(`${COMMAND}, if: «"Bash(git *) || Edit(*.ts)"»`), "severalRules"),
    finding(handling(`${COMMAND}, «once»: true`), "onceInAgent"),
    finding(
      handling('type: http, url: "https://example.com", headers: { A: «"Bearer ${TOKEN}"» }'),
      "unlistedVariable",
    ),
    {
      name: "a matcher that is not read",
      code: matching("«Bash»", "UserPromptSubmit"),
      errors: [{ messageId: "matcherIgnored", data: { event: "UserPromptSubmit" } }],
    },
    badMatcher("«Bash(git *)»", "permissionRule", "Bash"),
    badMatcher("«Bash(*)»", "permissionRule", "Bash"),
    badMatcher("«Agent(Explore)»", "permissionRule", "Agent"),
    badMatcher("«Read(README.md)»", "permissionRule", "Read"),
    badMatcher("Write|«Edit(*.ts)»", "permissionRule", "Edit"),
    badMatcher('"Edit|«bash»"', "wrongCaseMatcher", "Bash", '"Edit|Bash"'),
    badMatcher("WebFetch|«Wirte»", "misspeltMatcher", "Write", "WebFetch|Write"),
    badMatcher("NotebookEdit|«Edi»", "misspeltMatcher", "Edit", "NotebookEdit|Edit"),
    badMatcher("«mcp__db»", "wholeServer", "mcp__db__.*", "mcp__db__.*"),
    badMatcher("Bash, «mcp__db»", "wholeServer", "mcp__db__.*"),
    badMatcher("«MultiEdit|LS»", "removedToolMatcher"),
    badMatcher("«Edit|*.ts»", "invalidPattern"),
    {
      name: "a broken pattern on another event",
      code: matching("«(auto»", "PreCompact"),
      errors: [{ messageId: "invalidPattern", data: { name: "(auto" } }],
    },
    {
      name: "an anchored hook is reported once",
      code: agent("hooks:", "  PostToolUseFailure: &guard [{ matcher: «LS», hooks: [] }]", "  PostToolUse: *guard"),
      errors: [{ messageId: "removedToolMatcher", data: { name: "LS" } }],
    },
    {
      name: "an event is not renamed if its hooks would still be malformed",
      code: agent("hooks:", "  «stop»: ./check.sh"),
      errors: [{ messageId: "unknownEvent", data: { event: "stop", meant: "`Stop`" }, suggestions: [] }],
    },
    {
      name: "nor is a handler's key",
      code: agent("hooks: { PreToolUse: [{ hooks: [{ type: command, command: x, «timout»: 5s }] }] }"),
      errors: [{ messageId: "misspeltKey", data: { key: "timout", meant: "timeout" }, suggestions: [] }],
    },
  ],
});
