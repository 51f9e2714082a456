import { expect, it } from "vitest";
import { messagesOf } from "../../lib/run/judge.js";
import { serverLaunches } from "../../rules/servers/launch.js";
import { runCommand } from "../support/command.js";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";
import { fails, rename, replace, works } from "./claude-code/short-cases.js";

const CODEX = { file: ".codex/config.toml" };
const GEMINI = { file: ".gemini/settings.json" };
const COPILOT = { file: ".github/mcp.json" };
const VSCODE = { file: ".vscode/mcp.json" };
const OPENCODE = { file: "opencode.json" };

const table = (...lines) => `[mcp_servers.db]\n${lines.join("\n")}\n`;
const under = (wrapper) => (members) => `{ "${wrapper}": { "db": { ${members} } } }`;
const [server, inEditor, inOpenCode] = ["mcpServers", "servers", "mcp"].map(under);
const command = (members) => server(`"command": "db", ${members}`);
const local = (members) => inOpenCode(`"type": "local", "command": ["db"], ${members}`);

/** A host's cases, each as the arguments of `fails`. Its data gets the reader's name. */
const on = (place, reader, ...cases) =>
  cases.map(([code, id, data, suggestion]) => fails(code, id, { reader, ...data }, suggestion, place));

const NO_CODEX = "Codex does not start";
const IN_FULL = "Write each tool's name in full.";

testRule("valid-mcp-servers", {
  file: CODEX.file,
  valid: [
    works(table('url = "https://a/mcp"', 'bearer_token_env_var = "TOKEN"', 'enabled_tools = ["get"]')),
    works(table('command = "db --quiet"', "enabled = false")),
    works(server('"httpUrl": "https://a/mcp", "timeout": 1000'), GEMINI),
    works(server('"excludeTools": ["drop"]'), GEMINI),
    works(command('"tools": ["*"], "timeout": 30, "cwd": "~/db"'), COPILOT),
    works(inOpenCode('"enabled": false'), OPENCODE),
    works(inOpenCode('"type": "remote", "url": "{env:URL}", "oauth": false'), OPENCODE),
    works('{ "mcp": { "timeout": {}, "servers": { "db": { "type": "local", "command": ["db"] } } } }', OPENCODE),
    works('{ "inputs": [{ "id": "a" }], "servers": { "db": { "command": "${input:a}", "args": 1 }, }, }', VSCODE),
  ],
  invalid: [
    ...on(
      CODEX,
      "Codex",
      [
        table('url = "https://a"', '«args» = ["a"]'),
        "refusedKey",
        { key: "args", where: " in `db`", outcome: NO_CODEX, advice: "Only a server with a `command` takes it." },
      ],
      [
        table('url = "https://a"', 'bearer_token_env_var = «"${TOKEN}"»'),
        "refusedValue",
        {
          name: "`db.bearer_token_env_var`",
          expected: "the bare name of a variable",
          actual: "this string",
          outcome: "Codex drops this server",
          advice: "",
        },
      ],
      ['[mcp_servers.«"my db"»]\ncommand = "db"\n', "spaceInServerName", { outcome: "Codex drops this server" }],
      ['[mcp_servers]\ndb.command = «"db -q"»\n', "commandWithArguments", {}],
      [table('command = «"db -q"»'), "commandWithArguments", {}, ["splitCommand", '"db -q"', '"db"\nargs = ["-q"]']],
    ),
    ...on(
      GEMINI,
      "Gemini CLI",
      [command('"timeout": «30»'), "serverTimeoutInSeconds", { timeout: 30, meant: 30000 }, replace("30", "30000")],
      [
        command('"includeTools": [«"*"»]'),
        "noServerTools",
        { key: "includeTools", advice: "For every tool, leave the key out." },
      ],
      [
        server('"command": "node", "args": ["«{{HOME}}»/db.js"]'),
        "unexpandedTarget",
        { key: "args", form: "{{NAME}}", advice: "Write `${NAME}`." },
        replace("{{HOME}}", "${HOME}", "${NAME}"),
      ],
    ),
    ...on(COPILOT, "Copilot CLI", [
      '{ «"servers"»: { "db": { "command": "db" } } }',
      "otherWrapper",
      { key: "servers", wrapper: "mcpServers" },
      rename("servers", "mcpServers"),
    ]),
    ...on(VSCODE, "VS Code", [inEditor('"command": "db", "env": { "A": "«${input:a}»" }'), "undeclaredInput"]),
    ...on(
      OPENCODE,
      "OpenCode",
      [
        inOpenCode('"type": «"http"», "url": "https://a", "enabled": true'),
        "refusedValue",
        {
          name: "`db.type`",
          expected: "`local` or `remote`",
          actual: '"http"',
          outcome: "OpenCode drops this server",
          advice: "",
        },
        replace("http", "remote"),
      ],
      [
        '{ "mcp": { «"db"»: { "command": ["db"] } } }',
        "missingKey",
        { name: "`db`", key: "type", outcome: "OpenCode does not start", advice: "Add it, as `local`." },
        ["addKey", '"command"', '"type": "local", "command"', { entry: '"type": "local"' }],
      ],
      [
        inOpenCode('"type": "local", "command": [«"db -q"»]'),
        "programWithArguments",
        {},
        ["splitItem", '"db -q"', '"db", "-q"'],
      ],
    ),
  ],
});

const ignored = (key, result, advice, where = "on this server") => ({ key, where: ` ${where}`, result, advice });
const STARTS = "this server still starts";

testRule("no-ineffective-restriction", {
  file: GEMINI.file,
  valid: [
    works('{ "mcp": { "excluded": ["db"] }, "mcpServers": { "db": { "command": "db", "disabled": true } } }'),
    works(local('"disabled": true'), OPENCODE),
    works(inEditor('"command": "db", "disabled": true'), VSCODE),
  ],
  invalid: [
    ...on(
      CODEX,
      "Codex",
      [
        table('command = "db"', 'disabled_tools = [«"dr*"»]'),
        "unmatchedExclusion",
        { key: "disabled_tools", advice: IN_FULL },
      ],
      [
        table('command = "db"', '«includeTools» = ["get"]'),
        "deadKey",
        ignored("includeTools", "every tool of this server stays available", "Use `enabled_tools`."),
        rename("includeTools", "enabled_tools"),
      ],
    ),
    ...on(GEMINI, "Gemini CLI", [
      command('"excludeTools": [«"mcp_db_drop"»]'),
      "unmatchedExclusion",
      { key: "excludeTools", advice: "Write `drop`." },
      replace("mcp_db_drop", "drop"),
    ]),
    ...on(OPENCODE, "OpenCode", [
      local('"enabled": true, «"disabled"»: true'),
      "deadKey",
      ignored("disabled", STARTS, 'Write `"enabled": false`.'),
    ]),
  ],
});

testRule("no-ineffective-tools", {
  file: COPILOT.file,
  valid: [works('{ "notion": { "command": "db", "tools": ["notion-search"] } }')],
  invalid: on(
    COPILOT,
    "Copilot CLI",
    [command('"tools": ["get", «"dr*"»]'), "unmatchedInclusion", { key: "tools", advice: IN_FULL }],
    [
      command('"tools": [«"db-get"»]'),
      "prefixedTool",
      { key: "tools", prefix: "db-", meant: "get" },
      replace("db-get", "get"),
    ],
  ),
});

testRule("no-ineffective-keys", {
  file: CODEX.file,
  valid: [
    works(table('command = "db"', 'type = "stdio"')),
    // The missing `command` is its one fault.
    works(inOpenCode('"type": "local", "args": ["db"]'), OPENCODE),
  ],
  invalid: [
    ...on(CODEX, "Codex", [
      "[mcp_servers.«db»]\nenabled = false\n",
      "missingKey",
      {
        name: "`db`",
        key: "command",
        outcome: "Codex starts only for a user who has a server of this name",
        advice: "Add it.",
      },
    ]),
    ...on(GEMINI, "Gemini CLI", [
      command('"env": { «"PYTHONPATH"»: "src" }'),
      "deadKey",
      ignored(
        "PYTHONPATH",
        "the server does not get this value",
        "Set it in a script that starts the server.",
        "in a server's `env`",
      ),
    ]),
    ...on(OPENCODE, "OpenCode", [
      local('«"env"»: { "A": "b" }'),
      "deadKey",
      ignored("env", "the server does not get these variables", "Use `environment`."),
      rename("env", "environment"),
    ]),
  ],
});

const unexpanded = (code, key, form, received, advice, suggestion) => [
  code,
  "unexpandedPlaceholder",
  { key, form, received, advice },
  suggestion,
];

testRule("no-ineffective-placeholder", {
  file: CODEX.file,
  valid: [
    works(table('command = "sh"', 'args = ["-c", "db ${A} $B"]', 'env_vars = ["A", "B"]')),
    works(table('command = "npx"', 'args = ["mcp-remote", "--header", "Key:${KEY}"]', 'env_vars = ["KEY"]')),
    works(inEditor('"command": "db", "args": ["${workspaceFolder}", "${env:A}", "${pathSeparator}"]'), VSCODE),
  ],
  invalid: [
    ...on(
      CODEX,
      "Codex",
      [table('command = "sh"', 'args = ["-c", "db $HOME «$TOKEN»"]'), "withheldVariable"],
      unexpanded(
        table('command = "db"', 'env = { A = "«${A}»" }'),
        "env",
        "${NAME}",
        "it as written",
        "Remove it, and list the variable in `env_vars`, which passes it on under its own name.",
      ),
    ),
    ...on(
      GEMINI,
      "Gemini CLI",
      unexpanded(
        command('"env": { "A": "«${env:A}»" }'),
        "env",
        "${env:NAME}",
        "nothing in its place",
        "Write `${NAME}`.",
        replace("${env:A}", "${A}", "${NAME}"),
      ),
    ),
    ...on(
      OPENCODE,
      "OpenCode",
      unexpanded(
        local('"environment": { "A": "«${env:A}»" }'),
        "environment",
        "${env:NAME}",
        "a `$` before the value",
        "Write `{env:NAME}`.",
        replace("${env:A}", "{env:A}", "{env:NAME}"),
      ),
    ),
    ...on(
      VSCODE,
      "VS Code",
      unexpanded(
        inEditor('"command": "«${A:-db}»"'),
        "command",
        "${NAME:-default}",
        "it as written",
        "Write `${env:NAME}`, which takes no default.",
      ),
    ),
  ],
});

it.each([
  table('command = "/Users/kim/bin/db"'),
  table('command = "node"', 'args = ["--no-warnings", "/home/kim/db/index.js"]'),
])("warns of a server in one person's home: %j", async (text) => {
  const { messages } = await lint(createProject({ [CODEX.file]: text }));
  const { message } = messagesOf(serverLaunches).get("personalServerPath");
  expect(messages).toMatchObject([{ rule: "no-partial-support", message: expect.stringContaining(message) }]);
});

it.each(["docker", "ssh", "kubectl"])("takes a home folder after %s for another system's", async (program) => {
  const hooks = { Stop: [{ hooks: [{ type: "command", command: `${program} box node /home/app/a.js` }] }] };
  const files = {
    [CODEX.file]: `[mcp_servers.db]\ncommand = "${program}"\nargs = ["box", "node", "/home/app/a.js"]\n`,
    ".codex/hooks.json": JSON.stringify({ hooks }),
  };
  expect(await lint(createProject(files))).toEqual({ files: Object.keys(files), messages: [] });
});

it("tells which of every host's servers work", async () => {
  const project = createProject({
    [CODEX.file]: '[mcp_servers.codex-ok]\ncommand = "db"\n[mcp_servers.codex-lost]\ncommand = "db -q"\n',
    [OPENCODE.file]: '{ "mcpServers": { "opencode-lost": { "command": "db" } } }',
    [VSCODE.file]: '{ "servers": { "editor-ok": { "command": "db" } } }',
    [COPILOT.file]: '{ "copilot-lost": { "command": "db", "args": 1 } }',
  });
  const { stdout } = await runCommand(project, "status", "--json");
  const servers = JSON.parse(stdout).mcpServers;
  expect(servers.map(({ name, problem }) => `${name} ${String(!problem)}`).sort()).toEqual([
    "codex-lost false",
    "codex-ok true",
    "copilot-lost false",
    "editor-ok true",
    "opencode-lost false",
  ]);
});

it("still sees one person's folder that is mounted into a container", async () => {
  const hooks = { Stop: [{ hooks: [{ type: "command", command: "docker run -v /Users/al/app:/app lint" }] }] };
  const { messages } = await lint(createProject({ ".codex/hooks.json": JSON.stringify({ hooks }) }));
  expect(messages).toMatchObject([{ messageId: "personalPath" }]);
});
