// The folder, the variables and the input that each host gives a hook.
import { testRule } from "../support/rule-tester.js";
import { fails, works } from "./claude-code/short-cases.js";

const CODEX = { file: ".codex/hooks.json" };
const GEMINI = { file: ".gemini/settings.json" };
const COPILOT = { file: ".github/hooks/guard.json", siblings: { "tools/a.sh": "" } };

/** ‹Marks› go around a whole string, with its quotes. */
const hook = (event, command, rest) =>
  JSON.stringify({ hooks: { [event]: [{ hooks: [{ type: "command", command, ...rest }] }] } })
    .replaceAll('"‹', '«"')
    .replaceAll('›"', '"»');

const BLOCK = "{ echo no >&2; exit 2; }";
const GUARDS = [
  ["PreToolUse", CODEX, "Codex"],
  ["BeforeTool", GEMINI, "Gemini CLI"],
  ["PreToolUse", COPILOT, "Copilot CLI"],
];

testRule("no-dead-guards", {
  valid: [
    ...["", ".", "tools", "./tools/", "dist", "../other", "/srv/app"].map((cwd) =>
      works(hook("preToolUse", "check", { cwd }), COPILOT),
    ),
    ...["block-timer", "deny-log", "guard-log", "guard notify"].map((command) =>
      works(hook("PreToolUse", command, { async: true }), CODEX),
    ),
    ...GUARDS.map(([event, host]) => works(hook(event, `jq -e '.toolArgs // .tool_input' && ${BLOCK}`), host)),
  ],
  invalid: [
    fails(hook("preToolUse", "sh a.sh", { cwd: "‹gone›" }), "missingFolder", {}, undefined, COPILOT),
    fails(hook("PreToolUse", "tdd-guard", { "‹async›": true }), "asyncGuard", {}, undefined, CODEX),
    ...GUARDS.map(([event, host, reader]) =>
      fails(
        hook(event, `jq -e .«toolArgs».command && ${BLOCK}`),
        "absentField",
        { reader, field: "toolArgs", advice: "Read `tool_input`." },
        undefined,
        host,
      ),
    ),
  ],
});

testRule("no-dead-hooks", {
  valid: [
    works(hook("AfterAgent", "check ${GEMINI_CWD}"), GEMINI),
    works(hook("agentStop", 'check "$GEMINI_PROJECT_DIR"', { env: { GEMINI_PROJECT_DIR: "." } }), COPILOT),
  ],
  invalid: [
    fails(hook("agentStop", "check", { cwd: "‹gone›" }), "missingFolder", {}, undefined, COPILOT),
    ...[
      ["Stop", "Codex", "workspaceFolder", 'Start it with `"$(git rev-parse --show-toplevel)"`.', CODEX],
      ["AfterAgent", "Gemini CLI", "COPILOT_PROJECT_DIR", "Write the path from the project's top.", GEMINI],
      ["agentStop", "Copilot CLI", "GEMINI_PROJECT_DIR", "Write the path from the project's top.", COPILOT],
    ].map(([event, reader, name, advice, host]) =>
      fails(hook(event, `check "«$${name}»"`), "emptyFolder", { reader, name, advice }, undefined, host),
    ),
  ],
});

testRule("no-fragile-hooks", {
  valid: [works(hook("agentStop", "check", { cwd: "/home/runner" }), COPILOT)],
  invalid: [
    fails(
      hook("agentStop", "check", { cwd: "‹/Users/ann›" }),
      "personalPath",
      { advice: "Write the path from the project's top." },
      undefined,
      COPILOT,
    ),
  ],
});
