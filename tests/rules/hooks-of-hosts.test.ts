import { expect, it } from "vitest";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";
import { fails, replace, works } from "./claude-code/short-cases.js";

const CLAUDE = { file: ".claude/settings.json" };
const CODEX = { file: ".codex/hooks.json" };
const GEMINI = { file: ".gemini/settings.json" };
const COPILOT = { file: ".github/hooks/guard.json" };
const reader = "Copilot CLI";

/** ‹Marks› go around a whole string, with its quotes. */
const file = (hooks, rest) =>
  JSON.stringify({ ...rest, hooks })
    .replaceAll('"‹', '«"')
    .replaceAll('›"', '"»');
const group = (command, matcher, rest) => [{ matcher, hooks: [{ type: "command", command, ...rest }] }];
const hook = (event, ...parts) => file({ [event]: group(...parts) });
const flat = (event, handler) => file({ [event]: [handler] });
const timed = (event, timeout) => hook(event, "check", undefined, { timeout }).replace(/\d+/u, "«$&»");
const script = (host, text) => ({ ...host, siblings: { "a.sh": text } });

const TOP = '"$(git rev-parse --show-toplevel)"';
const REFUSE = 'echo "Blocked: no rm here" >&2\nexit 1';
const BLOCK = "echo no >&2; exit 2";

testRule("no-dead-guards", {
  valid: [
    works(hook("PreToolUse", BLOCK, "(?i)bash"), CODEX),
    works(hook("PreToolUse", BLOCK, "Bash|shell|Read|Edit|MultiEdit"), CODEX),
    works(hook("BeforeTool", BLOCK, "shell|Bash"), GEMINI),
    works(hook("BeforeTool", BLOCK, "mcp_db_(get|drop)|read(_file|_many_files)"), GEMINI),
    works(flat("preToolUse", { bash: "exit 1" }), COPILOT),
    works(flat("preToolUse", { bash: "./a.sh" }), script(COPILOT, BLOCK)),
    works(flat("preToolUse", { bash: "sh a.sh" }), script(COPILOT, REFUSE)),
    works(hook("PreToolUse", "sh a.sh || exit 2"), script(CLAUDE, REFUSE)),
    works(hook("PreToolUse", "sh a.sh", "Bash", { onFailure: "block" }), script(CODEX, REFUSE)),
    ...[
      'jq -V || { echo "no jq" >&2; exit 1; }',
      'echo "Warning only, the call is not blocked" >&2\nexit 1',
      'touch log || { echo "Permission denied" >&2; exit 1; }',
      'echo "blocked: $count" >> log\nfi\nexit 1',
      `check() {\n${REFUSE}\n}\n(check) || exit 2`,
      'echo "Without jq, commands will not be blocked" >&2\nexit 1',
      'echo "Cannot read the list of blocked commands" >&2\nexit 1',
      "cat >> blocked.log || exit 1",
      `if grep -q rm; then\n${REFUSE}\nfi\npython3 "$HERE/rest.py"`,
    ].map((text) => ({ ...works(hook("PreToolUse", "sh a.sh"), script(CLAUDE, text)), name: text })),
    works(hook("PreToolUse", "jq -r .tool_input.command >> ~/calls.log || exit 1"), CLAUDE),
    works(hook("PreToolUse", "echo no > /dev/fd/2; exit 2"), CODEX),
    works(hook("PreToolUse", "echo no >& 2; exit 2"), CODEX),
    works(hook("BeforeTool", "echo no >&2 | cat; exit 2"), GEMINI),
    works(flat("preToolUse", { bash: "python3 a.py" }), {
      ...COPILOT,
      siblings: { "a.py": 'log({"decision": "block"})\nsys.exit("No")' },
    }),
    works(flat("preToolUse", { bash: "node a.js" }), {
      ...COPILOT,
      siblings: { "a.js": 'log({ decision: "deny" });\nthrow new Error("No");' },
    }),
    works(hook("PreToolUse", "sh a.sh"), script(CODEX, "npm test || exit 2")),
    works(hook("PreToolUse", "sh ./a.sh"), script(CODEX, "set -x\ngrep -q rm && exit 2")),
    works(hook("PreToolUse", "sh a.sh"), script(CLAUDE, `TOOL_INPUT=$(cat)\n[ "$TOOL_INPUT" ] && exit 2`)),
  ],
  invalid: [
    fails(hook("PreToolUse", BLOCK, "«Read|Grep»"), "removedToolMatcher", { name: "Read|Grep" }, undefined, CODEX),
    fails(hook("PreToolUse", BLOCK, "«(?!Bash)»"), "invalidPattern", { name: "(?!Bash)" }, undefined, CODEX),
    fails(
      hook("BeforeTool", BLOCK, "«Edit»"),
      "misspeltMatcher",
      { name: "Edit", meant: "replace" },
      replace("Edit", "replace"),
      GEMINI,
    ),
    fails(
      flat("preToolUse", { bash: BLOCK, matcher: "«*»" }),
      "starMatcher",
      { meant: ".*" },
      replace("*", ".*"),
      COPILOT,
    ),
    fails(
      flat("preToolUse", { bash: BLOCK, matcher: "«Bash(git *)»" }),
      "permissionRule",
      { name: "Bash(git *)", meant: "bash", place: "the command" },
      undefined,
      COPILOT,
    ),
    fails(hook("PreToolUse", "echo no; «exit 2»"), "noReason", {}, undefined, CODEX),
    fails(hook("PreToolUse", "sh «a.sh»"), "noReason", {}, undefined, script(CODEX, "echo no\nexit 2")),
    fails(hook("PreToolUse", `sh «${TOP}/a.sh»`), "noReason", {}, undefined, script(CODEX, "grep -q rm && exit 2")),
    fails(hook("BeforeTool", "sh «a.sh»"), "noReason", {}, undefined, script(GEMINI, "grep -q rm && exit 2")),
    fails(hook("BeforeTool", "jq -r .tool_input.command | grep -q rm && «exit 2»"), "noReason", {}, undefined, GEMINI),
    fails(
      hook("BeforeTool", "bash «a.sh»"),
      "noReason",
      {},
      undefined,
      script(GEMINI, 'A=$(jq .a)\n[ "$A" ] && exit 2'),
    ),
    fails(hook("PreToolUse", "sh «a.sh»"), "wrongExitCode", {}, undefined, script(CLAUDE, REFUSE)),
    ...[
      `if grep -qE "rm|deploy.sh"; then\n${REFUSE}\nfi`,
      `KEPT=(\n  "next.config.js"\n)\n${REFUSE}`,
      `A=$(cat | python3 -c "import a.py")\n${REFUSE}`,
      'echo "Cannot push to main: blocked" >&2; exit 1',
    ].map((text) => ({
      ...fails(hook("PreToolUse", "bash «a.sh»"), "wrongExitCode", {}, undefined, script(CLAUDE, text)),
      name: text,
    })),
    fails(hook("PreToolUse", "python3 «a.py»"), "wrongExitCode", {}, undefined, {
      ...CLAUDE,
      siblings: { "a.py": 'import sys\nsys.exit("Blocked: no rm here")' },
    }),
    fails(hook("BeforeTool", "python3 «a.py»"), "wrongExitCode", {}, undefined, {
      ...GEMINI,
      siblings: { "a.py": 'if bad:\n    print("Refusing rm")\n    print("Ask first")\n    sys.exit(1)' },
    }),
    fails(
      hook("BeforeTool", BLOCK, "«ShellTool»"),
      "misspeltMatcher",
      { name: "ShellTool", meant: "run_shell_command" },
      replace("ShellTool", "run_shell_command"),
      GEMINI,
    ),
    fails(hook("BeforeTool", `echo «'{}'»; ${BLOCK}`), "jsonBeatsExit", {}, undefined, GEMINI),
    fails(hook("BeforeTool", `echo «'{}'»; exit 2`), "jsonBeatsExit", {}, undefined, GEMINI),
    fails(hook("BeforeTool", `echo «wait»; echo '{"decision":"deny"}'`), "textBeforeJson", {}, undefined, GEMINI),
    fails(
      hook("PreToolUse", `‹echo '{"decision":"deny"}'›`),
      "ignoredRefusal",
      { refusal: "decision: deny", advised: '{"decision": "block", "reason": "…"}' },
      undefined,
      CODEX,
    ),
    fails(
      hook("PreToolUse", `jq -e .tool_input.«file_path» && { ${BLOCK}; }`),
      "absentField",
      { field: "file_path", advice: "The patch, with its paths, is in `tool_input.command`." },
      undefined,
      CODEX,
    ),
    fails(
      hook("PreToolUse", "sh «a.sh»"),
      "emptyInScript",
      { name: "TOOL_INPUT" },
      undefined,
      script(CLAUDE, `echo "$TOOL_INPUT" | grep rm && exit 2`),
    ),
    fails(timed("BeforeTool", 10), "seconds", { timeout: 10, milliseconds: 10000 }, replace("10", "10000"), GEMINI),
    fails(
      file({ "‹BeforeTool›": group(BLOCK) }, { hooksConfig: { enabled: false } }),
      "switchedOff",
      { setting: "`hooksConfig.enabled: false`" },
      undefined,
      GEMINI,
    ),
  ],
});

testRule("no-dead-hooks", {
  valid: [
    works(file({ "//": "ours", Stop: group("check", null) }), CODEX),
    works(hook("SessionStart", "check", "startup"), GEMINI),
    works(hook("Stop", String.raw`node -e "s.replace(/(a)/, '\$1')"`), CLAUDE),
  ],
  invalid: [
    fails(hook("SessionStart", "check", "«startup|resume»"), "oneSource", {}, undefined, GEMINI),
    fails(
      hook("SessionStart", "check", "«startup, resume»"),
      "listInPattern",
      { meant: "startup|resume" },
      replace("startup, resume", "startup|resume"),
      CODEX,
    ),
    fails(
      flat("postToolUse", { bash: "check", matcher: "«edit»|create" }),
      "missedStandIn",
      { name: "edit", meant: "edit|apply_patch" },
      replace("edit", "edit|apply_patch"),
      COPILOT,
    ),
    fails(timed("SessionEnd", 10), "cappedTimeout", { event: "SessionEnd", longest: 3 }, undefined, CODEX),
    fails(
      flat("agentStop", { bash: "check", cwd: "‹${workspaceRoot}›" }),
      "literalVariable",
      { reader, key: "cwd", advice: "Write the folder from the project's top." },
      undefined,
      COPILOT,
    ),
    fails(
      hook("Stop", 'check "«$CLAUDE_PROJECT_DIR»"'),
      "emptyFolder",
      { name: "CLAUDE_PROJECT_DIR", advice: `Start it with \`${TOP}\`.` },
      undefined,
      CODEX,
    ),
    fails(hook("AfterAgent", "x=$(cat); echo «${x:-»none}"), "filledDefault", { name: "x" }, undefined, GEMINI),
    fails(hook("Stop", `node -e "s.replace(/(a)/, '«$1»')"`), "swallowedDollar", {}, undefined, CLAUDE),
  ],
});

testRule("no-fragile-hooks", {
  valid: [
    works(hook("AfterAgent", "sh a.sh; sh $GEMINI_PROJECT_DIR/a.sh; [[ a ]]"), script(GEMINI, "")),
    works(hook("Stop", `sh ${TOP}/a.sh`), script(CODEX, "")),
    works(hook("Stop", "sh /Users/kim/a.sh"), { file: ".claude/settings.local.json" }),
  ],
  invalid: [
    fails(
      hook("Stop", "sh «/Users/kim/a.sh»"),
      "personalPath",
      { advice: `Start it with \`${TOP}\`.` },
      undefined,
      CODEX,
    ),
    fails(flat("agentStop", { "‹powershell›": "check" }), "onlyPowerShell", {}, undefined, COPILOT),
    fails(
      hook("AfterAgent", 'cd «"$GEMINI_CWD"» && make'),
      "quotedTwice",
      { name: "GEMINI_CWD", written: "${GEMINI_CWD}" },
      replace("$GEMINI_CWD", "${GEMINI_CWD}"),
      GEMINI,
    ),
    fails(
      hook("AfterAgent", 'sh «"$GEMINI_CWD"/a.sh»'),
      "quotedTwice",
      { name: "GEMINI_CWD", written: "${GEMINI_CWD}" },
      replace("$GEMINI_CWD", "${GEMINI_CWD}"),
      script(GEMINI, ""),
    ),
  ],
});

const EMPTY_MATCHER = hook("PreToolUse", BLOCK, "‹›");

testRule("valid-hooks", {
  // In a file of hooks, Copilot loses only the group.
  valid: [works(EMPTY_MATCHER.replace(/[«»]/gu, ""), COPILOT)],
  invalid: [
    fails(
      EMPTY_MATCHER,
      "refusedValue",
      {
        name: "`PreToolUse[0].matcher`",
        expected: "a non-empty string",
        actual: '""',
        outcome: "Copilot CLI loads none of this file's hooks",
        advice: " To match everything, leave the key out.",
      },
      undefined,
      { file: ".github/copilot/settings.json" },
    ),
    fails(
      '{"hooks": {"Stop": [], «"Stop"»: []}}',
      "repeatedEvent",
      { event: "Stop", outcome: "Codex loads none of these hooks" },
      undefined,
      CODEX,
    ),
  ],
});

it("gives one finding for a guard that fails closed and cannot run", async () => {
  const hooks = { beforeShellExecution: [{ command: "./a.sh", failClosed: true }] };
  const root = createProject({ ".cursor/hooks.json": file(hooks, { version: 1 }), "a.sh": "#!/bin/sh\r\nexit 2\r\n" });
  expect((await lint(root)).messages.map(({ messageId }) => messageId)).toEqual(["brokenScript"]);
});
