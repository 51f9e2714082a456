import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import plugin from "../../../lib/plugin.js";
import { agent, AGENT, definition, PLUGIN, SETTINGS, SKILL } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";
import { testRule } from "../../support/rule-tester.js";
import { dead, fault, hook, HOOKS_FILE, LOST, MANIFEST, marked, renaming, replacing, sound } from "./support.js";

const SCRIPT = { "check.sh": "#!/bin/sh\nexit 2\n" };
const IN_PLUGIN = { file: HOOKS_FILE, siblings: { ...PLUGIN, "kit/a.sh": "", "kit/.mcp.json": '{ "db": {} }' } };
const GROUPS = [{ hooks: [{ type: "command", command: "check" }] }];
const MISSING = { problem: "does not exist", advice: "Add it, or correct the path." };

const SHAPE = " The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`.";
const EVENTS = { name: "`hooks`", expected: "an object that maps event names to lists", advice: SHAPE };

function starting(start, output) {
  return { suggestions: [{ messageId: "startPath", data: { start }, output }] };
}

/** Each fault that keeps a hook from working, on any event and in a guard. */
function deadHooks(event, isGuard) {
  const place = "the handler's `if`";
  const matching = (id, name, meant, isReplaced, rest) => {
    const code = hook(event, "check", { matcher: `«${name}»` });
    return fault(code, id, { name, meant, place }, { ...rest, ...(isReplaced && replacing(code, meant, meant)) });
  };
  const misspelt = marked({ hooks: { [`‹${event.toLowerCase()}›`]: GROUPS } });
  const testing = (condition, group) => hook(event, { command: "check", if: `‹${condition}›` }, group);
  const anchored = hook(event, "check", { matcher: "^(TodoWrite|«Writ»)$" });
  return [
    fault(misspelt, "unknownEvent", { event: event.toLowerCase(), meant: `\`${event}\`` }, renaming(misspelt, event)),
    fault(
      definition(`hooks: { ${event}: «x» }`),
      "refusedValue",
      {
        name: `\`${event}\``,
        expected: "a list",
        actual: "this string",
        outcome: "Claude Code never runs this hook",
        advice: SHAPE,
      },
      { file: SKILL },
    ),
    matching("permissionRule", "Bash(git:*)", "Bash"),
    matching("wrongCaseMatcher", "bash", "Bash", true),
    matching("misspeltMatcher", "Wirte", "Write", true),
    matching("wholeServer", "mcp__db__", "mcp__db__.*", true),
    matching("wholeServer", "mcp__", "mcp__.*", true),
    matching("pluginServer", "mcp__db__.*", "mcp__plugin_kit_db__.*", true, IN_PLUGIN),
    matching("spacedNames", "Edit Write", "Edit|Write", true),
    matching("removedToolMatcher", "MultiEdit"),
    matching("invalidPattern", "*.ts"),
    matching("expressionMatcher", "tool == 'Bash'"),
    ...[
      ["^«bash»$", "Bash"],
      ["(Edit|«write»)", "Write"],
      ["«bash»|mcp__db__.*", "Bash"],
    ].map(([matcher, meant]) => {
      const code = hook(event, "check", { matcher });
      const data = { name: meant.toLowerCase(), meant };
      return fault(code, "wrongCaseMatcher", data, replacing(code, meant, meant));
    }),
    fault(anchored, "misspeltMatcher", { name: "Writ", meant: "Write" }, replacing(anchored, "Write", "Write")),
    matching("misspeltMatcher", "mcp_db_ping", "mcp__db__ping", true),
    matching("misspeltMatcher", "mcp_my_db_ping", "mcp__<server>__<tool>"),
    matching("permissionRule", "Bash:git.*", "Bash"),
    matching("permissionRule", "Write:*.ts", "Write"),
    matching("permissionRule", "Edit(.env)", "Edit"),
    matching("listInPattern", "Edit, Write, mcp__db__.*", "Edit|Write|mcp__db__.*", true),
    fault(hook(event, "check", { matcher: "‹.*\\.ts$›" }), "notAToolName", { place }),
    fault(testing("Edit|Write"), "severalRules"),
    fault(
      testing("bash(git *)"),
      "deadCondition",
      { problem: "Claude Code has no tool `bash`", advice: "Use `Bash`." },
      { suggestions: [{ messageId: "mendRule", output: hook(event, { command: "check", if: "Bash(git *)" }) }] },
    ),
    fault(testing("Bash", { matcher: "Write" }), "excludedByMatcher", { tool: "Bash" }),
    fault(hook(event, 'bash «"$CLAUDE_PROJECT_DIR"/gone.sh»'), "brokenScript", {
      ...MISSING,
      result: isGuard ? "the hook fails and the call goes ahead" : "the hook fails",
    }),
    fault(
      hook(event, "sh «./a.sh» x"),
      "scriptOutsidePlugin",
      { start: '"${CLAUDE_PLUGIN_ROOT}"' },
      {
        ...IN_PLUGIN,
        ...starting('"${CLAUDE_PLUGIN_ROOT}"', hook(event, 'sh "${CLAUDE_PLUGIN_ROOT}"/a.sh x')),
      },
    ),
    fault(hook(event, "«'$CLAUDE_PROJECT_DIR/a.sh'»"), "unexpandedVariable", {
      where: "In single quotes",
      name: "CLAUDE_PROJECT_DIR",
      written: '"$CLAUDE_PROJECT_DIR"',
    }),
    fault(hook(event, "cd «'$CLAUDE_PROJECT_DIR'» && npm test"), "unexpandedVariable", {
      where: "In single quotes",
      name: "CLAUDE_PROJECT_DIR",
      written: '"$CLAUDE_PROJECT_DIR"',
    }),
    fault(hook(event, { command: "sh", args: ["«$CLAUDE_PROJECT_DIR/a.sh»"] }), "unexpandedVariable", {
      where: "With `args`",
      name: "CLAUDE_PROJECT_DIR",
      written: "${CLAUDE_PROJECT_DIR}",
    }),
    fault(hook(event, "«${CLAUDE_PLUGIN_ROOT}»/a.sh"), "refusedVariable", {
      name: "CLAUDE_PLUGIN_ROOT",
      advice: "Start the path with `${CLAUDE_PROJECT_DIR}`.",
    }),
    fault(
      definition(`hooks: { ${event}: [{ hooks: [{ type: command, command: "«\${CLAUDE_SKILL_DIR}»/a.sh" }] }] }`),
      "refusedVariable",
      { name: "CLAUDE_SKILL_DIR", advice: "Start the path with `${CLAUDE_PLUGIN_ROOT}`." },
      { file: SKILL },
    ),
    fault(hook(event, 'prettier "«$CLAUDE_FILE_PATH»"'), "emptyVariable", { name: "$CLAUDE_FILE_PATH" }),
    fault(hook(event, 'echo "$(cat «${1}»)"'), "emptyVariable", { name: "$1" }),
    fault(hook(event, "bash -c 'echo $1 «$TOOL_INPUT»' a b"), "emptyVariable", { name: "$TOOL_INPUT" }),
    fault(hook(event, "prettier «{{file}}»"), "emptyVariable", { name: "{{file}}" }),
    fault(hook(event, { command: "‹npm test›", args: [] }), "argumentsInProgram"),
  ];
}

function soundHooks(event) {
  return [
    ...[
      'bash "$CLAUDE_PROJECT_DIR"/check.sh',
      'cd "$CLAUDE_PROJECT_DIR" && sh check.sh',
      "cd sub && ./gone.sh",
      '[ ! -f "$CLAUDE_PROJECT_DIR/gone.sh" ] || sh "$CLAUDE_PROJECT_DIR/gone.sh"',
      '"$CLAUDE_PROJECT_DIR"/node_modules/.bin/check',
      '"${CLAUDE_PLUGIN_ROOT:-$HOME}"/gone.sh',
      "~/gone.sh; /usr/bin/gone; python3 -m a.b; bash -c 'a/b'",
      'FILE_PATH=$(jq -r .a); echo "$FILE_PATH"',
      'jq -r .a | while read FILE_PATH; do echo "$FILE_PATH"; done',
      "awk '{ print $1 }'; f() { echo $1; }",
      "if ( ./gone.sh",
      '"$CLAUDE_PROJECT_DIR"/gone.sh || true',
      '"$CLAUDE_PROJECT_DIR"/gone.sh || exit 0',
      '"$CLAUDE_PROJECT_DIR"/gone.sh || check || exit 2',
      "env -C sub bash gone.sh; uv run --directory sub gone.py; node -r a/b c; bash -ec a/b",
      '[ -z "$CLAUDE_PLUGIN_ROOT" ] || "$CLAUDE_PLUGIN_ROOT"/a.sh',
      'CLAUDE_PLUGIN_ROOT=/opt/kit; "$CLAUDE_PLUGIN_ROOT"/a.sh',
      { command: `echo '{"permissionDecision":"allow"}'`, async: true },
      { command: "sh", args: ["${CLAUDE_PROJECT_DIR}/check.sh"] },
      { command: "./gone.ps1 $1", shell: "powershell" },
      { command: "log", async: true, enabled: true, timeout: 28800 },
      { command: "log", timeout: 18000 },
      { command: "exit 1", onFailure: "block" },
      { command: "check", if: "Browse(x)" },
    ].map((handler) => sound(hook(event, handler), { siblings: SCRIPT })),
    sound(hook(event, './gradlew check; sh "${CLAUDE_PLUGIN_ROOT}/a.sh"', { matcher: "mcp__web__.*" }), IN_PLUGIN),
    ...[
      "^(Edit|Write)$",
      "(write|delete)",
      "(bash|Bash)",
      "Bash:*",
      "Bash ?",
      "Task(.reate)",
      "Web.*|Note",
      "mcp__db|Bash.*",
      "^Bash$|^functions\\.exec$",
      "[^:]+",
      "(.*)*(.*)*(.*)*x{1,2}",
    ].map((matcher) => sound(hook(event, "check", { matcher }))),
    sound(hook(event, `echo $((${"1+".repeat(4900)}1))`), { name: "a very long sum" }),
    sound(hook(event, "echo $FILE_PATH").replace("{", '{"env":{"FILE_PATH":"a"},')),
    sound(hook(event, "./gone.sh"), { file: "tools/hooks/hooks.json", ignoredPath: true }),
  ];
}

const MILLISECONDS = hook("Stop", { command: "check", timeout: 30000 }).replace("30000", "«30000»");

testRule("no-dead-hooks", {
  file: SETTINGS,
  valid: [...soundHooks("PostToolUse"), sound(hook("PreToolUse", "check", { matcher: "bash" }))],
  invalid: [
    ...deadHooks("PostToolUse", false),
    fault(
      marked({ "‹Stop›": GROUPS }),
      "deadKey",
      dead("Stop", "outside `hooks`", "this never fires", "Move it there."),
    ),
    fault(marked({ hooks: "‹hooks.json›" }), "refusedValue", {
      ...EVENTS,
      actual: "this string",
      outcome: "Claude Code runs none of these hooks",
    }),
    fault(hook("PreToolUse", "check", { matcher: "«tool == 'A' || tool == 'B'»" }), "matchesAll"),
    fault(hook("SessionStart", "check", { matcher: "resume|«Startup»" }), "unknownSource", {
      name: "Startup",
      meant: "`startup`",
    }),
    fault(hook("PreToolUse", { command: "a", if: "‹Edit(*.ts)›" }, { matcher: "Edit|Write" }), "conditionMissesWrite"),
    fault(
      hook("Stop", "check", { "‹disabled›": true }),
      "deadKey",
      dead("disabled", "", "the hook still runs", "Remove the hook to switch it off."),
    ),
    fault(hook("Stop", { command: "check", "‹once›": true }), "onceInAgent"),
    fault(MILLISECONDS, "milliseconds", { minutes: 500, seconds: "30" }, replacing(MILLISECONDS, "30", "30")),
    fault(
      hook("Stop", "sh «${CLAUDE_PLUGIN_ROOT}/gone.sh»"),
      "brokenScript",
      { ...MISSING, result: "the hook fails" },
      { file: MANIFEST },
    ),
  ],
});

const GONE = '«"$CLAUDE_PROJECT_DIR"/gone.sh»';
const GOES_AHEAD = "the hook fails and the call goes ahead";
const BLOCKS = "the hook fails and blocks every call that it matches";
const DENY = `echo '{"hookSpecificOutput":{"permissionDecision": "deny"}}'`;

testRule("no-dead-guards", {
  file: SETTINGS,
  valid: [...soundHooks("PreToolUse"), sound(marked({ hooks: { _PreToolUse: GROUPS } }))],
  invalid: [
    ...deadHooks("PreToolUse", true),
    fault(hook("PermissionRequest", { type: "‹agent›", prompt: "p" }), "handlerType", {
      event: "PermissionRequest",
      type: "agent",
      accepted: "`command`, `http`, `mcp_tool` or `prompt`",
    }),
    fault(
      agent("hooks: { PreToolUse: [{ hooks: [{ type: command, command: python3 «gone.py» }] }] }"),
      "brokenScript",
      { ...MISSING, result: "the hook fails and blocks every call that it matches" },
      { file: AGENT },
    ),
    fault(hook("PreToolUse", { command: "sh check.sh", "‹async›": true }), "asyncGuard", {}, { siblings: SCRIPT }),
    fault(hook("PreToolUse", { command: DENY, "‹async›": true }), "asyncGuard"),
    fault(
      hook("PreToolUse", { command: "sh deny.sh", "‹async›": true }),
      "asyncGuard",
      {},
      { siblings: { "deny.sh": DENY } },
    ),
    ...[
      [`/bin/bash ${GONE}`, GOES_AHEAD],
      [`/usr/bin/env A=b bash ${GONE}`, GOES_AHEAD],
      [`bash -e -o pipefail ${GONE}`, GOES_AHEAD],
      [`timeout 5 ${GONE}`, GOES_AHEAD],
      [`${GONE} || exit 1`, GOES_AHEAD],
      [`/usr/bin/python3 -u ${GONE}`, BLOCKS],
      [`${GONE} || exit 2`, BLOCKS],
      [`cat | ${GONE} || { echo no >&2; exit 2; }`, BLOCKS],
      [`${GONE} | cat || exit 2`, "the hook fails and checks nothing"],
      [`uv run --script ${GONE}`, "the hook fails and checks nothing"],
    ].map(([command, result]) => fault(hook("PreToolUse", command), "brokenScript", { ...MISSING, result })),
    ...['«"$CLAUDE_PLUGIN_ROOT"/a.sh»', "bash «$CLAUDE_PLUGIN_ROOT/a.sh»"].map((command) =>
      fault(hook("PreToolUse", command), "brokenScript", {
        problem: "has a path that starts with a variable which this hook does not have",
        result: GOES_AHEAD,
        advice: 'Start it with `"$CLAUDE_PROJECT_DIR"` or, in a skill, `"${CLAUDE_PLUGIN_ROOT}"`.',
      }),
    ),
    fault(hook("PreToolUse", "grep -q rm && «exit 1»"), "wrongExitCode"),
  ],
});

const QUOTED = starting('"$CLAUDE_PROJECT_DIR"', hook("Stop", 'sh "$CLAUDE_PROJECT_DIR"/check.sh'));

testRule("no-fragile-hooks", {
  file: SETTINGS,
  valid: soundHooks("Stop"),
  invalid: [
    fault(
      hook("Stop", "sh «./check.sh»"),
      "relativeScript",
      { start: '"$CLAUDE_PROJECT_DIR"', when: "once Claude has run `cd`" },
      { siblings: SCRIPT, ...QUOTED },
    ),
    fault(
      hook("Stop", "sh «${CLAUDE_PROJECT_DIR}/check.sh»"),
      "unquotedVariable",
      { name: "CLAUDE_PROJECT_DIR" },
      { siblings: SCRIPT, ...QUOTED },
    ),
    fault(hook("Stop", "«[[» -f a ]] && check"), "bashSyntax"),
    fault(hook("Stop", 'sh «"$CLAUDE_PROJECT_DIR/Check.sh"»'), "otherCase", {}, { siblings: SCRIPT }),
    fault(
      hook("Stop", '«"$CLAUDE_PROJECT_DIR\\hooks\\check.sh"»'),
      "backslashes",
      {},
      { siblings: { "hooks/check.sh": "" } },
    ),
    fault(hook("Stop", "sh «hooks\\check.sh»"), "backslashes", {}, { siblings: { "hooks/check.sh": "" } }),
    fault(hook("Stop", '«"$CLAUDE_PROJECT_DIR/check.cmd"»'), "windowsProgram", {}, { siblings: { "check.cmd": "" } }),
  ],
});

const STRAY = { key: "PreToolUse" };
const losesFile = (code, id, data) => fault(code, id, { ...data, outcome: LOST });
const losesPlugin = (code, rest) =>
  fault(code, "strayGuard", { ...STRAY, outcome: "Claude Code does not load the plugin" }, rest);

testRule("valid-hooks", {
  file: SETTINGS,
  valid: [
    sound(marked({ off: { Stop: GROUPS, PreToolUse: [] }, env: { PreToolUse: "a" } })),
    sound(marked({ hooks: { Stop: "a", PreToolUse: null, _PreToolUse: GROUPS } })),
    sound(marked({ name: "kit", hooks: ["./a.json", { PreToolUse: GROUPS }] }), { file: MANIFEST }),
    sound(marked({ hooks: {} }), IN_PLUGIN),
  ],
  invalid: [
    losesFile(hook("PermissionRequest", { type: "http", url: "‹example.com›" }), "refusedValue", {
      name: "`PermissionRequest[0].hooks[0].url`",
      expected: "a full URL",
      actual: "this string",
      advice: "",
    }),
    losesFile(marked({ a: { b: { "‹PreToolUse›": GROUPS } } }), "strayGuard", STRAY),
    losesFile(marked({ hooks: { hooks: { "‹PreToolUse›": GROUPS } } }), "strayGuard", STRAY),
    losesFile(marked({ "‹_PreToolUse›": GROUPS }), "looseHook", { key: "_PreToolUse" }),
    losesFile('{ "hooks": «[{}]» }', "refusedValue", { ...EVENTS, actual: "a list" }),
    losesPlugin(marked({ "‹PreToolUse›": GROUPS }), IN_PLUGIN),
    losesPlugin(marked({ name: "kit", hooks: { hooks: { "‹PreToolUse›": GROUPS } } }), { file: MANIFEST }),
    fault(
      '{ "plugins": [{ "source": "./kit", "hooks": { "PreToolUse": «{}» } }] }',
      "refusedValue",
      {
        name: "`PreToolUse`",
        expected: "a list",
        actual: "an empty object",
        outcome: "Claude Code cannot install this plugin",
        advice: SHAPE,
      },
      { file: ".claude-plugin/marketplace.json" },
    ),
    fault(
      marked({ "‹Stop›": GROUPS }),
      "unwrappedHooks",
      {},
      { file: "kit/more.json", siblings: { [MANIFEST]: marked({ name: "kit", hooks: ["./more.json"] }) } },
    ),
  ],
});

it.skipIf(process.platform === "win32").each([
  [0o755, "#!/bin/sh\n", []],
  [0o644, "#!/bin/sh\n", [expect.stringContaining("is not executable")]],
  [0o755, "#!/bin/sh\r\n", [expect.stringContaining("has CRLF line ends")]],
])("judges a script that is run directly, with mode %i and the text %j", async (mode, text, expected) => {
  const root = createProject({ [SETTINGS]: hook("PreToolUse", '"$CLAUDE_PROJECT_DIR"/a.sh'), "a.sh": text });
  chmodSync(join(root, "a.sh"), mode);
  const { files, messages } = await lint(root);
  expect(files).toEqual([SETTINGS]);
  expect(messages.map(({ message }) => message)).toEqual(expected);
});

it("takes a tool that the team names once in matchers, conditions and permission rules", async () => {
  const group = { matcher: "Reed", hooks: [{ type: "command", command: "check", if: "Reed" }] };
  const root = createProject({
    [SETTINGS]: marked({ permissions: { deny: ["Reed"] }, hooks: { PreToolUse: [group] } }),
  });
  expect((await lint(root)).messages).toHaveLength(3);
  const options = { "agent-config/no-ineffective-tools": ["warn", { additionalTools: ["Reed"] }] };
  expect((await lint(root, { config: [...plugin.configs.recommended, { rules: options }] })).messages).toEqual([]);
});
