import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { agent, AGENT, definition, PLUGIN, SETTINGS, SKILL } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";
import { testRule } from "../../support/rule-tester.js";
import { fault, hook, HOOKS_FILE, LOST, MANIFEST, marked, replacing, sound } from "./support.js";

const SCRIPT = { "check.sh": "#!/bin/sh\nexit 2\n" };
const IN_PLUGIN = { file: HOOKS_FILE, siblings: { ...PLUGIN, "kit/a.sh": "", "kit/.mcp.json": '{ "db": {} }' } };
const GROUPS = [{ hooks: [{ type: "command", command: "check" }] }];
const MISSING = { problem: "does not exist", advice: "Add it, or correct the path." };

function starting(start, output) {
  return { suggestions: [{ messageId: "startPath", data: { start }, output }] };
}

/** Each fault that keeps a hook from working, under its type on any event and its type in a guard. */
function deadHooks(event, isGuard) {
  const row = ([plain, inGuard], code, data, rest) => fault(code, isGuard ? inGuard : plain, data, rest);
  const matching = (types, name, meant, isReplaced, rest) => {
    const code = hook(event, "check", { matcher: `«${name}»` });
    return row(types, code, { name, meant }, { ...rest, ...(isReplaced && replacing(code, meant, meant)) });
  };
  const misspelt = marked({ hooks: { [`‹${event.toLowerCase()}›`]: GROUPS } });
  const testing = (condition, group) => hook(event, { command: "check", if: `‹${condition}›` }, group);
  const anchored = hook(event, "check", { matcher: "^(TodoWrite|«Writ»)$" });
  const empty = ["emptyVariable", "emptyVariableInGuard"];
  const unexpanded = ["unexpandedVariable", "unexpandedVariableInGuard"];
  const refused = ["refusedVariable", "refusedVariableInGuard"];
  return [
    row(
      ["unknownEvent", "unknownEventInGuard"],
      misspelt,
      { event: event.toLowerCase(), meant: `\`${event}\`` },
      replacing(misspelt, event),
    ),
    row(
      ["malformedHook", "malformedHookInGuard"],
      definition(`hooks: { ${event}: «x» }`),
      { problem: `\`${event}\` must be a list, not this string` },
      { file: SKILL },
    ),
    matching(["permissionRule", "permissionRuleInGuard"], "Bash(git:*)", "Bash"),
    matching(["wrongCaseMatcher", "wrongCaseMatcherInGuard"], "bash", "Bash", true),
    matching(["misspeltMatcher", "misspeltMatcherInGuard"], "Wirte", "Write", true),
    matching(["wholeServer", "wholeServerInGuard"], "mcp__db__", "mcp__db__.*", true),
    matching(["wholeServer", "wholeServerInGuard"], "mcp__", "mcp__.*", true),
    matching(["pluginServer", "pluginServerInGuard"], "mcp__db__.*", "mcp__plugin_kit_db__.*", true, IN_PLUGIN),
    matching(["spacedNames", "spacedNamesInGuard"], "Edit Write", "Edit|Write", true),
    matching(["removedToolMatcher", "removedToolMatcherInGuard"], "MultiEdit"),
    matching(["invalidPattern", "invalidPatternInGuard"], "*.ts"),
    matching(["expressionMatcher", "expressionMatcherInGuard"], "tool == 'Bash'"),
    ...[
      ["^«bash»$", "Bash"],
      ["(Edit|«write»)", "Write"],
      ["«bash»|mcp__db__.*", "Bash"],
    ].map(([matcher, meant]) => {
      const code = hook(event, "check", { matcher });
      const data = { name: meant.toLowerCase(), meant };
      return row(["wrongCaseMatcher", "wrongCaseMatcherInGuard"], code, data, replacing(code, meant, meant));
    }),
    row(
      ["misspeltMatcher", "misspeltMatcherInGuard"],
      anchored,
      { name: "Writ", meant: "Write" },
      replacing(anchored, "Write", "Write"),
    ),
    matching(["misspeltMatcher", "misspeltMatcherInGuard"], "mcp_db_ping", "mcp__db__ping", true),
    matching(["misspeltMatcher", "misspeltMatcherInGuard"], "mcp_my_db_ping", "mcp__<server>__<tool>"),
    matching(["permissionRule", "permissionRuleInGuard"], "Bash:git.*", "Bash"),
    matching(["permissionRule", "permissionRuleInGuard"], "Write:*.ts", "Write"),
    matching(["permissionRule", "permissionRuleInGuard"], "Edit(.env)", "Edit"),
    matching(["listInPattern", "listInPatternInGuard"], "Edit, Write, mcp__db__.*", "Edit|Write|mcp__db__.*", true),
    row(["notAToolName", "notAToolNameInGuard"], hook(event, "check", { matcher: "‹.*\\.ts$›" })),
    row(["severalRules", "severalRulesInGuard"], testing("Edit|Write")),
    row(
      ["deadCondition", "deadConditionInGuard"],
      testing("bash(git *)"),
      { problem: "Claude Code has no tool `bash`", advice: "Use `Bash`." },
      { suggestions: [{ messageId: "mendRule", output: hook(event, { command: "check", if: "Bash(git *)" }) }] },
    ),
    row(["excludedByMatcher", "excludedByMatcherInGuard"], testing("Bash", { matcher: "Write" }), { tool: "Bash" }),
    row(["brokenScript", "brokenScriptInGuard"], hook(event, 'bash «"$CLAUDE_PROJECT_DIR"/gone.sh»'), {
      ...MISSING,
      outcome: isGuard ? "the hook fails and the call goes ahead" : "the hook fails",
    }),
    row(["scriptOutsidePlugin", "scriptOutsidePluginInGuard"], hook(event, "sh «./a.sh» x"), undefined, {
      ...IN_PLUGIN,
      ...starting('"${CLAUDE_PLUGIN_ROOT}"', hook(event, 'sh "${CLAUDE_PLUGIN_ROOT}"/a.sh x')),
    }),
    row(unexpanded, hook(event, "«'$CLAUDE_PROJECT_DIR/a.sh'»"), {
      where: "In single quotes",
      name: "CLAUDE_PROJECT_DIR",
      written: '"$CLAUDE_PROJECT_DIR"',
    }),
    row(unexpanded, hook(event, "cd «'$CLAUDE_PROJECT_DIR'» && npm test"), {
      where: "In single quotes",
      name: "CLAUDE_PROJECT_DIR",
      written: '"$CLAUDE_PROJECT_DIR"',
    }),
    row(unexpanded, hook(event, { command: "sh", args: ["«$CLAUDE_PROJECT_DIR/a.sh»"] }), {
      where: "With `args`",
      name: "CLAUDE_PROJECT_DIR",
      written: "${CLAUDE_PROJECT_DIR}",
    }),
    row(refused, hook(event, "«${CLAUDE_PLUGIN_ROOT}»/a.sh"), {
      name: "CLAUDE_PLUGIN_ROOT",
      advice: "Start the path with `${CLAUDE_PROJECT_DIR}`.",
    }),
    row(
      refused,
      definition(`hooks: { ${event}: [{ hooks: [{ type: command, command: "«\${CLAUDE_SKILL_DIR}»/a.sh" }] }] }`),
      { name: "CLAUDE_SKILL_DIR", advice: "Start the path with `${CLAUDE_PLUGIN_ROOT}`." },
      { file: SKILL },
    ),
    row(empty, hook(event, 'prettier "«$CLAUDE_FILE_PATH»"'), { name: "$CLAUDE_FILE_PATH" }),
    row(empty, hook(event, 'echo "$(cat «${1}»)"'), { name: "$1" }),
    row(empty, hook(event, "bash -c 'echo $1 «$TOOL_INPUT»' a b"), { name: "$TOOL_INPUT" }),
    row(empty, hook(event, "prettier «{{file}}»"), { name: "{{file}}" }),
    row(["argumentsInProgram", "argumentsInProgramInGuard"], hook(event, { command: "‹npm test›", args: [] })),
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
    fault(marked({ "‹Stop›": GROUPS }), "strayEvent", { event: "Stop" }),
    fault(marked({ hooks: "‹hooks.json›" }), "malformedHook", {
      problem: "`hooks` must map event names to lists, not be this string",
    }),
    fault(hook("PreToolUse", "check", { matcher: "«tool == 'A' || tool == 'B'»" }), "matchesAll"),
    fault(hook("SessionStart", "check", { matcher: "resume|«Startup»" }), "unknownSource", {
      name: "Startup",
      meant: "`startup`",
    }),
    fault(hook("PreToolUse", { command: "a", if: "‹Edit(*.ts)›" }, { matcher: "Edit|Write" }), "conditionMissesWrite"),
    fault(hook("Stop", "check", { "‹disabled›": true }), "inventedHookKey", {
      key: "disabled",
      outcome: "the hook still runs",
      advice: "Remove the hook to switch it off.",
    }),
    fault(hook("Stop", { command: "check", "‹once›": true }), "onceInAgent"),
    fault(MILLISECONDS, "milliseconds", { minutes: 500, seconds: "30" }, replacing(MILLISECONDS, "30", "30")),
    fault(
      hook("Stop", "sh «${CLAUDE_PLUGIN_ROOT}/gone.sh»"),
      "brokenScript",
      { ...MISSING, outcome: "the hook fails" },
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
    fault(hook("PermissionRequest", { type: "‹agent›", prompt: "p" }), "handlerTypeInGuard", {
      event: "PermissionRequest",
      type: "agent",
      accepted: "`command`, `http`, `mcp_tool` or `prompt`",
    }),
    fault(
      agent("hooks: { PreToolUse: [{ hooks: [{ type: command, command: python3 «gone.py» }] }] }"),
      "brokenScriptInGuard",
      { ...MISSING, outcome: "the hook fails and blocks every call that it matches" },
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
    ].map(([command, outcome]) => fault(hook("PreToolUse", command), "brokenScriptInGuard", { ...MISSING, outcome })),
    ...['«"$CLAUDE_PLUGIN_ROOT"/a.sh»', "bash «$CLAUDE_PLUGIN_ROOT/a.sh»"].map((command) =>
      fault(hook("PreToolUse", command), "brokenScriptInGuard", {
        problem: "has a path that starts with a variable which this hook does not have",
        outcome: GOES_AHEAD,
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
      { start: '"$CLAUDE_PROJECT_DIR"' },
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

const STRAY = "`PreToolUse` must be directly under `hooks`";
const losesFile = (code, problem) => fault(code, "fatalConfigHook", { problem, outcome: LOST });
const losesPlugin = (code, problem, rest) =>
  fault(code, "fatalConfigHook", { problem, outcome: "the whole plugin fails to load" }, rest);

testRule("valid-hooks", {
  file: SETTINGS,
  valid: [
    sound(marked({ off: { Stop: GROUPS, PreToolUse: [] }, env: { PreToolUse: "a" } })),
    sound(marked({ hooks: { Stop: "a", PreToolUse: null, _PreToolUse: GROUPS } })),
    sound(marked({ name: "kit", hooks: ["./a.json", { PreToolUse: GROUPS }] }), { file: MANIFEST }),
    sound(marked({ hooks: {} }), IN_PLUGIN),
  ],
  invalid: [
    losesFile(
      hook("PermissionRequest", { type: "http", url: "‹example.com›" }),
      "`PermissionRequest[0].hooks[0].url` must be a full URL, not this string",
    ),
    losesFile(marked({ a: { b: { "‹PreToolUse›": GROUPS } } }), STRAY),
    losesFile(marked({ hooks: { hooks: { "‹PreToolUse›": GROUPS } } }), STRAY),
    losesFile(marked({ "‹_PreToolUse›": GROUPS }), "`_PreToolUse` contains a hook but is not under `hooks`"),
    losesFile('{ "hooks": «[{}]» }', "`hooks` must map event names to lists, not be a list"),
    losesPlugin(marked({ "‹PreToolUse›": GROUPS }), STRAY, IN_PLUGIN),
    losesPlugin(marked({ name: "kit", hooks: { hooks: { "‹PreToolUse›": GROUPS } } }), STRAY, { file: MANIFEST }),
    losesPlugin(
      '{ "plugins": [{ "source": "./kit", "hooks": { "PreToolUse": «{}» } }] }',
      "`PreToolUse` must be a list, not an empty object",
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
