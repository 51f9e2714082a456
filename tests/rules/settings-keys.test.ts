import { describe, expect, test } from "vitest";
import { createProject, lint, readFile } from "../support/project.js";

const CLAUDE = ".claude/settings.json";
const CODEX = ".codex/config.toml";
const CODEX_HOOKS = ".codex/hooks.json";
const GEMINI = ".gemini/settings.json";
const OPENCODE = "opencode.json";

const onStop = (members) =>
  `{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "a", ${members} }] }] } }`;
const agentOn = (model) => `---\nname: a\ndescription: Reviews\nmodel: ${model}\n---\nReview it.\n`;

/** Each finding as its rule, the text that it marks and its message. */
async function findingsIn(path, text, others) {
  const { messages } = await lint(createProject({ [path]: text, ...others }));
  return messages.map(({ rule, line, column, endColumn, message }) => [
    rule,
    text.split("\n")[line - 1].slice(column - 1, endColumn - 1),
    message,
  ]);
}

test.each([
  [CLAUDE, '{ "voice": { "enabled": 1 } }', "valid-settings", "1", "ignores the whole file"],
  [
    CLAUDE,
    '{ "sandbox": { "credentials": { "envVars": [{ "name": "A", "mode": "x" }] } } }',
    "valid-settings",
    '"x"',
    "`deny` or `mask`",
  ],
  [CLAUDE, '{ "worktree": { "location": 1 } }', "no-ineffective-keys", "1", "Use a string."],
  [
    CLAUDE,
    '{ "sandbox": { "denyRead": ["a"] } }',
    "no-ineffective-restriction",
    '"denyRead"',
    "inside `sandbox.filesystem`",
  ],
  [CLAUDE, '{ "permissions.deny": ["Bash"] }', "no-ineffective-restriction", '"permissions.deny"', "as one dotted key"],
  [CLAUDE, '{ "enabledPlugins": { "kit": true } }', "no-ineffective-keys", '"kit"', "`kit@marketplace`"],
  [CLAUDE, '{ "plugins": ["kit@team"] }', "no-ineffective-keys", '"plugins"', "`enabledPlugins`"],
  [CODEX, 'approval_policy = "untrusted"', "valid-settings", '"untrusted"', "does not start"],
  [CODEX, '[tui]\nanimations = "no"', "valid-settings", '"no"', "does not start"],
  [CODEX, '[features]\nsandbox_mode = "read-only"', "valid-settings", '"read-only"', "above the first table"],
  [
    CODEX,
    '[history]\nsandbox_mode = "read-only"',
    "no-ineffective-restriction",
    "sandbox_mode",
    "above the first table",
  ],
  [CODEX, '[notice.model_migrations]\nmodel = "a"', "no-ineffective-keys", "model", "above the first table"],
  [CODEX, 'sandbox = "read-only"', "no-ineffective-restriction", "sandbox", "`sandbox_mode`"],
  [CODEX, "network_access = true", "no-ineffective-keys", "network_access", "inside `sandbox_workspace_write`"],
  [CODEX, 'notify = "a"', "no-ineffective-keys", "notify", "in a project's config"],
  [CODEX, "features.codex_hooks = true", "no-legacy-syntax", "codex_hooks", "Write `hooks`."],
  [CODEX, "features.memory_tool = true", "no-legacy-syntax", "memory_tool", "Write `memories`."],
  [CODEX, "features = []", "valid-settings", "[]", "does not start"],
  [CODEX, "features.fast_mod = true", "no-ineffective-keys", "fast_mod", "Use `fast_mode`."],
  [CODEX, "features.shell_tol = false", "no-ineffective-restriction", "shell_tol", "Use `shell_tool`."],
  [CODEX, "shell_tool = false", "no-ineffective-restriction", "shell_tool", "inside `features`"],
  [
    CODEX,
    "features.experimental_use_unified_exec_tool = true",
    "no-legacy-syntax",
    "experimental_use_unified_exec_tool",
    "`unified_exec`",
  ],
  [CODEX, '[mcp.servers.db]\ncommand = "db"', "no-ineffective-keys", "servers", "`[mcp_servers.name]`"],
  [
    CODEX,
    '[mcp_servers.db]\ncommand = "db"\nenv_vars = ["$A", { name = "B" }]',
    "no-ineffective-keys",
    '"$A"',
    "no such variable",
  ],
  [
    CODEX,
    '[mcp_servers.db]\nurl = "https://a"\nenv_http_headers.A = "${A}"',
    "no-ineffective-keys",
    '"${A}"',
    "no such variable",
  ],
  [
    CODEX,
    '[mcp_servers.db]\nurl = "https://a"\nbearer_token_env_var = "Bearer a"',
    "valid-mcp-servers",
    '"Bearer a"',
    "drops this server",
  ],
  [CODEX, "[[PreToolUse]]", "no-dead-guards", "PreToolUse", "outside `hooks`"],
  [
    CODEX,
    '[[hooks.Stop]]\nhooks = [{ type = "command", command = "a", timeout = 5.0 }]',
    "valid-hooks",
    "5.0",
    "does not start",
  ],
  [CODEX_HOOKS, '{ "hooks": { "Stop": null } }', "valid-hooks", "null", "none of these hooks"],
  [CODEX_HOOKS, '{ "description": {} }', "valid-hooks", "{}", "none of these hooks"],
  [CODEX_HOOKS, onStop('"async": "true"'), "valid-hooks", '"true"', "none of these hooks"],
  [CODEX_HOOKS, onStop('"onFailure": "deny"'), "valid-hooks", '"deny"', "none of these hooks"],
  [CODEX_HOOKS, onStop('"statusMessage": 1'), "valid-hooks", "1", "none of these hooks"],
  [CODEX_HOOKS, onStop('"enabled": false'), "no-dead-hooks", '"enabled"', "still runs"],
  [CODEX_HOOKS, onStop('"timeoutSec": 5'), "no-dead-hooks", '"timeoutSec"', "Use `timeout`."],
  [".codex/mcp.json", '{ "mcpServers": {} }', "no-misplaced-definition", expect.anything(), "`.codex/config.toml`"],
  [".gemini/mcp.json", '{ "mcpServers": {} }', "no-misplaced-definition", expect.anything(), "`.gemini/settings.json`"],
  [".opencode/config.json", '{ "permission": {} }', "no-misplaced-definition", expect.anything(), "`opencode.json`"],
  [GEMINI, '{ "BeforeTool": [] }', "no-dead-guards", '"BeforeTool"', "outside `hooks`"],
  [GEMINI, '{ "disableAllHooks": true }', "no-dead-hooks", '"disableAllHooks"', "`hooksConfig.enabled`"],
  [GEMINI, '{ "autoAccept": true }', "no-ineffective-keys", '"autoAccept"', "`general.defaultApprovalMode`"],
  [GEMINI, '{ "tools": { "deny": ["glob"] } }', "no-ineffective-restriction", '"deny"', "`tools.exclude`"],
  [OPENCODE, '{ "bash": "deny" }', "no-ineffective-restriction", '"bash"', "inside `permission`"],
  [
    OPENCODE,
    '{ "permission": { "bash": { "rm -rf /:*": "deny" } } }',
    "no-ineffective-restriction",
    '"rm -rf /:*"',
    "matches nothing",
  ],
  [OPENCODE, '{ "permission": { "bash": { "rm -rf": "deny" } } }', "no-ineffective-tools", '"rm -rf"', "`rm -rf *`"],
  [GEMINI, '{ "ui": { "hideTips": 1 } }', "no-ineffective-keys", "1", "warns about it"],
  [GEMINI, '{ "tools": { "exlude": ["glob"] } }', "no-ineffective-restriction", '"exlude"', "Use `exclude`."],
  [GEMINI, '{ "coreTools": [] }', "no-ineffective-restriction", '"coreTools"', "`core` inside `tools`"],
  [GEMINI, '{ "theme": "a", "ui": { "theme": "a" } }', "no-ineffective-keys", '"theme"', "Keep only `ui.theme`."],
  [GEMINI, '{ "permissions": { "deny": ["a"] } }', "no-ineffective-restriction", '"permissions"', "`tools.exclude`"],
  [GEMINI, '{ "experimental": { "plan": true } }', "no-legacy-syntax", '"plan"', "`general.plan.enabled`"],
  [OPENCODE, '{ "share": "off" }', "valid-settings", '"off"', "does not start"],
  [OPENCODE, '{ "permission": { "bash": false } }', "valid-settings", "false", "does not start"],
  [OPENCODE, '{ "plugins": ["a"] }', "no-ineffective-keys", '"plugins"', "Use `plugin`."],
  [".gemini/agents/a.md", agentOn("gemini-1.5-pro"), "no-deprecated-model", "gemini-1.5-pro", "retired"],
  [OPENCODE, '{ "model": "google/gemini-2.0-flash" }', "no-deprecated-model", '"google/gemini-2.0-flash"', "retired"],
])("reports %s with %j", async (path, text, rule, marked, words) => {
  expect(await findingsIn(path, text)).toEqual([[rule, marked, expect.stringContaining(words)]]);
});

test.each(
  [
    [CLAUDE, '{ "agents": {}, "sandbox": { "ourOwnKey": 1 }, "enabledPlugins": { "kit@team": true } }'],
    [CODEX, 'ours = 1\nfeatures.new_one = true\napps.mail.approvals_reviewer = "user"'],
    [CODEX, 'shell_environment_policy.set.model = "a"'],
    [CODEX, "[features]\nshell_snapshot_v2 = true\nweb_search = true\ntool_registry = {}"],
    [CODEX, '[mcp_servers.db]\ncommand = "db"\nargs = ["/Users/kim/notes"]'],
    [CODEX, '[mcp_servers.db]\ncommand = "/Users/kim/db"', { ".gitignore": "config.toml" }],
    [CODEX_HOOKS, onStop('"statusMessage": null, "onFailure": null, "enabled": true')],
    [GEMINI, '{ "autoAccept": false, "disableAllHooks": false }'],
    [OPENCODE, '{ "mcp": { "db": { "type": "local", "command": ["db"], "enabled": {env:ON}, "timeout": {env:MS} } } }'],
    [CODEX, 'model_provider = "a"', { ".zshrc": "" }],
    [GEMINI, '{ "ui": { "hideTips": "True" }, "model": { "maxSessionTurns": "$TURNS" }, "ours": 1 }'],
    [OPENCODE, '{ "share": "{env:SHARE}", "skills": ["a"], "provider": { "a": { "options": { "apikey": "" } } } }'],
  ].map(([path, text, others = {}]) => [path, text, others]),
)("accepts %s with %j", async (path, text, others) => {
  expect(await findingsIn(path, text, others)).toEqual([]);
});

describe("--fix on Gemini CLI's keys", () => {
  async function fixed(text) {
    const root = createProject({ [GEMINI]: text });
    await lint(root, { fix: true });
    return readFile(root, GEMINI);
  }

  test.each(["\n", "\r\n"])("moves them into new and existing sections, with %j", async (lineBreak) => {
    const write = (value) => JSON.stringify(value, null, 2).replaceAll("\n", lineBreak);
    const before = { excludeTools: ["glob"], ui: { hideTips: true }, "tools.useRipgrep": true, theme: "a" };
    const after = { tools: { exclude: ["glob"], useRipgrep: true }, ui: { theme: "a", hideTips: true } };
    expect(await fixed(write(before))).toBe(write(after));
  });

  test.each([
    '{ "toolCallCommand": "run" }',
    '{ "allowedTools": ["glob"] }',
    '{ "theme": "a", "ui": { "theme": "b" } }',
    '{ "maxSessionTurns": 2, "model": "pro" }',
    '{ "theme": /* ours */ "a" }',
  ])("leaves %s", async (text) => {
    expect(await fixed(text)).toBe(text);
  });
});

describe("a stray limit beside the key that is read", () => {
  const LOST = "no-ineffective-restriction";
  const IDLE = "no-ineffective-keys";

  test.each([
    [CODEX, 'sandbox = "read-only"\nsandbox_mode = "danger-full-access"', LOST, "Give its value to the `sandbox_mode`"],
    [CODEX, 'sandbox = "read-only"\nsandbox_mode = "read-only"', IDLE, "Keep only `sandbox_mode`."],
    [CODEX, 'sandbox_mode = "read-only"\n[tui]\nsandbox_mode = "read-only"', IDLE, "Remove it,"],
    [GEMINI, '{ "coreTools": ["glob"], "tools": { "core": ["glob", "replace"] } }', LOST, "Give its value"],
    [CLAUDE, '{ "deny": "Edit", "permissions": { "deny": ["Bash"] } }', LOST, "Merge it into `permissions.deny`."],
    [CLAUDE, '{ "permission": { "deny": ["Edit"] }, "permissions": {} }', LOST, "in the existing `permissions`."],
    [CLAUDE, '{ "permissions": { "Deny": ["Edit"], "deny": ["Bash", "Edit"] } }', IDLE, "in the existing `deny`."],
    [GEMINI, '{ "coreTools": ["glob", "replace"], "tools": { "core": ["glob"] } }', IDLE, "Keep only `tools.core`."],
    [CODEX, 'sandbox_mode = "read-only"\n[sandbox]\nmode = "read-only"', IDLE, "Keep only `sandbox_mode`."],
  ])("%s: %s", async (path, text, rule, advice) => {
    expect(await findingsIn(path, text)).toEqual([[rule, expect.any(String), expect.stringContaining(advice)]]);
  });
});

test.each([
  [CODEX, '[sandbox]\nmode = "read-only"', "sandbox", "Use `sandbox_mode`. It must be `read-only`,"],
  [CODEX, '[shell_environment_policy]\nexcludes = ["AWS_*"]', "excludes", "Use `exclude`."],
  [CLAUDE, '{ "permission": { "deny": ["Edit"], "defaultMode": 1 } }', '"permission"', "Use `permissions`."],
  [CLAUDE, '{ "deniedMcpServer": [{ "serverName": "a" }] }', '"deniedMcpServer"', "Use `deniedMcpServers`."],
])("loses a limit in %s: %s", async (path, text, marked, advice) => {
  expect(await findingsIn(path, text)).toEqual([
    ["no-ineffective-restriction", marked, expect.stringContaining(advice)],
  ]);
});

test.each([
  [["read_file", "run_shell_command(ls)"], "tools"],
  [["read_file", "replace_in_file"], "coreTools"],
])("--fix turns an allow list on only if it names tools: %j", async (coreTools, key) => {
  const root = createProject({ [GEMINI]: JSON.stringify({ coreTools }) });
  await lint(root, { fix: true });
  expect(Object.keys(JSON.parse(readFile(root, GEMINI)))).toEqual([key]);
});

test.each([
  [CODEX, "# eslint runs from a hook\n"],
  [".cursorignore", "# eslint cache\n.eslintcache\n"],
])("takes prose in a comment of %s for no directive", async (path, text) => {
  expect(await lint(createProject({ [path]: text }))).toEqual({ files: [path], messages: [] });
});

test.each([
  [CODEX, '[project]\nname = "demo"'],
  [GEMINI, '{ "mcp.toolApproval": "manual" }'],
  [".github/hooks/a.json", '{ "hooks": { "sessionStart": [{ "type": "command", "bash": "ls", "cmd": "ls" }] } }'],
])("gives no advice that leads to another fault in %s: %s", async (path, text) => {
  expect(await lint(createProject({ [path]: text }))).toEqual({ files: [path], messages: [] });
});
