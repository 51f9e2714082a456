import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toPlain } from "../../../lib/document/values.js";
import plugin from "../../../lib/plugin.js";
import { TOML } from "../../../parsers/toml/index.js";
import { AGENT, CONFIG, IDENTITY, PINNED } from "../../rules/codex/support.js";
import { runCommand } from "../../support/command.js";
import { createProject, lint, readFile } from "../../support/project.js";

async function statusOf(root) {
  return JSON.parse((await runCommand(root, "status", "--json")).stdout).agents;
}

async function rulesOn(files, options?) {
  const { messages } = await lint(createProject(files), options);
  return messages.map(({ file, rule }) => `${file} ${rule}`);
}

describe("status", () => {
  it("shows what each agent runs on, wherever it is defined", async () => {
    const declare = (name, file) => `[agents.${name}]\ndescription = "d"\nconfig_file = "${file}"\n`;
    const root = createProject({
      [CONFIG]: `${declare("b", "../roles/b.toml")}${declare("c", "c.conf")}${declare("d", "gone.toml")}${declare("e", "~/e.toml")}`,
      [AGENT]: `${PINNED}model_reasoning_effort = "low"\nsandbox_mode = "read-only"\nfeatures.shell_tool = false`,
      ".codex/agents/z.toml": PINNED,
      ".codex/c.conf": 'model = "sonnet"',
      "roles/b.toml": "# inherit: follows the session",
    });
    const agents = await statusOf(root);
    expect(agents.sort((a, b) => a.name.localeCompare(b.name))).toMatchObject([
      {
        file: AGENT,
        model: "gpt-6-luna",
        effort: "low",
        tools: { allExcept: ["shell_tool"] },
        notes: ["runs in its caller's sandbox"],
      },
      { name: "a", loads: false, problem: expect.stringContaining(`\`${AGENT}\` is also named`) },
      { name: "b", file: "roles/b.toml", model: "inherit", inheritReason: "follows the session" },
      { name: "c", file: CONFIG, loads: true, problem: expect.stringContaining("There is no model `sonnet`") },
      { name: "d", loads: false, problem: expect.stringContaining("cannot be read (it does not exist)") },
      { name: "e", model: null, notes: ["defined outside the project"] },
    ]);
  });

  it.each([
    [
      'agents.default_subagent_model = "gpt-6-sol"',
      { model: "gpt-6-sol", problem: null, notes: ["model from settings"] },
    ],
    [
      'agents.default_subagent_model = "gpt-5"',
      { problem: expect.stringContaining("`gpt-5` is not in Codex's catalogue") },
    ],
    [
      'agents.default_subagent_reasoning_effort = "x"',
      { problem: expect.stringContaining("Codex refuses the default effort `x`") },
    ],
    ["agents.enabled = false", { problem: expect.stringContaining("`agents.enabled = false`") }],
    ["agents.max_threads = 0", { problem: expect.stringContaining("Codex refuses .codex/config.toml") }],
  ])("follows %s", async (config, agent) => {
    expect(await statusOf(createProject({ [CONFIG]: config, [AGENT]: IDENTITY }))).toMatchObject([agent]);
  });

  it.each([
    ["enabled = false", "`agents.enabled = false`"],
    ['default_subagent_model = "gpt-5"', "not in Codex's catalogue"],
    ['default_subagent_reasoning_effort = "x"', "the default effort"],
    ["max_threads = 1\nmax_concurrent_threads_per_session = 1", "both are set"],
  ])("stops every declared agent after %s", async (setting, cause) => {
    const declared = ['a = { description = "d" }', 'b.config_file = "b.toml"', 'c.config_file = "c.conf"'];
    const role = 'description = "d"\nmodel = "gpt-6-sol"';
    const root = createProject({
      [CONFIG]: ["[agents]", setting, ...declared].join("\n"),
      ".codex/b.toml": role,
      ".codex/c.conf": role,
    });
    expect(await statusOf(root)).toMatchObject(Array(3).fill({ problem: expect.stringContaining(cause) }));
  });

  it.each([":read-only", "ours"])("lets the profile %s override `sandbox_mode`", async (mode) => {
    const config = `default_permissions = "${mode}"\nsandbox_mode = "read-only"\n[permissions.ours]`;
    const root = createProject({ [CONFIG]: config });
    const { permissionModes } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
    expect(permissionModes).toMatchObject([
      { name: "default_permissions", mode, problem: null },
      { name: "sandbox_mode", problem: expect.stringContaining("`default_permissions` overrides") },
    ]);
  });
});

describe("in ESLint", () => {
  const READ_ONLY = `${PINNED}sandbox_mode = "read-only"\n`;

  it("reads a team's own folder, and no other TOML", async () => {
    const config = plugin.createConfig({ codex: { agents: ["roles"] } });
    const root = createProject({ "roles/a.toml": READ_ONLY, "Cargo.toml": "[package" });
    const { files, messages } = await lint(root, { config });
    expect(files).toEqual(["roles/a.toml"]);
    expect(messages).toMatchObject([{ rule: "no-ineffective-restriction" }]);
  });

  it("obeys a comment that disables a rule", async () => {
    const directive = "# eslint-disable-next-line agent-config/no-ineffective-restriction\n";
    const root = createProject({ [AGENT]: `${PINNED}${directive}sandbox_mode = "read-only"\nweb_search = "disabled"` });
    expect((await lint(root)).messages).toMatchObject([{ rule: "no-ineffective-restriction", line: 7 }]);
  });

  it("gives a file with CRLF and a byte order mark the clean file's result", async () => {
    const save = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const files = { [AGENT]: READ_ONLY, [CONFIG]: "# inherit: why\n[agents.b]\ndescription = 'd'\n" };
    const { messages } = await lint(createProject(files));
    expect(messages).toHaveLength(1);
    expect(
      (await lint(createProject({ [AGENT]: save(files[AGENT]), [CONFIG]: save(files[CONFIG]) }))).messages,
    ).toEqual(messages);
  });

  it("finds all that an empty file lacks, and nothing in an empty config", async () => {
    const rules = await rulesOn({ [AGENT]: "", [CONFIG]: "" });
    expect(rules.sort()).toEqual([
      `${AGENT} agent-model-declared`,
      ...Array(3).fill(`${AGENT} require-agent-identity`),
    ]);
  });

  it.each([
    ["binary", Buffer.from([0, 255, 1, 2]), "Save it as UTF-8"],
    ["UTF-16", Buffer.from(`\uFEFF${PINNED}`, "utf16le"), "Save it as UTF-8"],
    ["huge", "# x\n".repeat(600_000), "longer than"],
    ["deep", `a = ${"{ a = ".repeat(200)}1${"}".repeat(200)}`, "levels deep"],
  ])("names the cause in a %s file", async (_, content, cause) => {
    const { messages } = await lint(createProject({ [AGENT]: content, [CONFIG]: content }));
    expect(messages.filter(({ rule }) => rule === "valid-settings")).toMatchObject(
      [AGENT, CONFIG].map((file) => ({ file, severity: 2, message: expect.stringContaining(cause) })),
    );
  });

  it("repeats no secret", async () => {
    const server = '[mcp_servers.x]\nenv = { KEY = "s3cret" }\n';
    const { messages } = await lint(createProject({ [AGENT]: PINNED + server, [CONFIG]: `${server}args = [s3cret]` }));
    expect(messages.length).toBeGreaterThan(1);
    expect(JSON.stringify(messages)).not.toContain("s3cret");
  });
});

it("fixes nothing but spelling, and agrees with `status` on what runs", async () => {
  const someOf = (...choices) => fc.tuple(...choices.map((lines) => fc.constantFrom("", ...lines)));
  const agent = someOf(
    ['model = "gpt-6-luna"', "model = 'gpt-5'", 'model = "sonnet"', "model = 1"],
    ['model_reasoning_effort = "High" # why', "model_reasoning_effort = '''ultra'''", 'effort = "low"'],
    ['model_verbosity = "LOW"', 'sandbox_mode = "read-only"', "[features]\nshell_tool = false"],
  );
  const config = someOf(["max_threads = 2", "'max_threads' = 2 # why"], ['default_subagent_model = "gpt-5.5"']);
  const prompt = "developer_instructions = '''\nmax_threads = 2\nmodel_verbosity = \"LOW\"\n'''";
  const fold = (text) => text.toLowerCase().replaceAll("max_concurrent_threads_per_session", "max_threads");

  await fc.assert(
    fc.asyncProperty(agent, config, fc.constantFrom("\n", "\r\n"), async (keys, settings, eol) => {
      const files = {
        [AGENT]: ['name = "a"', 'description = "d"', prompt, ...keys].join("\n").replaceAll("\n", eol),
        [CONFIG]: ["[agents]", ...settings].join(eol),
      };
      const root = createProject(files);
      const { messages } = await lint(root);
      const stops = messages.some(({ rule, messageId }) => rule === "valid-settings" || messageId === "unknownModel");
      expect(await statusOf(root)).toMatchObject([{ problem: stops ? expect.any(String) : null }]);

      await lint(root, { fix: true });
      for (const [path, before] of Object.entries(files)) expect(fold(readFile(root, path))).toBe(fold(before));
      const [before, after] = [files[AGENT], readFile(root, AGENT)].map((text) =>
        toPlain(TOML.parse(text).document.root),
      );
      expect(after.developer_instructions).toBe(before.developer_instructions);
    }),
    { numRuns: 40 },
  );
}, 60_000);
