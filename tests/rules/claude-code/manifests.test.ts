import { agent, definition, PLUGIN, PLUGIN_AGENT } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { fails, replace, works } from "./short-cases.js";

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
  "the plugin does not load",
  "this plugin cannot be installed",
  "none of its plugins can be installed",
];

const plugin = (members) => `{ "name": "kit", ${members} }`;
const marketplace = (entries, more = "") =>
  `{ "name": "team", "owner": { "name": "Team" }, ${more}"plugins": [${entries}] }`;
const entry = (members, more) => marketplace(plugin(members), more);
const ROOTED = '"metadata": { "pluginRoot": "./kit" }, ';

const refused = (code, name, expected) => fails(code, "refusedManifestValue", { name, expected, outcome: NOT_LOADED });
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
    refused("«[]»", "The manifest", "an object"),
    refused('{ "name": «"@s/kit"» }', "`name`", "a name without spaces, `@`, `:` or `/`"),
    refused(plugin('"version": «1»'), "`version`", "a string"),
    refused(plugin('"dependencies": «{}»'), "`dependencies`", "a list"),
    refused(
      plugin('"commands": «[{ "name": "go" }]»'),
      "`commands`",
      "a path, a list of paths, or an object that has an object for each command",
    ),
    fails("«{»}", "missingManifestKey", { name: "The manifest", key: "name", outcome: NOT_LOADED }),
    fails(plugin('"userConfig": { «"a"»: { "type": "string", "description": "A" } }'), "missingManifestKey", {
      name: "`userConfig.a`",
      key: "title",
      outcome: NOT_LOADED,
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

    inEntry('{ "name": "team", "owner": «"Team"», "plugins": [] }', "refusedManifestValue", {
      name: "`owner`",
      expected: "an object with a `name`",
      outcome: NOT_ADDED,
    }),
    inEntry('{ "name": «"healthcare"», "owner": { "name": "Team" }, "plugins": [] }', "reservedMarketplace", {
      name: "healthcare",
    }),
    inEntry(marketplace('{ "name": "kit", "source": "." }, { "name": «"kit"», "source": "./kit" }'), "duplicateEntry", {
      name: "kit",
    }),
    inEntry(marketplace('«{» "name": "kit" }'), "missingManifestKey", {
      name: "This entry",
      key: "source",
      outcome: NOT_INSTALLED,
    }),
    inEntry(entry('"source": «{» "source": "github" }'), "missingManifestKey", {
      name: "`source`",
      key: "repo",
      outcome: NOT_INSTALLED,
    }),
    inEntry(entry('"source": { "source": «"local"» }'), "refusedManifestValue", {
      name: "`source.source`",
      expected: "`github`, `url`, `git-subdir`, `npm`, `archive` or `command`",
      outcome: NOT_INSTALLED,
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

function unlisted(key, files) {
  const advice = "List what is missing, or move it out of the folder.";
  return {
    problem: `\`${key}\` replaces the plugin's \`${key}\` folder`,
    outcome: `Claude Code does not load ${files}`,
    advice,
  };
}

testRule("no-ineffective-keys", {
  file,
  valid: [
    works(plugin('"commands": "./commands/", "agents": "./agents/a.md", "category": "dev"'), {
      siblings: { ...PARTS, "kit/agents/README.md": "# Agents" },
    }),
    works(entry('"source": "./kit", "commands": [], "hooks": "./hooks/hooks.json"'), inMarketplace),
  ],
  invalid: [
    fails(plugin('«"commands"»: []'), "ineffectiveKey", unlisted("commands", "`commands/go.md`"), undefined, inKit),
    fails(
      plugin('«"agents"»: "./agents/a.md"'),
      "ineffectiveKey",
      unlisted("agents", "`agents/b.md`, `agents/c.md` or `agents/d.md`, nor 1 more"),
      undefined,
      {
        siblings: Object.fromEntries([..."abcde"].map((name) => [`kit/agents/${name}.md`, agent()])),
      },
    ),
    fails(
      plugin('«"mcp_servers"»: {}'),
      "misspeltKey",
      { key: "mcp_servers", meant: "mcpServers" },
      replace("mcp_servers", "mcpServers"),
    ),
    inEntry(entry('"source": "./kit", «"hooks"»: "./h.json"'), "ineffectiveKey", {
      problem: "A marketplace entry takes `hooks` only as an object",
      outcome: "Claude Code does not read this file for it",
      advice: "Write the hooks here, or name the file in the plugin's `plugin.json`.",
    }),
  ],
});

testRule("valid-frontmatter-values", {
  file,
  valid: [
    works(plugin('"author": { "name": "Team" }')),
    works(entry('"source": "./kit", "version": "1.0.0"'), inMarketplace),
  ],
  invalid: [
    fails(plugin('"author": «"Team"»'), "ineffectiveValue", {
      problem: "`author` is not an object with a `name`",
      outcome: "the plugin loads without its `author` and fails `claude plugin validate`",
      advice: "Correct it, or remove it.",
    }),
    inEntry(
      entry('"source": "./kit", "version": «"2.0.0"»'),
      "ineffectiveValue",
      {
        problem: "The plugin's own `plugin.json` has a `version`",
        outcome: "Claude Code installs it as 1.0.0 and ignores this one",
        advice: "Keep the version in one place.",
      },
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
