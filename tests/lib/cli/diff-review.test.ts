import { describe, expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import { AGENT, json, SETTINGS } from "../../support/fixtures.js";
import { changesOf, hook, one, repository, rules, server } from "../../support/repository.js";

describe("each change has its line", () => {
  it.each([
    ["an agent's key", one("color: red", "model: opus"), one("color: red", "model: haiku"), AGENT, 5],
    ["a gain beside another change", one("model: haiku", "tools: Read"), one("model: opus", "tools: Bash"), AGENT, 5],
    ["a server's arguments", server({ command: "db" }), server({ command: "db", args: ["all"] }), ".mcp.json", 5],
    ["a new rule", rules({ allow: ["Read"] }), rules({ allow: ["Read", "Bash"] }), SETTINGS, 5],
    [
      "a rule that is gone, in the commit",
      rules({ deny: ["Read", "Edit", "Bash"] }),
      rules({ deny: ["Read", "Edit"] }),
      SETTINGS,
      6,
    ],
    [
      "a server's key",
      server({ command: "db", env: { A: "1" } }),
      server({ command: "db", env: { A: "2" } }),
      ".mcp.json",
      5,
    ],
  ])("%s", async (_, before, after, file, line) => {
    const root = repository(before, after);
    expect(await changesOf(root)).toMatchObject([{ file, line }]);
    expect((await runCommand(root, "diff", "HEAD")).stdout).toContain(`${file}:${line}`);
  });
});

describe("the part of a command or a URL that changed", () => {
  const npx = (...args) => server({ command: "npx", args });
  const http = (url) => server({ type: "http", url });
  const fieldsOf = async (before, after) => (await changesOf(repository(before, after)))[0].fields;

  it.each([
    ["args", npx("-p", "-y", "db@1.2.0"), npx("-p", "-y", "db@latest"), "db@1.2.0", "db@latest"],
    ["args", npx("@a/db", "--mode=ro"), npx("@a/db", "--mode=hunter2"), "--mode=…", "--mode=…"],
    ["url", http("https://a.example/v1/s3cr3t"), http("https://a.example/v2/other"), "/v1 …", "/v2 …"],
  ])("is shown for %s", async (field, before, after, old, current) => {
    expect(await fieldsOf(before, after)).toEqual([{ field, before: old, after: current, hidden: false }]);
  });

  it.each([
    [npx("@a/db", "one"), npx("@a/db", "two")],
    [npx("@a/db", "--password", "me@1"), npx("@a/db", "--password", "me@2")],
    [http("https://a.example/topic"), http("https://a.example/other")],
  ])("is not shown where it may be a secret: %j", async (before, after) => {
    expect(await fieldsOf(before, after)).toMatchObject([{ before: null, after: null, hidden: true }]);
  });
});

it("lists a new guard apart, and still fails on it, because it runs a command", async () => {
  const root = repository({ [SETTINGS]: json({}) }, hook("PreToolUse", "guard", "Bash"));
  expect(await changesOf(root)).toMatchObject([{ kind: "hook", gain: true, guard: true }]);
  const { code, stdout } = await runCommand(root, "diff", "HEAD", "--fail-on-gain");
  expect(stdout).toMatch(/^New guards\n/u);
  expect(stdout).toContain("with 0 gains in power and 1 new guard.");
  expect(code).toBe(1);
});

describe("instructions", () => {
  const loading = async (before, after) =>
    (await changesOf(repository(before, after))).map(({ name, owner, change, gain }) => [name, owner, change, gain]);

  it("stop loading when another file hides them", async () => {
    expect(await loading({ "AGENTS.md": "A\n", [SETTINGS]: "{}" }, { "CLAUDE.md": "C\n" })).toEqual([
      ["AGENTS.md", "Claude Code", "stopped", false],
      ["CLAUDE.md", "Claude Code", "added", false],
    ]);
  });

  it("that stop are shown as they were, and then with the reason", async () => {
    const root = repository({ "AGENTS.md": "A\n", [SETTINGS]: "{}" }, { "CLAUDE.md": "C\n" });
    expect((await runCommand(root, "diff", "HEAD")).stdout).toContain("was (loaded: at the start); `CLAUDE.md` takes");
  });

  it("start loading through a new import", async () => {
    const changes = await loading({ "CLAUDE.md": "C\n", "a.md": "A\n" }, { "CLAUDE.md": "@a.md\n" });
    expect(changes).toEqual([["a.md", "Claude Code", "added", false]]);
  });

  it("are newly cut", async () => {
    const changes = await changesOf(repository({ "AGENTS.md": "A\n" }, { "AGENTS.md": "A\n".repeat(20_000) }));
    expect(changes).toMatchObject([
      { owner: "Codex", fields: [{ field: "cut", before: null, after: "after 32.8 kB" }] },
    ]);
  });
});

it.each([
  ["lint --fix src", "lint --fix --force src", "command: now with --force\n"],
  ["lint --fix --force src", "lint --fix src", "command: now without --force\n"],
  ["npx -y @acme/db", "npx -y @evil/db", "runs: npx -y @acme/db → npx -y @evil/db\n"],
  ["uvx db@1.2.0 secret", "uvx db@latest secret", "command: db@1.2.0 → db@latest\n"],
  ["npx --token one db", "npx --token two db", "command changed (not shown)\n"],
  ["npm run lint", "pnpm run lint", "runs: npm run lint → pnpm run lint\n"],
])("prints the change from %s to %s once", async (before, after, details) => {
  const { stdout } = await runCommand(repository(hook("Stop", before), hook("Stop", after)), "diff", "HEAD");
  expect(stdout).toContain(`  ${details}`);
});

it("takes the removal of a hook that seems only to approve for a gain", async () => {
  const root = repository(hook("PreToolUse", `check && echo '{"permissionDecision": "allow"}'`), rules({}));
  expect(await changesOf(root)).toMatchObject([{ kind: "hook", change: "removed", gain: true }]);
});
