import { agent, definition, PLUGIN, PLUGIN_AGENT } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, rename, replace, works } from "./short-cases.js";
import { dead } from "./support.js";

const file = "kit/.claude-plugin/plugin.json";
const PARTS = {
  "kit/agents/a.md": agent(),
  "kit/commands/go.md": definition("description: Goes"),
  "kit/skills/s/SKILL.md": "",
};
const inKit = { siblings: PARTS };
const inMarketplace = {
  file: ".claude-plugin/marketplace.json",
  siblings: { ...PARTS, [file]: '{ "name": "kit", "version": "1.0.0" }' },
};
const [NOT_LOADED, NOT_INSTALLED, NOT_ADDED] = [
  "Claude Code does not load the plugin",
  "Claude Code cannot install this plugin",
  "Claude Code can install none of its plugins",
];

const plugin = (members) => `{ "name": "kit", ${members} }`;
const marketplace = (entries, more = "") =>
  `{ "name": "team", "owner": { "name": "Team" }, ${more}"plugins": [${entries}] }`;
const entry = (members, more) => marketplace(plugin(members), more);
const ROOTED = '"metadata": { "pluginRoot": "./kit" }, ';

const refused = (code, name, expected, actual) =>
  fails(code, "refusedValue", { name, expected, actual, outcome: NOT_LOADED, advice: "" });
const inEntry = (code, messageId, data, suggestion) => fails(code, messageId, data, suggestion, inMarketplace);

testRule("valid-plugin", {
  file,
  valid: [
    works('\uFEFF{ "name": "claude-Kit", "version": "v1", "engines": {} }'),
    works(
      plugin('"agents": ["./agents/a.md"], "skills": ".", "commands": { "go": { "source": "./commands/go.md" } }'),
      inKit,
    ),
    works(plugin('"mcpServers": "https://example.com/db.mcpb", "hooks": {}')),
    works(entry('"source": "./kit", "skills": ["./skills/s"], "tags": ["a"]'), inMarketplace),
    works(entry('"source": "skills", "strict": false, "skills": "./s"', ROOTED), inMarketplace),
    works(entry('"source": { "source": "github", "repo": "a/b" }, "skills": "./elsewhere"'), inMarketplace),
    works('{ "name": "agent-skills", "owner": { "name": "Anthropic" }, "plugins": [] }', inMarketplace),
  ],
  invalid: [
    refused("«[]»", "This file", "an object", "an empty list"),
    refused('{ "name": «"@s/kit"» }', "`name`", "a name without spaces, `@`, `:` or `/`", "this string"),
    refused(plugin('"version": «1»'), "`version`", "a string", "1"),
    refused(plugin('"dependencies": «{}»'), "`dependencies`", "a list", "an empty object"),
    refused(
      plugin('"commands": «[{ "name": "go" }]»'),
      "`commands`",
      "a path, a list of paths, or an object that has an object for each command",
      "a list",
    ),
    fails("«{»}", "missingKey", { name: "This file", key: "name", outcome: NOT_LOADED, advice: "Add it." }),
    fails(plugin('"userConfig": { «"a"»: { "type": "string", "description": "A" } }'), "missingKey", {
      name: "`userConfig.a`",
      key: "title",
      outcome: NOT_LOADED,
      advice: "Add it.",
    }),
    fails(
      plugin('"skills": «"more"»'),
      "unanchoredPath",
      { key: "skills", outcome: NOT_LOADED },
      replace("more", "./more"),
    ),
    fails(
      plugin('"hooks": «"${CLAUDE_PLUGIN_ROOT}/h.json"»'),
      "unanchoredPath",
      { key: "hooks", outcome: NOT_LOADED },
      replace("${CLAUDE_PLUGIN_ROOT}/h.json", "./h.json"),
    ),
    fails(plugin('"skills": «"../more"»'), "unanchoredPath", { key: "skills", outcome: NOT_LOADED }),
    fails(
      plugin('"agents": «"./agents"»'),
      "wrongEnding",
      { key: "agents", endings: "`.md`", outcome: NOT_LOADED },
      undefined,
      inKit,
    ),
    fails(plugin('"skills": «"./../more"»'), "escapingPath"),
    fails(plugin('"agents": [«"./agents/*.md"»]'), "globPath", {}, undefined, inKit),
    fails(
      plugin('"commands": ["./commands/go.md", «"./gone.md"»]'),
      "missingPath",
      { path: "./gone.md" },
      undefined,
      inKit,
    ),
    fails(
      plugin('"skills": [«"./skills/s/SKILL.md"»]'),
      "skillFilePath",
      {},
      replace("./skills/s/SKILL.md", "./skills/s/"),
      inKit,
    ),

    inEntry('{ "name": "team", "owner": «"Team"», "plugins": [] }', "refusedValue", {
      name: "`owner`",
      expected: "an object with a `name`",
      actual: "this string",
      outcome: NOT_ADDED,
      advice: "",
    }),
    inEntry('{ "name": «"healthcare"», "owner": { "name": "Team" }, "plugins": [] }', "reservedMarketplace", {
      name: "healthcare",
    }),
    inEntry(marketplace('{ "name": "kit", "source": "." }, { "name": «"kit"», "source": "./kit" }'), "duplicateEntry", {
      name: "kit",
    }),
    inEntry(marketplace('«{» "name": "kit" }'), "missingKey", {
      name: "This entry",
      key: "source",
      outcome: NOT_INSTALLED,
      advice: "Add it.",
    }),
    inEntry(entry('"source": «{» "source": "github" }'), "missingKey", {
      name: "`source`",
      key: "repo",
      outcome: NOT_INSTALLED,
      advice: "Add it.",
    }),
    inEntry(entry('"source": { "source": «"local"» }'), "refusedValue", {
      name: "`source.source`",
      expected: "`github`, `url`, `git-subdir`, `npm`, `archive` or `command`",
      actual: '"local"',
      outcome: NOT_INSTALLED,
      advice: "",
    }),
    inEntry(entry('"source": «"kit/skills"»'), "unanchoredSource", {}, replace("kit/skills", "./kit/skills")),
    inEntry(entry('"source": «"https://me:secret@example.com/kit"»'), "unanchoredSource"),
    inEntry(entry('"source": «"../kit"»'), "escapingSource"),
    inEntry(
      entry('"source": «"./skills"»', ROOTED),
      "missingSource",
      { path: "./skills" },
      replace("./skills", "./kit/skills"),
    ),
    inEntry(entry('"source": "./kit", "skills": «"./gone"»'), "missingPath", { path: "./gone" }),
    inEntry(entry('"source": "./kit", «"strict": false», "skills": []'), "conflictingManifests", { key: "skills" }, [
      "remove",
      '"strict": false, ',
      "",
      { key: "strict" },
    ]),
  ],
});

testRule("no-ineffective-keys", {
  file,
  valid: [
    works(plugin('"commands": "./commands/", "agents": "./agents/a.md", "category": "dev"'), {
      siblings: { ...PARTS, "kit/agents/README.md": "# Agents" },
    }),
    works(entry('"source": "./kit", "commands": [], "hooks": "./hooks/hooks.json"'), inMarketplace),
    works(plugin('"author": { "name": "Team" }')),
  ],
  invalid: [
    fails(
      plugin('«"commands"»: []'),
      "unlistedFiles",
      { key: "commands", files: "`commands/go.md`" },
      undefined,
      inKit,
    ),
    fails(
      plugin('«"agents"»: "./agents/a.md"'),
      "unlistedFiles",
      { key: "agents", files: "`agents/b.md`, `agents/c.md` or `agents/d.md`, nor 1 more" },
      undefined,
      {
        siblings: Object.fromEntries([..."abcde"].map((name) => [`kit/agents/${name}.md`, agent()])),
      },
    ),
    fails(
      plugin('«"mcp_servers"»: {}'),
      "misspeltKey",
      { key: "mcp_servers", meant: "mcpServers" },
      rename("mcp_servers", "mcpServers"),
    ),
    inEntry(
      entry('"source": "./kit", «"hooks"»: "./h.json"'),
      "deadKey",
      dead(
        "hooks",
        "as a path in a marketplace",
        "it does not read this file",
        "Write the hooks here, or name the file in the plugin's `plugin.json`.",
      ),
    ),
    fails(plugin('"author": «"Team"»'), "refusedValue", {
      name: "`author`",
      expected: "an object with a `name`",
      actual: "this string",
      outcome: "Claude Code loads the plugin without its `author`, and `claude plugin validate` fails",
      advice: "",
    }),
  ],
});

testRule("no-overridden-setting", {
  file,
  valid: [works(entry('"source": "./kit", "version": "1.0.0"'), inMarketplace)],
  invalid: [
    inEntry(
      entry('"source": "./kit", "version": «"2.0.0"»'),
      "overridden",
      { by: "The plugin's own `plugin.json`", what: "`version`", result: "Claude Code installs it as 1.0.0" },
      ["remove", ', "version": "2.0.0"', "", { key: "version" }],
    ),
  ],
});

testRule("no-unreadable-input", {
  file: PLUGIN_AGENT,
  valid: [
    { name: "a sound manifest", code: agent(), siblings: PLUGIN },
    { name: "a malformed manifest has its own finding", code: agent(), siblings: { [file]: "{,}" } },
  ],
  invalid: [
    fails(
      agent().replace("\n---", "\n«---»"),
      "unreadableSibling",
      { path: ".claude-plugin/plugin.json", reason: "it is a folder" },
      undefined,
      { siblings: { [`${file}/a`]: "" } },
    ),
  ],
});
