// The ESLint configs and rule options that 0.2.0's manual showed. They are copied here, so that a later manual cannot
// change them.
import { describe, expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { runCommand } from "../support/command.js";
import { agent, AGENT, definition, GLOBAL_HARNESS, json, PHARN, SETTINGS, SKILL } from "../support/fixtures.js";
import { createProject, lint, readFile } from "../support/project.js";
import { CONFIG, configOf, createSetup, eslint, MAJORS, readRun, RECOMMENDED, summarize } from "./support/setup.js";

const IMPORT = 'import agentConfig from "eslint-plugin-agent-config";';
const ROLE = ".codex/agents/reviewer.toml";
const UNPINNED = `${AGENT} agent-model-declared`;

const skill = (...lines) => definition("name: release", "description: Cuts a release", ...lines);
const role = (...lines) =>
  ['name = "reviewer"', 'description = "Reviews code"', 'developer_instructions = "Review."', ...lines, ""].join("\n");

const CONFIGS = [
  ["a spread preset", { [CONFIG]: `${IMPORT}\nexport default [...${RECOMMENDED}];` }, [UNPINNED]],
  [
    "CommonJS",
    {
      "eslint.config.cjs": `const agentConfig = require("eslint-plugin-agent-config");
        module.exports = [...${RECOMMENDED}];`,
    },
    [UNPINNED],
  ],
  [
    "two hosts' presets",
    { [CONFIG]: configOf('agentConfig.configs["claude-code"]', "agentConfig.configs.pharn") },
    [UNPINNED, `${CONFIG} no-empty-scan`],
  ],
  [
    "agent-config.json, read by hand",
    {
      [CONFIG]: `import { readFileSync } from "node:fs";
        ${IMPORT}
        const options = JSON.parse(readFileSync(new URL("agent-config.json", import.meta.url), "utf8"));
        export default agentConfig.createConfig(options);`,
      "agent-config.json": json({ preset: "essential", rules: { "agent-config/no-ineffective-keys": "error" } }),
      [SKILL]: skill("modle: opus"),
    },
    [`${SKILL} no-ineffective-keys`],
  ],
  [
    "rules after the preset",
    {
      [CONFIG]: configOf(
        RECOMMENDED,
        `{ rules: {
          "agent-config/agent-model-declared": "warn",
          "agent-config/no-empty-scan": ["error", { kinds: ["agent", "skill"] }],
        } }`,
      ),
    },
    [UNPINNED, `${CONFIG} no-empty-scan`],
  ],
  [
    "an ignored project, and a disable comment",
    {
      [CONFIG]: configOf('{ ignores: ["fixtures/"] }', RECOMMENDED),
      [`fixtures/${AGENT}`]: agent(),
      [SKILL]: skill("# eslint-disable-next-line agent-config/valid-skill-model -- the gateway's", "model: house"),
    },
    [UNPINNED],
  ],
  [
    "the line that brings back a hidden folder",
    {
      [CONFIG]: configOf(
        '{ ignores: ["**/.claude"] }',
        RECOMMENDED,
        '{ ignores: ["!.claude/", "!.claude/agents/**"] }',
      ),
    },
    [UNPINNED],
  ],
  [
    "Markdown as a language",
    {
      [CONFIG]: configOf(
        '{ files: ["**/*.md"], extends: [markdown.configs.recommended], languageOptions: { frontmatter: "yaml" } }',
        RECOMMENDED,
      ),
      [SKILL]: `${skill("model: house")}\n<!-- eslint agent-config/valid-skill-model: off -->\n\n[]()\n`,
    },
    [UNPINNED, `${SKILL} markdown/no-empty-links`],
  ],
  [
    "eslint-plugin-yml",
    {
      [CONFIG]: configOf(
        `{ plugins: { yml }, rules: {
          "yml/indent": "error",
          "yml/key-spacing": "error",
          "yml/plain-scalar": "error",
          "yml/quotes": "error",
          "yml/sort-keys": ["error", { pathPattern: "^$", order: ["name", "description", "model", "tools"] }],
        } }`,
        RECOMMENDED,
      ),
      [SKILL]: skill("model:   opus"),
    },
    [UNPINNED, `${SKILL} yml/key-spacing`],
  ],
];

describe.each(MAJORS)("on ESLint %i", (major) => {
  it.each(CONFIGS)("%s", (_, files, found) => {
    expect(eslint(createSetup(major, { [AGENT]: agent(), ...files })).found).toEqual(found);
  });
});

describe("a preset", () => {
  const FAULTS = {
    "claude-code": [AGENT, agent(), "agent-model-declared"],
    codex: [ROLE, role(), "agent-model-declared"],
    copilot: [".github/agents/reviewer.agent.md", agent(), "agent-model-declared"],
    gemini: [".gemini/agents/reviewer.md", agent(), "agent-model-declared"],
    opencode: [".opencode/agents/reviewer.md", definition("description: R", "mode: subagent"), "agent-model-declared"],
    openspec: [GLOBAL_HARNESS, "{,}", "valid-json"],
    pharn: [PHARN, "{,}", "valid-json"],
    skills: [".agents/skills/release/SKILL.md", "The prompt.\n", "valid-frontmatter"],
  };
  const root = createProject(Object.fromEntries(Object.values(FAULTS)));
  const faultsOf = (...hosts) => hosts.map((host) => `${FAULTS[host][0]} ${FAULTS[host][2]}`).sort();

  it.each([
    ["essential", faultsOf("openspec", "pharn", "skills")],
    ["recommended", faultsOf(...Object.keys(FAULTS))],
    ["strict", faultsOf(...Object.keys(FAULTS))],
    ...["claude-code", "openspec", "pharn", "skills"].map((host) => [host, faultsOf(host)]),
    ...["codex", "copilot", "gemini", "opencode"].map((host) => [host, faultsOf(host, "skills")]),
  ])("%s finds its own faults", async (preset, found) => {
    expect(summarize((await lint(root, { config: plugin.configs[preset] })).messages).sort()).toEqual(found);
  });
});

it("takes folders of your own, of every kind", async () => {
  const hosts = {
    gemini: ["agents", "skills"],
    codex: ["agents", "skills"],
    opencode: ["agents", "commands", "skills"],
    copilot: ["agents", "prompts", "instructions", "skills"],
  };
  const names = {
    agents: "a.md",
    commands: "a.md",
    skills: "a/SKILL.md",
    prompts: "a.prompt.md",
    instructions: "a.instructions.md",
  };
  const files = { "specs/agent-harness.json": "{}" };
  const foldersOf = (host, kinds) => {
    for (const kind of kinds) {
      const isRole = host === "codex" && kind === "agents";
      files[`${host}-${kind}/${isRole ? "a.toml" : names[kind]}`] = isRole ? role() : agent();
    }
    return Object.fromEntries(kinds.map((kind) => [kind, [`${host}-${kind}`]]));
  };
  const config = plugin.createConfig({
    preset: "recommended",
    ...foldersOf("claude", ["agents", "commands", "skills"]),
    ...Object.fromEntries(Object.entries(hosts).map(([host, kinds]) => [host, foldersOf(host, kinds)])),
    openspec: ["specs"],
  });
  expect((await lint(createProject(files), { config })).files).toEqual(Object.keys(files).sort());
});

it.each([
  ["frontmatter", AGENT, agent(), "agent-model-declared"],
  ["json", GLOBAL_HARNESS, "{,}", "valid-json"],
  ["toml", ROLE, role(), "agent-model-declared"],
])("runs a config that is assembled from a rule and the parser %s", async (parser, file, text, rule) => {
  const config = {
    files: [file],
    plugins: { "agent-config": { rules: plugin.rules } },
    languageOptions: { parser: plugin.parsers[parser] },
    rules: { [`agent-config/${rule}`]: "error" },
  };
  expect(summarize((await lint(createProject({ [file]: text }), { config })).messages)).toEqual([`${file} ${rule}`]);
});

describe("a rule's option", () => {
  const withAgent = (...lines) => ({ [AGENT]: agent(...lines) });
  const withSkill = (...lines) => ({ [SKILL]: skill(...lines) });
  const withSettings = (settings) => ({ [SETTINGS]: json(settings) });
  const hookOn = (event) => withSettings({ hooks: { [event]: [{ hooks: [{ type: "command", command: "true" }] }] } });
  const BROWSE = { additionalTools: ["Browse"] };
  const OPUS = { additionalModels: ["claude-opus-4-6"] };
  const MODELS = { allow: ["sonnet", "haiku", "flash", "gpt-6*"], allowWithReason: ["opus", "gpt-*-astra"] };
  const justifying = (rationale) => ({ justified: [{ file: AGENT, why: "Follows the author.", rationale }] });

  /** How often the rule reports, which ESLint and the command must agree on. */
  async function countOf(rule, options, files) {
    const rules = { [`agent-config/${rule}`]: ["error", options] };
    const root = createProject({ ...files, "agent-config.json": json({ rules }) });
    const count = ({ messages }) => messages.filter(({ ruleId }) => ruleId in rules).length;
    const linted = count(await lint(root, { config: [...plugin.configs.recommended, { rules }] }));
    expect(count(readRun(root, await runCommand(root, "--format", "json")))).toBe(linted);
    return linted;
  }

  it.each([
    ["agent-model-declared", { allow: ["team-large"] }, withAgent("model: team-large")],
    ["agent-model-declared", { allowUnpinned: true }, withAgent()],
    ["no-custom-keys", { allow: ["owner", "category"] }, withAgent("owner: me")],
    ["no-dead-guards", { additionalEvents: ["PreToolUses"] }, hookOn("PreToolUses")],
    ["no-dead-hooks", { additionalEvents: ["PreThink"] }, hookOn("PreThink")],
    ["no-deprecated-model", { allow: ["team-large"] }, { [ROLE]: role('model = "team-large"') }],
    ["no-ineffective-keys", { allow: ["readonly"] }, withAgent("readonly: true")],
    ["no-ineffective-restriction", BROWSE, withSettings({ permissions: { deny: ["Browse"] } })],
    ["no-ineffective-tools", BROWSE, withAgent("tools: Read, Browse")],
    ["no-silent-inherit", justifying("Reviews code"), withAgent("model: inherit")],
    ["no-unresolved-agent", { allow: ["security-auditor"] }, withSkill("context: fork", "agent: security-auditor")],
    ["require-usable-tools", BROWSE, withAgent("tools: Browse")],
    [
      "valid-harness-entry",
      { additionalAgents: { "acme-cli": { model: true, efforts: ["low", "high"] } } },
      { [GLOBAL_HARNESS]: json({ stepAgents: { apply: { agent: "acme-cli", model: "large", effort: "low" } } }) },
    ],
    ["valid-skill-model", { allow: ["team-large"] }, withSkill("model: team-large")],
  ])("of %s, %j, removes a finding", async (rule, options, files) => {
    expect([await countOf(rule, {}, files), await countOf(rule, options, files)]).toEqual([1, 0]);
  });

  it.each([
    ["no-deprecated-model", OPUS, withAgent("model: claude-opus-4-6")],
    ["no-restricted-models", MODELS, withSettings({ model: "opus" })],
    ["no-retired-model", OPUS, withAgent("model: claude-opus-4-6")],
    ["no-silent-inherit", { justified: [] }, withAgent("# inherit: follows the author", "model: inherit")],
  ])("of %s, %j, adds a finding", async (rule, options, files) => {
    expect([await countOf(rule, {}, files), await countOf(rule, options, files)]).toEqual([0, 1]);
  });

  it("justifies a restricted model", async () => {
    const justified = [{ file: SETTINGS, model: "opus", why: "The main session does the planning." }];
    expect(await countOf("no-restricted-models", { ...MODELS, justified }, withSettings({ model: "opus" }))).toBe(0);
  });

  it.each([
    ["agent-model-declared", { pin: "sonnet" }, [], "sonnet"],
    ["no-silent-inherit", { pin: "team-large", allow: ["team-large"] }, ["model: inherit"], "team-large"],
    ["no-retired-model", { replace: true }, ["model: claude-3-5-sonnet-20241022"], "claude-sonnet-5-5"],
  ])("of %s, %j, has --fix write a model", async (rule, options, lines, model) => {
    const root = createProject(withAgent(...lines));
    const config = [...plugin.configs.recommended, { rules: { [`agent-config/${rule}`]: ["error", options] } }];
    await lint(root, { config, fix: true });
    expect(readFile(root, AGENT)).toBe(agent(`model: ${model}`));
  });

  it("may require each kind of file", async () => {
    const kinds = [
      ...["agent", "command", "skill", "standalone", "settings", "hooks", "mcp", "manifest", "rule", "outputStyle"],
      ...["mode", "prompt", "instructions", "harness", "pharn"],
    ];
    const config = [...plugin.configs.recommended, { rules: { "agent-config/no-empty-scan": ["error", { kinds }] } }];
    const { messages } = await lint(createProject({ [CONFIG]: "", ...withAgent("model: opus") }), { config });
    expect(messages.map(({ rule }) => rule)).toEqual(kinds.slice(1).map(() => "no-empty-scan"));
  });
});
