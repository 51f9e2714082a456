import { expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import { PLUGIN, SETTINGS } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, rename, replace, works } from "./short-cases.js";
import { dead } from "./support.js";

const file = ".mcp.json";
const MANIFEST = "kit/.claude-plugin/plugin.json";
const inPlugin = { file: "kit/.mcp.json", siblings: { ...PLUGIN, "kit/server.js": "", "kit/bin/run": "" } };
const outcome = "Claude Code drops this server";

const server = (members) => `{ "mcpServers": { "db": { ${members} } } }`;
const node = (members) => server(`"command": "node", ${members}`);
const refused = (name, expected, actual) => ({ name: `\`${name}\``, expected, actual, outcome, advice: "" });
const NO_COMMAND = { name: "`db`", key: "command", outcome, advice: "Add it." };
const ROOT = { start: "${CLAUDE_PLUGIN_ROOT}" };

testRule("valid-mcp-servers", {
  file,
  valid: [
    works(node('"args": ["${CLAUDE_PLUGIN_ROOT}/dist/index.js"]'), inPlugin),
    works(node('"args": ["./node_modules/db/dist/index.js"]'), inPlugin),
    ...["lib/", "*.js"].map((pattern) =>
      works(node('"args": ["${CLAUDE_PLUGIN_ROOT}/lib/index.js"]'), {
        ...inPlugin,
        name: `a script that git ignores by ${pattern}`,
        siblings: { ...PLUGIN, "kit/.gitignore": pattern },
      }),
    ),
    works(`\uFEFF${node('"args": ["server.js"], "env": { "A": "${A:-b}" }, "timeout": 5000')}`),
    works('{ "mcpServers": { "_comment": "why" } }'),
    works(server('"type": "http", "url": "${BASE}/mcp", "tools": [{ "name": "ping" }]')),
    works(server('"command": "C:\\\\Program Files\\\\nodejs\\\\node.exe"')),
    works(server('"command": "/Applications/My App.app/Contents/MacOS/My App"')),
    works(server('"command": "${RUNNER:-my runner}"')),
    works('{ "workspace": { "command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/server.js"] } }', inPlugin),
    works('{ "mcp": { "command": "uv", "args": ["--directory", "${CLAUDE_PLUGIN_ROOT}", "server.js"] } }', inPlugin),
    works(node('"args": ["./their-own.js"]'), inPlugin),
    works('{ "db": { "command": "db" } }', { siblings: { "skills/a/SKILL.md": "" } }),
  ],
  invalid: [
    fails('«{»\n"db": { "command": "db" } }', "noServers"),
    fails("«»", "noServers"),
    fails(node('"args": [«"${CLAUDE_PLUGIN_ROOT}/gone.js"»]'), "missingServerScript", {}, undefined, inPlugin),
    fails(server('"command": «"${CLAUDE_PLUGIN_ROOT}/bin/gone"»'), "missingServerScript", {}, undefined, inPlugin),
    fails(
      node('"args": [«"./dist/index.js"»]'),
      "relativeServerScript",
      {},
      ["startPath", "./", "${CLAUDE_PLUGIN_ROOT}/", ROOT],
      inPlugin,
    ),
    fails('{ "mcpServers": «[]» }', "noServers"),
    fails(
      '{ «"servers"»: {} }',
      "otherWrapper",
      { key: "servers", wrapper: "mcpServers" },
      rename("servers", "mcpServers"),
    ),
    fails(
      '{ «"mcp_servers"»: {} }',
      "otherWrapper",
      { key: "mcp_servers", wrapper: "mcpServers" },
      rename("mcp_servers", "mcpServers"),
      inPlugin,
    ),
    fails('{ "mcpServers": { «"workspace"»: { "command": "a" } } }', "reservedServerName", { name: "workspace" }),
    fails('{ "mcpServers": { "db": «"npx db"» } }', "refusedValue", refused("db", "an object", "this string")),
    fails(node('"env": { "PIN": «1234» }'), "refusedValue", refused("db.env.PIN", "a string", "this number"), [
      "quote",
      "1234",
      '"1234"',
    ]),
    fails(node('"args": «"--token abc"»'), "refusedValue", refused("db.args", "a list", "this string")),
    fails(node('"timeout": «"30"»'), "refusedValue", refused("db.timeout", "a whole number above 0", "this string")),
    fails(
      node('"type": «"local"»'),
      "refusedValue",
      refused("db.type", "`stdio`, `http`, `streamable-http`, `sse` or `ws`", '"local"'),
      replace("local", "stdio"),
    ),
    fails(
      server('"type": "http", "url": "https://a", "tools": «["*"]»'),
      "refusedValue",
      refused("db.tools", "left out, or a list of objects", "a list"),
    ),
    fails('{ "mcpServers": { «"db"»: { "args": [] } } }', "missingKey", NO_COMMAND),
    fails(server('«"url"»: "https://a/sse"'), "urlWithoutType", { outcome }, [
      "addKey",
      '"url"',
      '"type": "sse", "url"',
      { entry: '"type": "sse"' },
    ]),
    fails(
      server('"transport": "http", «"url"»: "https://a"'),
      "urlWithoutType",
      { outcome },
      rename("transport", "type"),
    ),
    fails(
      server('«"url"»: "https://a"'),
      "urlWithoutType",
      { outcome: "Claude Code does not load the plugin" },
      ["addKey", '"url"', '"type": "http", "url"', { entry: '"type": "http"' }],
      { file: MANIFEST },
    ),
    fails(
      server('«"serverUrl"»: "https://a"'),
      "otherUrlKey",
      { key: "serverUrl", outcome },
      replace('"serverUrl"', '"type": "http", "url"'),
    ),
    fails(
      server('"type": "sse", «"httpUrl"»: "https://a"'),
      "otherUrlKey",
      { key: "httpUrl", outcome },
      rename("httpUrl", "url"),
    ),
    fails(server('"command": «"npx -y db"»'), "commandWithArguments", {}, [
      "splitCommand",
      '"npx -y db"',
      '"npx", "args": ["-y", "db"]',
    ]),
    fails(server('"command": «"/usr/bin/node a.js"», "args": ["b"]'), "commandWithArguments", {}, [
      "splitCommand",
      ' a.js", "args": [',
      '", "args": ["a.js", ',
    ]),
    fails(server('"command": «"cd a && db"»'), "commandWithArguments"),
    fails(server('"type": "http", "url": «"localhost:3000/mcp"»'), "urlWithoutScheme"),
    fails(
      server('"command": "«~»/bin/db"'),
      "unexpandedTarget",
      { key: "command", form: "~", advice: "Write `${HOME}`." },
      replace("~", "${HOME}"),
    ),
    fails(
      server('"type": "sse", "url": "«$BASE»/a"'),
      "unexpandedTarget",
      { key: "url", form: "$NAME", advice: "Write `${NAME}`." },
      replace("$BASE", "${BASE}", "${NAME}"),
    ),
    fails(
      node('"args": [«"./server.js"»]'),
      "relativeServerScript",
      {},
      ["startPath", "./", "${CLAUDE_PLUGIN_ROOT}/", ROOT],
      inPlugin,
    ),
    fails(
      server('"command": «"bin/run"»'),
      "relativeServerScript",
      {},
      ["startPath", "bin", "${CLAUDE_PLUGIN_ROOT}/bin", ROOT],
      inPlugin,
    ),
    fails('{ «"db"»: {} }', "missingKey", NO_COMMAND, undefined, {
      file: "kit/config/servers.json",
      siblings: { [MANIFEST]: '{ "name": "kit", "mcpServers": "./config/servers.json" }' },
    }),
  ],
});

function unexpanded(code, key, form, meant, suggestion) {
  const data = { key, form, received: "it as written", advice: `Write \`${meant}\`.` };
  return fails(code, "unexpandedPlaceholder", data, suggestion && replace(...suggestion, meant));
}

const PROJECT = "${CLAUDE_PROJECT_DIR:-.}";

testRule("no-ineffective-placeholder", {
  file,
  valid: [
    works(node('"env": { "A": "${A}", "B": "pa$SWORD", "C": "$2b$10$AB", "D": "a%C3%A9%20" }')),
    works(server('"command": "bash", "args": ["-lc", "db $TOKEN ${CLAUDE_PROJECT_DIR} ${A-b}"]')),
    works(server('"command": "ssh", "args": ["-i", "~/.ssh/key", "host", "~/bin/db", "$HOME/a"]')),
    works(server('"command": "wsl.exe", "args": ["~/bin/db"]')),
    works(server('"command": "npx", "args": ["@modelcontextprotocol/server-filesystem", "~/notes"]')),
    works(node('"args": ["${CLAUDE_PROJECT_DIR}", "${CLAUDE_PLUGIN_ROOT}"]'), inPlugin),
  ],
  invalid: [
    unexpanded(server('"command": "docker", "args": ["-e", "A=«$KEY»"]'), "args", "$NAME", "${NAME}", [
      "$KEY",
      "${KEY}",
    ]),
    unexpanded(node('"env": { "A": "«${env:KEY}»" }'), "env", "${env:NAME}", "${NAME}", ["env:KEY", "KEY"]),
    unexpanded(node('"env": { "A": "«%APPDATA%»" }'), "env", "%NAME%", "${NAME}", ["%APPDATA%", "${APPDATA}"]),
    unexpanded(node('"env": { "A": "«${B-secret}»" }'), "env", "${NAME-default}", "${NAME:-default}", ["B-", "B:-"]),
    unexpanded(node('"args": ["«${workspaceFolder}»/a"]'), "args", "${workspaceFolder}", PROJECT, [
      "${workspaceFolder}",
      PROJECT,
    ]),
    unexpanded(node('"args": ["«${CLAUDE_PROJECT_DIR}»"]'), "args", "${CLAUDE_PROJECT_DIR}", PROJECT, [
      "DIR",
      "DIR:-.",
    ]),
    unexpanded(
      server('"type": "http", "url": "https://a", "headers": { "A": "Basic «${input:key}»" }'),
      "headers",
      "${input:name}",
      "${NAME}",
    ),
  ],
});

const ignored = (key, result, advice) => dead(key, "on this server", result, advice);
const STARTS = [
  "this server still starts",
  "Remove the server, or list it under `disabledMcpjsonServers` in the project's settings.",
];
const STAYS = [
  "every tool of this server stays available",
  "List the unwanted tools under `permissions.deny` in the project's settings.",
];

testRule("no-ineffective-restriction", {
  file,
  valid: [works(node('"disabled": false, "enabled": true, "disabledTools": [], "tools": ["*"]'))],
  invalid: [
    fails(node('«"disabled"»: true'), "deadKey", ignored("disabled", ...STARTS)),
    fails(node('«"enabled"»: false'), "deadKey", ignored("enabled", ...STARTS)),
    fails(node('«"excludeTools"»: ["drop"]'), "deadKey", ignored("excludeTools", ...STAYS)),
    fails(node('«"tools"»: ["read"]'), "deadKey", ignored("tools", ...STAYS)),
  ],
});

testRule("no-ineffective-keys", {
  file,
  valid: [
    works(node('"description": "why", "autoApprove": [], "cwd": "."')),
    works(node('"cwd": "tools"'), { options: [{ allow: ["cwd"] }] }),
  ],
  invalid: [
    fails(node('«"arg"»: []'), "misspeltKey", { key: "arg", meant: "args" }, rename("arg", "args")),
    fails(
      node('«"environment"»: { "A": "b" }'),
      "deadKey",
      ignored("environment", "the server does not get these variables", "Use `env`."),
      rename("environment", "env"),
    ),
    fails(
      node('«"cwd"»: "tools"'),
      "deadKey",
      ignored(
        "cwd",
        "the server starts in the session's folder",
        "Pass the folder in `args`, or start the server from a script that changes to it.",
      ),
    ),
  ],
});

testRule("valid-json", {
  file,
  valid: [works('\uFEFF{ "mcpServers": {} }')],
  invalid: [
    fails(node('"env": { "KEY": «s»k_secret }'), "invalidJson", {
      reason: "Unexpected identifier",
      outcome: "Claude Code loads none of these servers",
    }),
    fails(node('"args": ["a" «"»secret"]'), "invalidJson", {
      reason: "Unexpected token",
      outcome: "Claude Code loads none of these servers",
    }),
    fails(
      '{ "mcpServers": {}«,» }',
      "trailingComma",
      { outcome: "Claude Code loads none of these servers" },
      undefined,
      {
        output: '{ "mcpServers": {} }',
      },
    ),
    fails(
      '{ "name": "kit"«,» }',
      "trailingComma",
      { outcome: "Claude Code loads no plugin from this manifest" },
      undefined,
      {
        file: MANIFEST,
        output: '{ "name": "kit" }',
      },
    ),
  ],
});

it("gives no advice that breaks the project's own use of a plugin's `.mcp.json`", async () => {
  const { messages } = await lint(
    createProject({
      [file]: node('"args": ["server.js"]'),
      "server.js": "",
      ".claude-plugin/plugin.json": '{ "name": "kit" }',
      [SETTINGS]: "{}",
    }),
  );
  expect(messages).toMatchObject([{ file, rule: "no-partial-support" }]);
  expect(messages[0].message).toContain("This does not affect this project itself.");
  expect(messages[0].suggestions ?? []).toEqual([]);
});

it.each(["kit/.mcp.json", MANIFEST])(
  "does not list a server in %s as working when its script is missing",
  async (path) => {
    const start = (script) => ({ command: "node", args: [`\${CLAUDE_PLUGIN_ROOT}/${script}`] });
    const mcpServers = { gone: start("gone.js"), sound: start("server.js") };
    const root = createProject({ ...inPlugin.siblings, [path]: JSON.stringify({ name: "kit", mcpServers }) });
    const { stdout } = await runCommand(root, "status", "--json");
    expect(JSON.parse(stdout).mcpServers).toMatchObject([
      { name: "gone", problem: expect.stringContaining("The plugin has no such file") },
      { name: "sound", problem: null },
    ]);
  },
);
