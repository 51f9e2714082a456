import { PLUGIN } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, replace, works } from "./short-cases.js";

const file = ".mcp.json";
const MANIFEST = "kit/.claude-plugin/plugin.json";
const inPlugin = { file: "kit/.mcp.json", siblings: { ...PLUGIN, "kit/server.js": "", "kit/bin/run": "" } };
const outcome = "Claude Code drops this server";

const server = (members) => `{ "mcpServers": { "db": { ${members} } } }`;
const node = (members) => server(`"command": "node", ${members}`);
const refused = (name, expected) => ({ name, expected, outcome });

testRule("valid-mcp-servers", {
  file,
  valid: [
    { name: "an empty file", code: "" },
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
    fails('{ "mcpServers": «[]» }', "noServers"),
    fails('{ «"servers"»: {} }', "otherWrapper", { key: "servers" }, replace("servers", "mcpServers")),
    fails(
      '{ «"mcp_servers"»: {} }',
      "otherWrapper",
      { key: "mcp_servers" },
      replace("mcp_servers", "mcpServers"),
      inPlugin,
    ),
    fails('{ "mcpServers": { «"workspace"»: { "command": "a" } } }', "reservedServerName", { name: "workspace" }),
    fails('{ "mcpServers": { "db": «"npx db"» } }', "refusedServerValue", refused("db", "an object")),
    fails(node('"env": { "PIN": «1234» }'), "refusedServerValue", refused("db.env.PIN", "a string"), [
      "quote",
      "1234",
      '"1234"',
    ]),
    fails(node('"args": «"--token abc"»'), "refusedServerValue", refused("db.args", "a list")),
    fails(node('"timeout": «"30"»'), "refusedServerValue", refused("db.timeout", "a whole number above 0")),
    fails(
      node('"type": «"local"»'),
      "refusedServerValue",
      refused("type", "`stdio`, `http`, `streamable-http`, `sse` or `ws`"),
      replace("local", "stdio"),
    ),
    fails(
      server('"type": "http", "url": "https://a", "tools": «["*"]»'),
      "refusedServerValue",
      refused("db.tools", "left out, or a list of objects"),
    ),
    fails('{ "mcpServers": { «"db"»: { "args": [] } } }', "missingServerKey", { name: "db", key: "command", outcome }),
    fails(server('«"url"»: "https://a/sse"'), "urlWithoutType", { outcome }, [
      "addType",
      '"url"',
      '"type": "sse", "url"',
      { type: "sse" },
    ]),
    fails(
      server('"transport": "http", «"url"»: "https://a"'),
      "urlWithoutType",
      { outcome },
      replace("transport", "type"),
    ),
    fails(
      server('«"url"»: "https://a"'),
      "urlWithoutType",
      { outcome: "the plugin does not load" },
      ["addType", '"url"', '"type": "http", "url"', { type: "http" }],
      { file: MANIFEST },
    ),
    fails(
      server('«"serverUrl"»: "https://a"'),
      "otherUrlKey",
      { key: "serverUrl", outcome },
      replace("serverUrl", "url"),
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
      { key: "command", form: "~", meant: "${HOME}" },
      replace("~", "${HOME}"),
    ),
    fails(
      server('"type": "sse", "url": "«$BASE»/a"'),
      "unexpandedTarget",
      { key: "url", form: "$NAME", meant: "${NAME}" },
      replace("$BASE", "${BASE}", "${NAME}"),
    ),
    fails(
      node('"args": [«"./server.js"»]'),
      "relativeServerScript",
      {},
      ["anchorScript", "./", "${CLAUDE_PLUGIN_ROOT}/"],
      inPlugin,
    ),
    fails(
      server('"command": «"bin/run"»'),
      "relativeServerScript",
      {},
      ["anchorScript", "bin", "${CLAUDE_PLUGIN_ROOT}/bin"],
      inPlugin,
    ),
    fails('{ «"db"»: {} }', "missingServerKey", { name: "db", key: "command", outcome }, undefined, {
      file: "kit/config/servers.json",
      siblings: { [MANIFEST]: '{ "name": "kit", "mcpServers": "./config/servers.json" }' },
    }),
  ],
});

function unexpanded(code, key, form, meant, suggestion) {
  const problem = `Claude Code does not expand \`${form}\` in \`${key}\``;
  const data = { problem, outcome: "the server gets it as written", advice: `Write \`${meant}\`.` };
  return fails(code, "ineffectiveValue", data, suggestion && replace(...suggestion, meant));
}

const PROJECT = "${CLAUDE_PROJECT_DIR:-.}";

testRule("valid-frontmatter-values", {
  file,
  valid: [
    works(node('"env": { "A": "${A}", "B": "pa$SWORD", "C": "$2b$10$AB", "D": "a%C3%A9%20" }')),
    works(server('"command": "bash", "args": ["-lc", "db $TOKEN ${CLAUDE_PROJECT_DIR} ${A-b}"]')),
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

const ignored = (key, result, advice) => ({
  problem: `Claude Code ignores \`${key}\` on this server`,
  outcome: result,
  advice,
});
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
    fails(node('«"disabled"»: true'), "ineffectiveRestriction", ignored("disabled", ...STARTS)),
    fails(node('«"enabled"»: false'), "ineffectiveRestriction", ignored("enabled", ...STARTS)),
    fails(node('«"excludeTools"»: ["drop"]'), "ineffectiveRestriction", ignored("excludeTools", ...STAYS)),
    fails(node('«"tools"»: ["read"]'), "ineffectiveRestriction", ignored("tools", ...STAYS)),
  ],
});

testRule("no-ineffective-keys", {
  file,
  valid: [
    works(node('"description": "why", "autoApprove": [], "cwd": "."')),
    works(node('"cwd": "tools"'), { options: [{ allow: ["cwd"] }] }),
  ],
  invalid: [
    fails(node('«"arg"»: []'), "misspeltKey", { key: "arg", meant: "args" }, replace("arg", "args")),
    fails(
      node('«"environment"»: { "A": "b" }'),
      "ineffectiveKey",
      ignored("environment", "the server does not get these variables", "Use `env`."),
      replace("environment", "env"),
    ),
    fails(
      node('«"cwd"»: "tools"'),
      "ineffectiveKey",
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
      outcome: "none of these servers loads",
    }),
    fails(node('"args": ["a" «"»secret"]'), "invalidJson", {
      reason: "Unexpected token",
      outcome: "none of these servers loads",
    }),
    fails('{ "mcpServers": {}«,» }', "trailingComma", { outcome: "none of these servers loads" }, undefined, {
      output: '{ "mcpServers": {} }',
    }),
    fails('{ "name": "kit"«,» }', "trailingComma", { outcome: "no plugin loads from this manifest" }, undefined, {
      file: MANIFEST,
      output: '{ "name": "kit" }',
    }),
  ],
});
