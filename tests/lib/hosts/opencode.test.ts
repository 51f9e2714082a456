import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import plugin from "../../../lib/plugin.js";
import { AGENT, block, COMMAND, config, CONFIG, pinned, SONNET } from "../../rules/opencode/cases.js";
import { runCommand } from "../../support/command.js";
import { createProject, lint, readFile } from "../../support/project.js";

const FUZZ = Number(process.env.FUZZ ?? 1);

const agentsIn = async (root) => JSON.parse((await runCommand(root, "status", "--json")).stdout).agents;
const faultsIn = async (root, options) => (await lint(root, options)).messages.map(({ messageId }) => messageId).sort();

describe("status", () => {
  it("lists each agent once, as its definitions merge", async () => {
    const root = createProject({
      [AGENT]: block("variant: low\ntools:\n  write: false"),
      ".opencode/agent/team/follower.md": block(
        "# inherit: follows the session\npermission:\n  '*': deny\n  read: allow",
      ),
      ".opencode/agents/off.md": block("disable: true"),
      [CONFIG]: `{ "permission": { "bash": "deny" }, "agent": { "probe": { "model": "${SONNET}" }, "explore": { "model": "haiku" } } }`,
    });
    expect(await agentsIn(root)).toMatchObject([
      { name: "team/follower", model: "inherit", inheritReason: "follows the session", tools: { only: ["read"] } },
      { name: "off", loads: false, problem: "it is disabled" },
      {
        name: "probe",
        model: SONNET,
        effort: "low",
        tools: { allExcept: ["bash", "edit"] },
        notes: ["model from opencode.json"],
      },
      { name: "explore", file: CONFIG, problem: expect.stringContaining("There is no model `haiku`") },
    ]);
  });

  it("says that the keys of a repaired block apply until a reload", async () => {
    const [agent] = await agentsIn(createProject({ [AGENT]: pinned("description: Use when: x") }));
    expect(agent.model).toBe("inherit");
    expect(agent.notes).toContain("its keys apply only until OpenCode reloads");
  });

  it("lists a rule in the file that has it, and says which do nothing", async () => {
    const root = createProject({
      [AGENT]: pinned("permission:\n  Bash: deny"),
      [CONFIG]: config('"permission": { "edit": "deny" }'),
    });
    expect(JSON.parse((await runCommand(root, "status", "--json")).stdout).permissionRules).toMatchObject([
      { name: "Bash", file: AGENT, owner: "probe", problem: expect.stringContaining("No permission is named") },
      { name: "edit", file: CONFIG, owner: "probe", problem: null },
    ]);
  });

  it("says that an agent fails over an `effort` in another file", async () => {
    const [agent] = await agentsIn(createProject({ [AGENT]: pinned(""), [CONFIG]: config('"effort": "huge"') }));
    expect(agent.problem).toContain("`opencode.json`");
  });

  it.each([
    [COMMAND, block("subtask: 1")],
    [CONFIG, "{"],
    [CONFIG, '{ "permissions": [] }'],
  ])("says that no agent starts beside a refused %s", async (path, text) => {
    const [agent] = await agentsIn(createProject({ [AGENT]: pinned(""), [path]: text }));
    expect(agent.problem).toBe(`OpenCode refuses ${path} and does not start.`);
  });
});

it.each([
  '{ "agent": "sk-secret" }',
  config('"options": "sk-secret"'),
  config('"permission": { "bash(curl -H sk-secret)": "deny" }'),
  config('"permission": { "bash": { "curl {a,b} sk-secret": "deny" } }'),
  config('"permission": { "bash": { "curl sk-secret x": "deny", "curl sk-secret *": "allow" } }'),
])("repeats no secret of %s", async (text) => {
  const { messages } = await lint(createProject({ [CONFIG]: text }));
  const words = messages.flatMap(({ message, suggestions = [] }) => [message, ...suggestions.map(({ desc }) => desc)]);
  expect(words).not.toEqual([]);
  expect(words.join()).not.toContain("sk-secret");
});

it("reads a team's own folder, and merges `opencode.json` into it", async () => {
  const root = createProject({ "ours/probe.md": block("variant: xhigh"), [CONFIG]: config("") });
  const ownConfig = plugin.createConfig({ opencode: { agents: ["ours"] } });
  expect(await faultsIn(root, { config: ownConfig })).toEqual(["unknownEffort"]);
});

it.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text) => `\uFEFF${text}`],
])("finds and fixes the same with %s", async (_, save) => {
  const root = createProject({ [AGENT]: save(pinned("tools:\n  bash: false\npermission:\n  write: deny")) });
  expect(await faultsIn(root, { fix: true })).toEqual(["unknownPermission"]);
  expect(readFile(root, AGENT)).toBe(save(pinned("permission:\n  bash: deny\n  write: deny")));
});

describe("bad input", { timeout: 30_000 }, () => {
  const bomb = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n");
  const manyRules = Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [`tool_${at}`, "deny"]));

  it.each([
    ["an empty file", AGENT, "", "modelWithoutBlock"],
    ["a binary file", AGENT, "\0\u0001\u0002", "notUtf8"],
    ["a huge block", AGENT, pinned(`description: ${"a: ".repeat(100_000)}`), "overLimit"],
    ["a deep block", AGENT, pinned(`a: ${"[".repeat(5000)}`), "overLimit"],
    ["an alias bomb", AGENT, pinned(`a0: &a0 x\n${bomb}`), "overLimit"],
    ["a script", AGENT, "---js\n(() => { throw new Error() })()\n---\n", "scriptBlock"],
    [
      "many wildcards",
      AGENT,
      pinned(`permission:\n  ${"a".repeat(300)}: deny\n  "${"*a".repeat(99)}b": allow\n  Bash: deny`),
      "unknownPermission",
    ],
    ["deep JSON", CONFIG, "[".repeat(5000), "jsonOverLimit"],
    ["huge JSON", CONFIG, `"${"\\n".repeat(2_000_000)}"`, "jsonOverLimit"],
    ["many rules", CONFIG, config(`"permission": ${JSON.stringify(manyRules)}`), "tooManyRules"],
  ])("names the cause for %s", async (_, path, text, fault) => {
    const root = createProject({ [path]: text });
    expect(await faultsIn(root)).toContain(fault);
    expect((await runCommand(root, "status")).code).toBe(0);
  });
});

describe("properties", { timeout: 60_000 * FUZZ }, () => {
  const names = fc.constantFrom("*", "bash", "edit", "write", "patch", "read", "db_*");
  const mapOf = (value) => fc.uniqueArray(fc.tuple(names, value), { selector: ([name]) => name, maxLength: 4 });
  const agents = fc.record({
    tools: mapOf(fc.boolean()),
    permission: fc.option(mapOf(fc.constantFrom("allow", "ask", "deny"))),
    styles: fc.array(fc.constantFrom("flow", "block", "commented"), { minLength: 2, maxLength: 2 }),
    isJson: fc.boolean(),
    isReversed: fc.boolean(),
    model: fc.constantFrom(SONNET, "sonnet"),
    maxSteps: fc.constantFrom(0, 1, 2, 3),
  });

  function writeMap(key, entries, style) {
    if (style === "flow" || entries.length === 0) return `${key}: ${JSON.stringify(Object.fromEntries(entries))}`;
    const comment = style === "commented" ? " # kept" : "";
    return [`${key}:${comment}`, ...entries.map(([name, value]) => `  "${name}": ${value}${comment}`)].join("\n");
  }

  function write({ tools, permission, styles, isJson, isReversed, model, maxSteps }) {
    const maps = Object.entries({ tools, permission }).filter(([, entries]) => entries);
    if (isReversed) maps.reverse();
    const lines = maps.map(([key, entries], at) => writeMap(key, entries, styles[at]));
    const markdown = pinned([...lines, `maxSteps: ${maxSteps}`].join("\n"), model);
    return isJson
      ? [CONFIG, JSON.stringify({ agent: { probe: keysOf(markdown) } }, null, isReversed ? 2 : 0)]
      : [AGENT, markdown];
  }

  const keysOf = (text) => (text.startsWith("{") ? JSON.parse(text).agent.probe : parse(text.split("---")[1]));

  /** What OpenCode makes of an agent's keys, with its rules in order. */
  function meaningOf(text) {
    const { tools = {}, permission, steps, maxSteps, ...rest } = keysOf(text);
    const switches = Object.entries(tools).map(([name, isOn]) => [
      name.replace(/write|patch/u, "edit"),
      isOn ? "allow" : "deny",
    ]);
    return {
      rules: Object.entries({ ...Object.fromEntries(switches), ...permission }),
      steps: steps ?? maxSteps,
      ...rest,
    };
  }

  it("fixes without changing the meaning, a comment or the prompt, and agrees with status", async () => {
    let migrations = 0;
    const property = fc.asyncProperty(agents, async (agent) => {
      const [path, before] = write(agent);
      const root = createProject({ [path]: before });
      const [status] = await agentsIn(root);
      const faults = await faultsIn(root, { fix: true });
      const after = readFile(root, path);
      expect(meaningOf(after)).toEqual(meaningOf(before));
      expect(after.split("# kept")).toHaveLength(before.split("# kept").length);
      expect(after.split("---")[2]).toBe(before.split("---")[2]);
      expect(status.problem !== null).toBe(faults.some((fault) => /^refused|^unknownModel$/u.test(fault)));
      if (!after.includes("tools")) migrations += 1;
    });
    await fc.assert(property, { seed: 1, numRuns: 100 * FUZZ });
    expect(migrations).toBeGreaterThan(20);
  });
});
